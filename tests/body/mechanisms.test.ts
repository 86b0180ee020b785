import { describe, expect, it } from "vitest";
import { aim } from "../../src/body/aim.ts";
import { offersAt } from "../../src/game/offers.ts";
import { solve } from "../../src/maze/solver.ts";
import {
  BODY_RADIUS,
  EYE_HEIGHT,
  flatDistance,
  measure,
  offset,
  stanceAt,
  yawToward,
} from "../../src/plan/measures.ts";
import { insetOf, isWithin } from "../../src/plan/outline.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { inverseOf, transformStance } from "../../src/plan/transform.ts";
import { open, start } from "../formats/worlds.ts";
import { puzzleGameOf } from "../maze/mazes.ts";
import { glassHouse } from "../view/glass-house.ts";
import { Rig } from "./rig.ts";

/** Walks at an exit until that makes a turn, or leads nowhere. */
function walkOut(rig, way) {
  const { room, state } = rig;
  const { turn } = state;
  const hasGone = () => state.turn !== turn;
  rig.walkTo(stanceBefore(room, way), hasGone);
  rig.walkAt(offset(room.doorways.find(({ words }) => words.includes(way)).sill, 1), hasGone);
  rig.settle();
}

function rigAfter(...lines) {
  const rig = new Rig(glassHouse());
  for (const line of lines) rig.type(line);
  rig.settle();
  return rig;
}

it("is stopped by a driven door for just as long as that is shut", () => {
  const rig = rigAfter("east", "turn mirror");
  walkOut(rig, "east");
  expect(rig.state.room.id).toBe("gallery");
  rig.type("turn mirror");
  walkOut(rig, "east");
  expect(rig.state.room.id).toBe("store");
});

it("walks a fold both ways, to whichever end is open, and comes out facing into the room", () => {
  const rig = rigAfter("east", "turn mirror", "south", "south");
  const walk = (way) => {
    walkOut(rig, way);
    return [rig.state.room.id, rig.avatar.facing];
  };
  expect([walk("south"), walk("west")]).toEqual([
    ["attic", "east"],
    ["study", "north"],
  ]);
  rig.type("use bookend");
  expect([walk("south"), walk("north")]).toEqual([
    ["loft", "south"],
    ["study", "north"],
  ]);
  expect(isWithin(rig.room, rig.avatar.stance)).toBe(true);
});

const PLATE = `title: Plate
rooms:
  plate: { exits: { east: { to: cellar, door: gate } } }
  cellar: { exits: { west: plate } }
doors:
  gate: { model: portcullis, while: { occupied: plate } }
`;

it.each([false, true])("comes smoothly through a gate that drops at its heels, running: %s", (run) => {
  const rig = new Rig(start(open({ "level.yaml": PLATE })).game);
  const { sill, transform } = rig.room.doorways[0];
  const unfolded = () =>
    rig.room.id === "plate" ? rig.avatar.stance : transformStance(inverseOf(transform), rig.avatar.stance);
  rig.faceYaw(sill.yaw);
  let stance = unfolded();
  while (measure(sill, stance).ahead < 2) {
    rig.tick({ forward: 1, run });
    const { ahead, right } = measure(stance, unfolded());
    expect([ahead > 0, ahead < 0.11, right]).toEqual([true, true, expect.closeTo(0)]);
    stance = unfolded();
  }
  expect([rig.state.room.id, rig.state.open.get("gate"), rig.issued.length]).toEqual(["cellar", false, 1]);
  rig.tick({ forward: -1 }, 120);
  expect(measure(sill, unfolded()).ahead).toBeGreaterThan(BODY_RADIUS);
});

it("has a mirror to hand from anywhere in its room, with no need to look up", () => {
  const { state, plan, avatar, room } = rigAfter("east");
  for (let x = -2.4; x <= 2.4; x += 0.6) {
    for (let z = -2.4; z <= 2.4; z += 0.6) {
      const feet = offset(stanceAt(room.centre, 0), z, x);
      const astray = flatDistance(feet, room.centre) < 1 ? [0, 1.5, 3] : [-0.35, 0, 0.35];
      for (const turn of astray) {
        const eye = { ...feet, y: EYE_HEIGHT, yaw: yawToward(feet, room.centre) + turn, pitch: 0 };
        expect(aim(state, plan, avatar.items, eye, () => undefined)).toBe("mirror");
      }
    }
  }
});

const GUARDED = `title: Guarded
rooms:
  porch: { exits: { east: hall } }
  hall: { exits: { west: porch, east: vault } }
  vault: { exits: { west: hall } }
characters:
  guard:
    in: vault
    machine:
      transitions: { on: meet, do: { move: $player, to: porch } }
`;

it("sees who has caught it for a moment, and is moved only while the picture is black", () => {
  const rig = new Rig(start(open({ "level.yaml": GUARDED })).game);
  rig.type("east");
  rig.settle();
  rig.walkAt(rig.plan.room("vault").centre, () => rig.issued.length > 0);
  rig.tick({}, 30);
  expect([rig.state.room.id, rig.avatar.eyeRoom]).toEqual(["porch", "vault"]);
  while (rig.avatar.eyeRoom === "vault") rig.tick();
  expect(rig.avatar.fade).toBe(1);
  rig.settle();
  expect(insetOf(rig.room, rig.avatar.eye)).toBeGreaterThan(BODY_RADIUS);
});

describe.each(["s1", "s2", "s3"])("maze %s", (seed) => {
  it("is won with its open ways walked, and every order and working on offer", () => {
    const rig = new Rig(puzzleGameOf(seed));
    const { state, game } = rig;
    for (const command of solve(state)) {
      if (
        command.verb === "order" ||
        (command.verb === "use" && state.place.get(command.target) === state.room.id)
      )
        expect(offersAt(state, command.target).map((offer) => offer.command)).toContainEqual(command);
      // Walking over an item or into a shut door takes a turn, which would put the game out of step with the solver.
      const way = command.verb === "go" && rig.room.doorways.find(({ words }) => words.includes(command.way));
      const isWalked =
        way && (!way.door || state.open.get(way.door)) && state.itemsIn(state.room.id).length === 0;
      if (isWalked) walkOut(rig, command.way);
      else rig.present(game.act(command));
      if (isWalked) expect(rig.issued.splice(0)).toEqual([{ verb: "go", way: way.word }]);
      rig.settle();
      expect(isWithin(rig.room, rig.avatar.stance, BODY_RADIUS)).toBe(true);
    }
    expect(game.status()).toMatchObject({ ending: "won", score: game.world.maxScore });
  });
});
