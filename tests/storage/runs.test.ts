import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { Track } from "../../src/body/track.ts";
import { unpackRun } from "../../src/game/link.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { writeSave } from "../../src/game/save.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { Database } from "../../src/storage/database.ts";
import { listRecords } from "../../src/storage/records.ts";
import { listRuns } from "../../src/storage/run-store.ts";
import { startMaze } from "../../src/ui/services/mazes.ts";
import { race } from "../../src/ui/services/races.ts";
import { replayText, watch } from "../../src/ui/services/replays.ts";
import { shareRun } from "../../src/ui/services/sharing.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { continued, freshBrowser, openTab, settled } from "./browser.ts";

beforeEach(freshBrowser);
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const RECIPE = { seed: "finger", size: "3x3", gen: "1" };
const MAZE = "seed=finger&size=3x3&gen=1";
const OTHER = "seed=thumb&size=3x3&gen=1";
const SOLUTION = solutionLines(mazeGame(RECIPE).state);

async function playedTab(turns, query = MAZE) {
  const tab = await openTab(query);
  await tab.play(query === MAZE ? SOLUTION.slice(0, turns) : Array(turns).fill("wait"), 3);
  return tab;
}

function friendsWin() {
  const game = mazeGame(RECIPE);
  for (const line of SOLUTION) game.send(line);
  return openReplay(recordReplay(game));
}

const hashOf = (tab) => tab.game.state.hash;
const autosaves = async () => (await listRuns()).filter(({ name }) => name === undefined);

describe("an unfinished run stays", () => {
  test.each([
    ["loads and moves", (tab) => tab.play(["load", "wait"])],
    ["races", (tab) => race(tab.ui, friendsWin(), "your friend").then(() => tab.play(["wait"]))],
    ["wins", (tab) => startMaze(tab.ui, RECIPE).then(() => tab.play(SOLUTION))],
  ])("through any number of %s elsewhere", async (_, deed) => {
    const first = await playedTab(8, OTHER);
    const tab = await openTab(MAZE);
    await tab.play(["wait", "save"]);
    for (let times = 0; times < 8; times++) await deed(tab);
    expect((await autosaves()).map(({ hash }) => hash)).toContain(hashOf(first));
  });

  test("when an earlier save of it is loaded and played differently", async () => {
    const tab = await playedTab(2);
    await tab.play(["save", ...SOLUTION.slice(2, 9)]);
    const furthest = hashOf(tab);
    await tab.play(["load", "wait"]);
    expect((await autosaves()).map(({ hash }) => hash)).toEqual([hashOf(tab), furthest]);
  });

  test("once, however often it is loaded and reloaded", async () => {
    const tab = await playedTab(2);
    await tab.play(["save", "load", "load"]);
    await (await tab.reload()).reload();
    expect(await autosaves()).toHaveLength(1);
  });

  test("and if room runs out the player is asked, and the next turn with room catches up", async () => {
    const tab = await playedTab(2);
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("Full.", "QuotaExceededError");
    });
    await tab.play(["wait"]);
    expect(tab.ui.screen.value.heading).toContain("storage is full");
    await tab.choose("Choose saved games to delete");
    await tab.close();
    expect(tab.ui.screen.value.name).toBe("saves");
    expect(await autosaves()).toMatchObject([{ turns: 2 }]);
    full.mockRestore();
    await tab.play(["wait"]);
    expect(hashOf(await continued())).toBe(hashOf(tab));
  });
});

test("turns whose writing is cut short by the page's closing are kept all the same", async () => {
  const tab = await playedTab(2);
  const cutShort = vi.spyOn(Database.prototype, "transact").mockReturnValue(new Promise(() => undefined));
  for (const line of ["wait", "wait"]) await tab.session.send(line);
  tab.saves.autosave.flush();
  cutShort.mockRestore();
  expect(hashOf(await continued())).toBe(hashOf(tab));
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a page that is hidden and closed at once writes its save once", async () => {
  const tab = await playedTab(2);
  const { avatar } = tab.session.playing;
  avatar.restore({ ...avatar.pose, yaw: 2.5 });
  const write = vi.spyOn(Database.prototype, "write");
  tab.saves.autosave.flush();
  await tab.close();
  expect(write).toHaveBeenCalledOnce();
  write.mockRestore();
});

test("only the last few finished runs are kept", async () => {
  const tab = await openTab();
  for (let wins = 0; wins < 8; wins++) await startMaze(tab.ui, RECIPE).then(() => tab.play(SOLUTION));
  expect(await autosaves()).toHaveLength(6);
});

describe("the same place and facing come back", () => {
  async function wanderer() {
    const tab = await openTab(MAZE);
    tab.session.positionOf = () => undefined;
    await tab.play(SOLUTION.slice(0, 3), 3);
    const { avatar } = tab.session.playing;
    avatar.restore({ ...avatar.pose, x: avatar.pose.x + 0.4, yaw: 2.5, pitch: 0.3 });
    tab.pass(1);
    return [tab, avatar.pose];
  }
  const near = (pose, digits) =>
    Object.fromEntries(Object.entries(pose).map(([field, value]) => [field, expect.closeTo(value, digits)]));

  test("after a reload, Continue or a load", async () => {
    const [tab, pose] = await wanderer();
    await tab.play(["save"]);
    const loader = await openTab(OTHER);
    await loader.play(["load"]);
    for (const other of [await tab.reload(), await continued(), loader]) {
      expect(other.session.playing.avatar.pose).toEqual(near(pose, 6));
      expect(other.game.facing).toBe(tab.game.facing);
    }
  });

  test("from a file, and on taking over, as nearly as the track has them", async () => {
    const [tab, pose] = await wanderer();
    const other = await openTab();
    await other.saves.importFile(new File([writeSave(tab.session.playing.seal())], "mine.yaml"));
    expect(other.session.playing.avatar.pose).toEqual(near(pose, 1));
    await watch(other.ui, openReplay(await replayText(tab.session.playing)));
    other.pass(60);
    other.session.takeOver();
    expect(other.session.playing.avatar.pose).toEqual(near(pose, 1));
  });
});

