import type { JSX } from "preact";
import type { LevelOutline, OutlinedRoom } from "../../formats/editing/outline.ts";

/** A longer list would be slow to draw, and of no use to read. */
export const MOST_OPTIONS = 300;

function distance({ cell: one }: OutlinedRoom, { cell: other }: OutlinedRoom): number {
  return one && other ? Math.hypot(one.x - other.x, one.z - other.z, one.floor - other.floor) : MOST_OPTIONS;
}

/** The rooms by name. Of very many, only those nearest to one. */
export function roomOptions({ rooms }: LevelOutline, near: OutlinedRoom | undefined): JSX.Element[] {
  const all = [...rooms.values()];
  if (near && all.length > MOST_OPTIONS)
    all.sort((one, other) => distance(one, near) - distance(other, near));
  const shown = all.slice(0, MOST_OPTIONS).sort((one, other) => one.name.localeCompare(other.name));
  return shown.map(({ id, name }, index) => (
    <option key={id} value={id}>
      {[shown[index - 1]?.name, shown[index + 1]?.name].includes(name) ? `${name} (${id})` : name}
    </option>
  ));
}
