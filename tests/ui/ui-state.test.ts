import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { lessonDue } from "../../src/ui/hud/lessons.ts";
import { exploredMapOf } from "../../src/ui/map/explored-map.ts";
import { shippedGame } from "../game/shipped.ts";
import { sitDown } from "./seat.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("use", () => {
  test("takes an item without a menu", () => {
    const { game, ui, use, playUntil, aimAt } = sitDown();
    const { target } = playUntil(({ verb }) => verb === "take");
    aimAt(target);
    use();
    expect(game.status().inventory).toContain(target);
    expect(ui.screen.value).toBeUndefined();
  });

  test("offers a menu where there is a choice, and holds the walker until it is made", () => {
    const { game, ui, use, playUntil, aimAt } = sitDown();
    const { item, target } = playUntil(({ verb }) => verb === "give");
    aimAt(target);
    use();
    expect(ui.hasKeyboard.value).toBe(true);
    ui.screen.value.choices[0].choose();
    expect(game.status().inventory).not.toContain(item);
    expect(ui.hasKeyboard.value).toBe(false);
  });

  test("assembles the lantern with nothing aimed at, once every part is carried", () => {
    const { game, hud, use, playUntil } = sitDown();
    expect(hud.offers.value).toEqual([]);
    const { target } = playUntil(({ verb }) => verb === "assemble");
    use();
    expect(game.status().inventory).toContain(target);
    expect(hud.offers.value).toEqual([]);
  });

  test("puts away the card of the thing that was examined", () => {
    const { game, ui, hud, use, playUntil, shown } = sitDown();
    const { target } = playUntil(({ verb }) => verb === "take");
    ui.take({ label: "Examine", examine: target });
    expect(hud.board.top.value.heading).toBe(game.world.entity(target).name);
    use();
    expect(shown()).toBeUndefined();
  });
});

describe("a reply", () => {
  test("to a walked move names the place, and leaves its description to the log", () => {
    const { game, ui, hud, playUntil, act, shown } = sitDown();
    act(playUntil(({ verb }) => verb === "go"));
    const { reply, typed } = ui.log.entries.value.at(-1);
    const description = reply.paragraphs.find(({ kind }) => kind === "description");
    expect([hud.place.value.text, typed]).toEqual([game.state.room.name, false]);
    expect(shown() ?? "").not.toContain(description.text);
  });

  test("goes by itself, and is left out while the overlay already shows it", () => {
    const { session, ui, shown } = sitDown();
    session.send("undo");
    expect(shown()).toBe("There is nothing to undo.");
    vi.runAllTimers();
    ui.press("command");
    session.send("undo");
    expect(shown()).toBeUndefined();
    expect(ui.screen.value.name).toBe("command");
  });

  test("shows a message met on the way, which no place's description would repeat", () => {
    const { game, hear, shown } = sitDown();
    const message = { kind: "description", text: "The crack is too small for you." };
    const paragraphs = [message, { kind: "title", text: "Pit" }, { kind: "description", text: "A pit." }];
    const events = [{ type: "arrived", room: game.state.room.id, first: false, passing: false }];
    hear({ input: "west", paragraphs, events, requests: [], rewound: false }, false);
    expect(shown()).toBe(message.text);
  });

  test("repeated, shows once", () => {
    const { session, hud, shown } = sitDown();
    for (let tries = 0; tries < 3; tries++) session.send("undo");
    expect(shown()).toBe("There is nothing to undo.");
    hud.board.turnPage();
    expect(shown()).toBeUndefined();
  });

  test("that asks a question shows as a menu only while the overlay is shut", () => {
    const { game, ui, hear } = sitDown();
    const question = { text: "Go now?", choices: ["wait", "look"] };
    const reply = { input: "out", paragraphs: [], events: [], requests: [], rewound: false, question };
    hear(reply, false);
    expect(ui.screen.value.heading).toBe("Go now?");
    ui.screen.value.choices[0].choose();
    expect([ui.screen.value, game.state.turn]).toEqual([undefined, 1]);
    ui.press("command");
    hear(reply, true);
    expect(ui.screen.value.name).toBe("command");
  });

  test("to `map` opens the map over the overlay, and puts a drawing in the log", async () => {
    const { session, ui } = sitDown();
    ui.press("command");
    await session.send("map");
    expect(ui.screen.value.name).toBe("map");
    expect(ui.log.entries.value.at(-1).map).toContain("@ you");
    ui.leave();
    expect(ui.screen.value.name).toBe("command");
  });
});

test("the ending stays until it is undone", () => {
  const { session, ui, playUntil, act, winningMove } = sitDown();
  act(playUntil((command) => command === winningMove));
  ui.leave();
  expect(ui.screen.value.name).toBe("ending");
  session.send("undo");
  expect([ui.screen.value, ui.hasKeyboard.value]).toEqual([undefined, false]);
});

test("the map forgets a room whose visit is undone", () => {
  const { game, session, playUntil, act } = sitDown();
  act(playUntil(({ verb }) => verb === "go"));
  const { room } = game.state;
  expect(exploredMapOf(game).roomAt(room.spec.cell).id).toBe(room.id);
  session.send("undo");
  expect(exploredMapOf(game).roomAt(room.spec.cell)).toBeUndefined();
});

test("in a replay, `use` plays and pauses", () => {
  const { session, ui } = sitDown("replay");
  const playing = [1, 2].map(() => {
    ui.press("use");
    return session.run.value.playback.isPlaying.value;
  });
  expect(playing).toEqual([false, true]);
});

test("a first-time prompt goes for good once it is followed", () => {
  const { game, ui } = sitDown();
  const due = () =>
    lessonDue(game.state, ui.settings.value.learned, { canUse: false, isWritten: false })?.skill;
  expect(due()).toBe("walk");
  ui.learned("walk");
  expect(due()).toBe("look");
  ui.learned("look");
  expect(due()).toBeUndefined();
});

test("a written world points to its descriptions, until they have been opened in one", () => {
  const { game, session, ui } = sitDown();
  const due = (isWritten) =>
    lessonDue(game.state, ui.settings.value.learned, { canUse: false, isWritten })?.skill;
  ui.learned("walk");
  ui.learned("look");
  ui.press("command");
  expect([due(false), due(true)]).toEqual([undefined, "read"]);
  ui.leave();
  session.play(shippedGame("cavern"));
  ui.press("command");
  expect(due(true)).toBeUndefined();
});