test("a run that was reloaded part of the way is watched at the pace that it was played", async () => {
  // The first tab is never closed, so all that is stored of it is what each turn wrote.
  await playedTab(6);
  const tab = await continued();
  await tab.play(SOLUTION.slice(6, 10), 3);
  const track = Track.decode(openReplay(await replayText(tab.session.playing)).game.motion);
  const times = [1, 2, 3, 4, 5, 6].map((turn) => track.secondsAt(turn));
  expect(times).toEqual([0, 3, 6, 9, 12, 15].map((seconds) => expect.closeTo(seconds, 0)));
});

test("a link opened afresh starts at turn 0, and offers the unfinished run", async () => {
  const first = await playedTab(4);
  const tab = await openTab(MAZE);
  expect([tab.game.state.turn, tab.messages()]).toEqual([0, [expect.stringContaining("after 4 moves")]]);
  expect(hashOf(await continued())).toBe(hashOf(first));
  await tab.choose("Continue that run");
  expect(hashOf(tab)).toBe(hashOf(first));
});

test("the daily maze offers its unfinished run too, until a move is made", async () => {
  const tab = await openTab();
  for (const offers of [0, 1]) {
    await tab.services.dailyMaze();
    await settled();
    expect(tab.messages()).toHaveLength(offers);
    await tab.play(["wait"]);
    expect(tab.messages()).toEqual([]);
  }
});

describe("Continue is the run last played", () => {
  test("though an older tab is closed, or reloaded, after it", async () => {
    const [older, newer] = [await playedTab(3), await playedTab(2, OTHER)];
    older.session.playing.avatar.look(1, 0);
    await (await older.reload()).close();
    expect(hashOf(await continued())).toBe(hashOf(newer));
  });

  test("of those that are left after a deletion", async () => {
    const [older, newer] = [await playedTab(3), await playedTab(2, OTHER)];
    await newer.services.showTitle();
    await newer.saves.delete((await autosaves())[0]);
    await newer.saves.continue();
    expect(hashOf(newer)).toBe(hashOf(older));
  });

  test("or imported, with no move since", async () => {
    const [imported, tab] = [mazeGame(RECIPE), await playedTab(2, OTHER)];
    imported.send("wait");
    await tab.saves.importFile(new File([writeSave(imported)], "mine.yaml"));
    await settled();
    expect(hashOf(await continued())).toBe(imported.state.hash);
  });
});

test("a run that was taken over stays so, and its win is nobody's best", async () => {
  const first = await openTab();
  await watch(first.ui, friendsWin());
  first.session.seek(SOLUTION.length - 1);
  first.session.takeOver();
  await first.close();
  expect(await autosaves()).toMatchObject([{ isTakenOver: true }]);
  const tab = await continued();
  await tab.play(SOLUTION.slice(-1));
  expect([tab.game.status().ending, (await listRecords())[0].best]).toEqual(["won", undefined]);
});

test("a race keeps its ghost, where it had got to, and its gap", async () => {
  const first = await openTab();
  await race(first.ui, friendsWin(), "your friend");
  first.pass(6);
  await first.play(SOLUTION.slice(0, 1));
  expect(await autosaves()).toMatchObject([{ rival: "your friend" }]);
  const [before, after] = [first, await continued()].map(({ session }) => session.playing.race);
  first.pass(0.01);
  expect(before.gap.value).toBeGreaterThan(1);
  expect(after.gap.value).toBeCloseTo(before.gap.value, 0);
  expect(after.ghost.figure.room).toBe(before.ghost.figure.room);
});

test("a run that is being watched is exported and shared whole", async () => {
  const tab = await openTab();
  const { finalHash } = friendsWin();
  await watch(tab.ui, friendsWin());
  tab.session.seek(2);
  expect(openReplay(await replayText(tab.session.current)).finalHash).toBe(finalHash);
  await shareRun(tab.ui, tab.session.current);
  expect((await unpackRun(tab.ui.screen.value.link.split("#run=")[1])).finalHash).toBe(finalHash);
});

test("a save is replaced unasked only by its own run", async () => {
  const tab = await playedTab(3);
  await tab.play(["save", "undo", "save"]);
  const reloaded = await tab.reload();
  await reloaded.play(["wait", "save"]);
  expect([tab.ui.screen.value, reloaded.ui.screen.value]).toEqual([undefined, undefined]);
  const other = await playedTab(4);
  await other.play(["save"]);
  expect(other.ui.screen.value.heading).toContain("already holds a game");
});

test("the browser is asked to keep its storage at the first save, and not before", async () => {
  vi.resetModules();
  const fresh = await import("./browser.ts");
  await fresh.freshBrowser();
  const tab = await fresh.openTab(MAZE);
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  await tab.play(["wait", "save"]);
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});
