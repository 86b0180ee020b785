import { expect, test } from "vitest";
import { EYE_HEIGHT, measure, offset } from "../../src/plan/measures.ts";
import { isInOutline } from "../../src/plan/outline.ts";
import { shippedGame } from "../game/shipped.ts";
import { rig } from "./frame-rig.ts";

test("a station's board hangs in its hall, and lists its trains to one who comes in at either end", () => {
  const { world, state } = shippedGame("lancaster");
  const { plan, composer } = rig(world, state);
  const station = plan.room("station");
  const read = station.doorways.map(({ wall }) => {
    const eye = { ...offset(wall, -1, 0, EYE_HEIGHT), yaw: wall.yaw + Math.PI, pitch: 0 };
    const { placards } = composer.compose(eye, "station", 0.05, false);
    const slats = placards.filter(({ content }) => content.startsWith("Platform"));
    expect(slats.every(({ stance }) => isInOutline(station, stance))).toBe(true);
    return slats.filter(({ stance }) => measure(stance, eye).ahead < 0).length;
  });
  expect(read).toEqual([4, 4]);
});
