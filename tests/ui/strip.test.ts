import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { pageAfterReflow } from "../../src/ui/hud/pages.ts";
import { open, start } from "../formats/worlds.ts";
import { shippedGame } from "../game/shipped.ts";
import { sitDown } from "./seat.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Stands the player by Odo, who has just been talked to and has said three pages. */
function talkToOdo() {
  const seat = sitDown();
  seat.session.send("east");
  const odo = seat.game.state.actorsIn(seat.game.state.room.id).find(({ name }) => name === "Odo");
  seat.aimAt(odo.id);
  seat.act({ verb: "talk", target: odo.id });
  seat.hud.board.reflow(3, (page) => page);
  return { ...seat, odo };
}

describe("speech", () => {
  test("waits to be read, a page to a press, and takes no turn and no key from walking", () => {
    const { game, ui, hud, use, shown } = talkToOdo();
    const [words, { turn }] = [shown(), game.state];
    vi.runAllTimers();
    expect([shown(), ui.hasKeyboard.value]).toEqual([words, false]);
    const pages = [0, 1, 2].map(() => {
      const page = hud.board.page.value;
      use();
      return page;
    });
    expect([pages, shown(), game.state.turn]).toEqual([[0, 1, 2], undefined, turn]);
    expect(hud.keyed.value).toBeUndefined();
  });

  test("ends when the player leaves the speaker", () => {
    const { session, shown } = talkToOdo();
    const words = shown();
    expect(words).toMatch(/\w/);
    session.send("west");
    vi.runAllTimers();
    expect(shown()).toBeUndefined();
  });

  test("gives up the key when the player turns to something else, and has it back when they turn again", () => {
    const { game, hud, aimAt, pass, odo } = talkToOdo();
    const other = game.state
      .contents(game.state.room.id)
      .find((one) => one !== odo && one !== game.state.player);
    const turnTo = (id) => {
      pass();
      aimAt(id);
      pass(0.1, { turn: 1 });
      return hud.keyed.value === hud.board.top.value;
    };
    expect([turnTo(other.id), turnTo(odo.id)]).toEqual([false, true]);
  });
});

test("a caption of what is heard next door ends with the next move", () => {
  const { session, shown } = sitDown();
  expect(shown()).toContain("To the east you hear");
  session.send("east");
  expect(shown() ?? "").not.toContain("To the east you hear");
});

test("an opening keeps its page under a moment's news, and ends on leaving", () => {
  const game = shippedGame("lancaster");
  const { session, hud, use, shown } = sitDown("play", game);
  hud.board.reflow(2, (page) => page);
  use();
  session.send("frobnicate");
  hud.board.reflow(1, (page) => page);
  expect(shown()).toContain("frobnicate");
  vi.runAllTimers();
  hud.board.reflow(2, (page) => page);
  expect([shown(), hud.board.page.value]).toEqual([expect.stringContaining("Six households"), 1]);
  session.send("east");
  expect(shown() ?? "").not.toContain("Six households");
});

test("a hint stays while the player follows it", () => {
  const { session, hud, shown } = sitDown();
  session.send("hint");
  const hint = shown();
  session.send("east");
  hud.board.turnPage();
  expect([session.playing.game.state.turn, shown()]).toEqual([1, hint]);
});

test("the key presses a message's button, whatever the crosshair is on, but a click on the picture does not", () => {
  const { session, ui, hud, use, aimAt, playUntil } = sitDown();
  const choose = vi.fn();
  const offer = () => ui.show({ text: "Carry on?", action: { label: "Yes", choose } });
  offer();
  hud.tap(session.playing, 0, 0);
  expect(choose).not.toHaveBeenCalled();
  aimAt(playUntil(({ verb }) => verb === "take").target);
  offer();
  use();
  expect([choose.mock.calls.length, ui.messages.value]).toEqual([1, []]);
});

describe("a trip from the map", () => {
  function roadHome() {
    const { game } = start(
      open({
        "level.yaml": `title: Road
rooms:
  home: { description: Home., exits: { east: lane } }
  lane: { description: A lane., exits: { west: home, east: mill } }
  mill: { description: A mill., exits: { west: lane } }
`,
      }),
    );
    const seat = sitDown("play", game);
    seat.session.send("east. east");
    return seat;
  }

  test("that stops short goes on at one press", () => {
    const { game, ui, use } = roadHome();
    // What is worth stopping for is the game's to say. Here it is the first room.
    vi.spyOn(game, "travelTo").mockImplementationOnce(() => game.act({ verb: "go", way: "west" }));
    ui.travelTo("home");
    expect([game.state.room.id, ui.messages.value[0].action.label]).toEqual(["lane", "Go on"]);
    use();
    expect([game.state.room.id, ui.messages.value]).toEqual(["home", []]);
  });

  test("that is refused offers nothing", () => {
    const { ui } = roadHome();
    ui.travelTo("nowhere");
    expect(ui.messages.value).toEqual([]);
  });
});

test("when the strip changes size, the reader keeps their sentence", () => {
  const pagination = (...spans) => spans.map((span) => span.split("-").map(Number));
  const roomy = pagination("0-0", "0-0", "1-1", "1-1");
  const cramped = pagination("0-0", "1-2", "3-3", "4-5");
  expect(pageAfterReflow(1, roomy, cramped)).toBe(3);
  expect([2, 3, 5].map((page) => pageAfterReflow(page, cramped, roomy))).toEqual([0, 1, 1]);
  expect(pageAfterReflow(2, cramped, cramped)).toBe(2);
});

test("news that has needed a second page keeps its button, though with that it fits on one", () => {
  const { board } = sitDown().hud;
  const news = { type: "news", lines: [] };
  board.post(news);
  const buttons = [1, 2, 1].map((pages) => {
    board.reflow(pages, (page) => page);
    return board.waiting.value;
  });
  expect(buttons).toEqual([undefined, news, news]);
  board.post({ ...news });
  expect(board.waiting.value).toBeUndefined();
});
