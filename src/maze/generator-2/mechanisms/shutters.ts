import type { Id } from "../../../world/script.ts";
import type { DoorSpec } from "../../../world/thing.ts";
import type { Crossing } from "../../wings.ts";
import type { Wing } from "../wing.ts";

export const SHUTTER = "night shutter";

/** A door that stays down until its wing is solved. */
export function shutter(wing: Wing, id: Id, { near, far }: Crossing, opens = ""): DoorSpec {
  const until = `until you reach the ${wing.landmark.name}, in ${wing.theme.name}`;
  return {
    id,
    name: SHUTTER,
    aliases: ["shutter"],
    between: [wing.grid.idOf(near), wing.grid.idOf(far)],
    description: [
      { if: wing.solved, text: "It is rolled up for the day, in hope." },
      { text: `It is down for the night, and nothing will raise it ${until}.` },
    ],
    closure: { lock: { mechanism: `The night shutter stays down ${until}.`, while: wing.solved } },
    labels: { open: "raised shutter", shut: SHUTTER },
    opens,
    look: { model: "shutter" },
  };
}

/** Those inside a wing, which would otherwise lead round its puzzle. */
export function shuttersIn(wing: Wing): DoorSpec[] {
  const { rooms, bypasses } = wing.puzzle.plot;
  return [
    ...wing.ways
      .filter(({ gate }) => gate?.kind === "sealed")
      .map((way) => shutter(wing, wing.doorOf(way), { near: rooms[way.from] ?? 0, far: rooms[way.to] ?? 0 })),
    ...bypasses.map((crossing, index) => shutter(wing, wing.id("bypass", index), crossing)),
  ];
}
