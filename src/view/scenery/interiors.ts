import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { isCaveFeature, type Rock } from "../../world/interiors.ts";
import type { Model } from "../models/model.ts";
import { paint, varied } from "../models/props/palette.ts";
import { Sculpt } from "../sculpting/sculpt.ts";
import { times } from "../sculpting/shapes.ts";
import { caveStyle } from "./caves/cave.ts";
import { ROCK_KINDS } from "./caves/rocks.ts";
import { FURNISHINGS } from "./furnishings.ts";
import type { Style } from "./style.ts";

/** Decorations along more metres of wall than this would not fit in a mesh. It takes a dozen exits to make so many. */
const LONGEST_DECORATED = 85;

/** A market is plainer than the hall that it is held in. */
const MARKET: Partial<Style> = {
  wall: { layer: "brick" },
  floor: { layer: "flagstones" },
  ceiling: { layer: "boards", tint: 0xc8a880 },
  runner: undefined,
  medallion: undefined,
};

/** The style of one room of a written world: its scene's, as its rock and its features change that. */
export function interiorStyle(usual: Style, room: RoomPlan): Style {
  const { interior, form } = room;
  if (!interior) return usual;
  if (interior.rock) return caveStyle(usual, room, interior, interior.rock);
  const girth = room.walls.reduce((sum, { halfLength }) => sum + 2 * halfLength, 0);
  const furnishings = interior.features.flatMap((feature) =>
    isCaveFeature(feature) ? [] : FURNISHINGS[feature],
  );
  return {
    ...usual,
    ...(interior.features.includes("stalls") && MARKET),
    pit: form === "shore" ? { bed: { layer: "water" } } : usual.pit,
    // A chandelier takes the place of the hanging lamp.
    lamps: interior.features.includes("banquet") ? { ...usual.lamps, hanging: () => [] } : usual.lamps,
    decorations: girth > LONGEST_DECORATED ? [] : [...furnishings, ...usual.decorations],
  };
}

/** It shuts a cave's one-way passage, and sinks into the floor as far as it is `active`. */
export function sculptSlab(rock: Rock): Model {
  const sculpt = new Sculpt();
  const stone = paint(`#${ROCK_KINDS[rock].beds[1].toString(16)}`, "stone");
  const slab = sculpt.limb([0, 0, 0], () => {
    sculpt.box([2 * DOORWAY_HALF_WIDTH + 0.4, DOORWAY_HEIGHT, 0.08], {
      ...stone,
      at: [0, DOORWAY_HEIGHT / 2, 0],
    });
    times(6, (index) =>
      sculpt.ball(0.78, {
        ...varied(stone, index, 0.4),
        sides: 7,
        faceted: true,
        rough: 0.05,
        at: [(index % 2 ? 0.5 : -0.5) + Math.sin(index * 2) * 0.1, 0.35 + index * 0.42, 0],
        scale: [1, 0.85, 0.22],
      }),
    );
  });
  return sculpt.finish({
    animate: ({ active }) => {
      slab.scale.y = Math.max(0.001, 1 - active);
      slab.position.y -= active * 0.05;
    },
  });
}
