import fc from "fast-check";
import { openLevelText } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { isOutdoors, SCENES } from "../../src/world/kit.ts";
import { ROOM_SIZES } from "../../src/world/places.ts";
import { report } from "../formats/worlds.ts";

/** Clockwise from north. */
export const WINDS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
/** Each leads to a room of its own, so with the inlet that the first of those has to it, a room has 17 openings. */
export const WAYS = [...WINDS, "up", "down", "in", "out", "forward", "back", "left", "right"];
export const INDOOR_SCENES = SCENES.filter((scene) => !isOutdoors(scene));
const WALL_PROPS = ["bench", "crates", "fireplace", "stalagmites", "note", "portrait"];

export function worldOf(rooms) {
  const opening = openLevelText(JSON.stringify({ rooms }));
  if (!opening.loaded) throw new Error(report(opening).join("\n"));
  return opening.loaded.world;
}

/** The room `here`, whose ways all lead to rooms that lead back. So many rooms come before it as `ordinal` says. */
export function roomWith({ ways = ["south"], hasInlet = false, ordinal = 0, ...fields }) {
  const others = Array.from({ length: ordinal }, (_, index) => [`other-${index}`, {}]);
  const world = worldOf({
    ...Object.fromEntries(others),
    here: { ...fields, exits: Object.fromEntries(ways.map((way) => [way, `to-${way}`])) },
    ...Object.fromEntries(ways.map((way) => [`to-${way}`, { exits: { north: "here" } }])),
    ...(hasInlet && { above: { exits: { north: "here" } } }),
  });
  const plan = new FloorPlan(world);
  return { world, plan, room: plan.room("here") };
}

export const anyRoom = fc.record({
  scene: fc.oneof(fc.constant("cave"), fc.constantFrom(...INDOOR_SCENES)),
  size: fc.constantFrom(...ROOM_SIZES),
  ways: fc.oneof(fc.shuffledSubarray(WAYS, { maxLength: 4 }), fc.shuffledSubarray(WAYS)),
  hasInlet: fc.boolean(),
  ordinal: fc.nat(9),
  props: fc.array(fc.constantFrom(...WALL_PROPS), { maxLength: 11, size: "max" }),
});
