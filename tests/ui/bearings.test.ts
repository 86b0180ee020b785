import { describe, expect, test } from "vitest";
import { PHYSICS } from "../../src/body/physics/index.ts";
import { Game } from "../../src/game/game.ts";
import { flatDistance } from "../../src/plan/measures.ts";
import { inverseOf, transformStance } from "../../src/plan/transform.ts";
import { takeStep } from "../../src/ui/hud/stepping.ts";
import { floorInView } from "../../src/ui/map/minimap.tsx";
import { open, start } from "../formats/worlds.ts";
import { shippedGame } from "../game/shipped.ts";
import { gameOf } from "../maze/mazes.ts";
import { sitDown } from "./seat.ts";

function street() {
  const { game } = start(
    open({
      "level.yaml": `title: Street
facing: east
rooms:
  inn: { description: An inn., exits: { east: forge } }
  forge: { description: A forge., exits: { west: inn, east: mill } }
  mill: { description: A mill., exits: { west: forge } }
`,
    }),
  );
  return sitDown("play", game);
}

describe("in step mode, Back twice", () => {
  test("goes two rooms back, facing the same way throughout", () => {
    const { game, session, pass } = street();
    const { avatar } = session.playing;
    for (const step of ["forward", "forward"]) takeStep(session, step);
    pass();
    const { yaw } = avatar.stance;
    for (const step of ["back", "back"]) takeStep(session, step);
    for (; avatar.isFlying; pass(0.1)) expect(Math.cos(avatar.eye.yaw - yaw)).toBeGreaterThan(0.5);
    expect([game.state.room.id, avatar.facing, game.facing]).toEqual(["inn", "east", "east"]);
  });

  test("retraces any two steps forward, round bends and on stairs", () => {
    const { game, session } = sitDown("play", gameOf("backing", "4x3", 2));
    const retraced = new Set();
    for (const room of game.world.rooms()) {
      for (const side of ["north", "east", "south", "west"]) {
        game.state.place.set("hero", room.id);
        session.playing.avatar.jump();
        session.send(`face ${side}`);
        const roomAfter = (step) => {
          takeStep(session, step);
          return game.state.room;
        };
        const [first, second] = [roomAfter("forward"), roomAfter("forward")];
        if (game.state.ending) session.send("undo");
        else if (new Set([room.id, first.id, second.id]).size === 3 && isTwoWay(room, first, second)) {
          expect([roomAfter("back").id, roomAfter("back").id]).toEqual([first.id, room.id]);
          retraced.add(session.playing.plan.room(first.id).shape);
        }
      }
    }
    expect([...retraced]).toEqual(expect.arrayContaining(["corridor", "stairwell"]));
  });

  const isTwoWay = (...rooms) =>
    rooms.slice(1).every((room, index) => room.passages.some(({ to }) => to === rooms[index].id));
});

describe("undo puts the player back as they stood", () => {
  test("before a typed move", () => {
    const { session, pass } = street();
    const { avatar } = session.playing;
    avatar.look(0.3, 0);
    const before = avatar.stance;
    for (const line of ["east. east", "undo"]) session.send(line);
    pass();
    expect(avatar.stance).toEqual(before);
  });

  test("just short of a doorway that they walked through, and still facing it", () => {
    const { game, session, pass } = street();
    const { avatar } = session.playing;
    avatar.equip(PHYSICS);
    while (game.state.room.id === "inn") pass(0.05, { forward: 1 });
    const crossing = transformStance(
      inverseOf(session.playing.plan.room("inn").doorways[0].transform),
      avatar.stance,
    );
    pass(1, { turn: 1 });
    session.send("undo");
    pass();
    expect([game.state.room.id, avatar.stance.yaw]).toEqual(["inn", crossing.yaw]);
    expect(flatDistance(avatar.stance, crossing)).toSatisfy((metres) => metres > 1 && metres < 2);
  });

  test("before a switch, even to an adventurer in the same room", () => {
    const { game, session, pass } = sitDown("play", shippedGame("lancaster"));
    const other = game.world.adventurers.find((one) => one !== game.state.player);
    game.state.place.set(other.id, game.state.room.id);
    session.send("wait");
    const { avatar } = session.playing;
    avatar.look(0.3, 0);
    const before = avatar.stance;
    session.send("switch");
    expect(avatar.stance).not.toEqual(before);
    session.send("undo");
    pass();
    expect(avatar.stance).toEqual(before);
  });

  test("or facing as they did, for a move from before the game was loaded", () => {
    const { game, session } = street();
    session.send("east. east");
    const loaded = new Game(game.world, game.source);
    loaded.resume(game.journal);
    session.play(loaded);
    session.send("undo");
    expect([loaded.state.room.id, session.playing.avatar.facing]).toEqual(["inn", "east"]);
  });
});

test("the minimap changes floor with the camera", () => {
  const { game, session, playUntil, act, pass } = sitDown();
  const climb = playUntil(({ way }) => way === "up");
  pass();
  act(climb);
  const run = session.playing;
  expect([game.state.room.spec.cell.floor, floorInView(run)]).toEqual([1, 0]);
  pass();
  expect(floorInView(run)).toBe(1);
});
