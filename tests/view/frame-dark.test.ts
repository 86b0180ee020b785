import { describe, expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { DAYLIGHTS } from "../../src/view/light/daylights.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { isOutdoors } from "../../src/world/kit.ts";
import { folder } from "../formats/worlds.ts";
import { eyeIn, rig } from "./frame-rig.ts";

const cavern = openWorld(folder("levels/cavern")).loaded.world;
const places = [...cavern.rooms()].filter(({ spec }) => spec.cell);

function frameIn(world, room, withLamp) {
  const { state, plan, composer } = rig(world);
  state.place.set(state.player.id, room);
  if (withLamp) state.place.set("lamp", state.player.id);
  const frame = composer.compose(eyeIn(plan.room(room), "north"), room, 0.02, true);
  const { light } = frame.draws.find((draw) => !draw.showing && draw.light.origin === plan.room(room).centre);
  return {
    lantern: frame.lantern.colour,
    dusk: light.dusk,
    lamps: Math.max(0, ...light.lamps.flatMap(({ colour }) => colour)),
  };
}

describe("a dark room", () => {
  it("is nearly black without a light", () => {
    const { lantern, dusk, lamps } = frameIn(cavern, "bedroom", false);
    expect(Math.max(...lantern, ...dusk, lamps)).toBeLessThan(0.03);
  });

  it("has warm lamplight, cool depths and things that glow once a light is carried in", () => {
    const { lantern, dusk, lamps } = frameIn(cavern, "bedroom", true);
    expect(lantern[0]).toBeGreaterThan(3 * lantern[2]);
    expect(dusk[2]).toBeGreaterThan(3 * dusk[0]);
    expect(lamps).toBeGreaterThan(1);
  });

  it("is dark in open country too", () => {
    const night = openWorld(folder("levels/cavern")).loaded.world;
    night.room("yard").spec.dark = true;
    expect(Math.max(...frameIn(night, "yard", false).dusk)).toBeLessThan(0.03);
    const { ambient } = DAYLIGHTS[cavern.room("yard").spec.time];
    for (const [part, light] of frameIn(cavern, "yard", false).dusk.entries())
      expect(light / ambient[part]).toBeCloseTo(0.92);
  });

  it("has room in the frame for everything in view", () => {
    const { state, plan, composer } = rig(cavern);
    state.place.set("lamp", state.player.id);
    const caves = places.map(({ id }) => plan.room(id)).filter(({ scene }) => !isOutdoors(scene));
    const crowded = caves.flatMap((room) =>
      COMPASS.flatMap((side) => {
        const { leftOut } = composer.compose(eyeIn(room, side, 1.2), room.id, 0.02, false);
        return leftOut === 0 ? [] : [{ room: room.id, side, leftOut }];
      }),
    );
    expect(crowded).toEqual([]);
  });
});
