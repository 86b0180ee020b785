import { expect, it } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance, yawToward } from "../../src/plan/measures.ts";
import { cuesFor } from "../../src/sound/cues.ts";
import * as sounds from "../../src/sound/sounds/mechanisms.ts";
import { puzzleGameOf } from "../maze/mazes.ts";
import { glassHouse } from "../view/glass-house.ts";

function lastCues(...lines) {
  const game = glassHouse();
  const plan = new FloorPlan(game.world);
  const { events } = lines.map((line) => game.send(line)).at(-1);
  return { plan, cues: cuesFor(events, game.state, plan) };
}

it("hears a mirror, the gate that shuts beside it, and from its own direction the one that opens far off", () => {
  const { plan, cues } = lastCues("east", "turn mirror");
  const { centre, doorways } = plan.room("gallery");
  const { x, z } = doorways.find(({ side }) => side === "east").sill;
  const { opening, shutting } = sounds.DRIVEN_DOORS["light-gate"];
  expect(cues.slice(0, 3)).toMatchObject([
    { sound: sounds.CONTROLS.mirror },
    { sound: shutting, muffled: false, place: { x, z } },
    { sound: opening, muffled: true },
  ]);
  expect(Math.abs(yawToward(centre, cues[2].place))).toBeCloseTo(Math.PI);
  expect(flatDistance(centre, cues[2].place)).toBeCloseTo(9);
});

it("hears pages on going through a fold", () => {
  const { cues } = lastCues("east", "turn mirror", "south", "south", "south");
  expect(cues[0].sound).toBe(sounds.THROUGH_A_FOLD);
});

it("gives every control of a maze its own sound, and the finale its rising and its daybreak, once each", () => {
  const game = puzzleGameOf("s1");
  const plan = new FloorPlan(game.world);
  const heard = solve(game.state).flatMap((command) => {
    const control = command.verb === "use" && game.world.entity(command.target).spec.look.model;
    const cues = cuesFor(game.act(command).events, game.state, plan);
    if (control in sounds.CONTROLS)
      expect(cues[0]).toMatchObject({ sound: sounds.CONTROLS[control], place: expect.anything() });
    return cues.map(({ sound }) => sound);
  });
  const finale = [sounds.LANTERN_RISING, sounds.DAYBREAK];
  expect(heard.filter((sound) => finale.includes(sound))).toEqual(finale);
  expect(heard).toContain(sounds.CONTROLS.mirror);
});
