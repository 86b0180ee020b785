import type { JSX } from "preact";
import type { LevelOutline, OutlinedRoom } from "../../formats/editing/outline.ts";
import { isWalkable } from "../../world/geography.ts";
import { curveOf, type MapPoint } from "./geometry.ts";

interface WaysProps {
  readonly outline: LevelOutline;
  /** Those in view. */
  readonly rooms: readonly OutlinedRoom[];
  /** From a room that is being carried to where it would be put down. */
  readonly thread?: readonly [MapPoint, MapPoint];
}

const DOOR = "M-5-7h10v14h-10zM2 0v1";
const LOCK = "M-6-2h12v9h-12zM-3.5-2v-3a3.5 3.5 0 0 1 7 0v3";

/** The lines between rooms on one floor. One that leads only one way has an arrow. */
export function Ways({ outline, rooms, thread }: WaysProps): JSX.Element {
  const drawn = new Map<string, JSX.Element>();
  for (const { id, cell, exits } of rooms) {
    for (const { word: written, to = "", door, isLocked } of exits) {
      const other = outline.rooms.get(to);
      if (!cell || other?.cell?.floor !== cell.floor) continue;
      const word = written.split(",")[0]?.trim().toLowerCase() ?? "";
      const isTwoWay = to !== id && other.exits.some((exit) => exit.to === id);
      const key = JSON.stringify(isTwoWay ? [id, to].sort() : [id, to, word]);
      if (drawn.has(key) && !isWalkable(word)) continue;
      const { path, middle } = curveOf(cell, other.cell, word);
      drawn.set(
        key,
        <g key={key}>
          <path
            class={isWalkable(word) ? "way" : "way typed"}
            d={path}
            marker-end={isTwoWay ? undefined : "url(#arrow)"}
          />
          {door !== undefined && (
            <path class="door" d={isLocked ? LOCK : DOOR} transform={`translate(${middle.x} ${middle.y})`} />
          )}
        </g>,
      );
    }
  }
  return (
    <svg class="ways" width="1" height="1" aria-hidden="true">
      <marker id="arrow" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0l6 3-6 3z" />
      </marker>
      {[...drawn.values()]}
      {thread && <path class="thread" d={`M${thread.map(({ x, y }) => `${x} ${y}`).join("L")}`} />}
    </svg>
  );
}
