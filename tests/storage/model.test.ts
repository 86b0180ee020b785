import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { listRuns, readRun } from "../../src/storage/run-store.ts";
import { SettingsStore } from "../../src/storage/settings-store.ts";
import { canContinue } from "../../src/storage/stored-run.ts";
import { listWorlds, readWorld } from "../../src/storage/world-store.ts";
import { startMaze } from "../../src/ui/services/mazes.ts";
import { race } from "../../src/ui/services/races.ts";
import { watch } from "../../src/ui/services/replays.ts";
import { sweep } from "../long.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { freshBrowser, openTab, picked, settled } from "./browser.ts";

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const MAZES = ["one", "two"].map((seed) => ({ seed, size: "3x3", gen: "1" }));
const FRIENDS = MAZES.map((recipe) => {
  const game = mazeGame(recipe);
  for (const line of solutionLines(game.state).slice(0, 6)) game.send(line);
  return { save: writeSave(game), replay: recordReplay(game) };
});
const homework = (smell) =>
  `rooms:\n  hall: { description: It smells of ${smell}., exits: { east: hall } }\n`;

/** A run as a player would tell it from another. */
const told = (game, isTakenOver, rival) =>
  [game.world.spec.title, game.source.level?.match(/of \w+/), Boolean(isTakenOver), rival].join(" ") +
  `: ${game.journal.map(({ command }) => `${command};`).join("")}`;
const toldRun = ({ game, isTakenOver, race }) => told(game, isTakenOver, race?.rival.name);

const readings = new Map();
async function toldStored(mark) {
  const { stored, parts, rival } = await readRun(mark);
  const text = parts.join();
  if (!readings.has(text)) readings.set(text, openSave(parts[0], parts.slice(1)));
  return told(readings.get(text), stored.isTakenOver, rival?.name);
}

/** What the player may rightly expect. */
class Expectations {
  /** Each opening of a run, with how it stood when it was last played. The last played comes last. */
  runs = [];
  saves = new Map();
  worlds = new Set();
  settings = {};

  played(run) {
    this.runs = [...this.runs.filter(({ key }) => key !== run.key), standingOf(run)];
  }

  /** A reload is not play, so the run keeps its place in the order. */
  reopened(run, from) {
    this.runs.splice(this.runs.indexOf(from) + 1, 0, standingOf(run));
  }

  get unfinished() {
    return this.runs.filter(({ isFinished }) => !isFinished);
  }

  /** An opening may be cleared away only once a later one of the same run holds every move of it. */
  allowCopiesToGo(stored) {
    const isCopy = (one, index) =>
      this.runs.slice(index + 1).some(({ id, told }) => id === one.id && told.startsWith(one.told));
    this.runs = this.runs.filter(
      (one, index) => stored.some(({ key }) => key === one.key) || !isCopy(one, index),
    );
  }
}

const standingOf = (run) => ({ key: run.key, id: run.id, isFinished: run.isFinished, told: toldRun(run) });

const nth = (list, number) => list[number % list.length];

/** Each is given a tab and a number to choose by. One that gives a tab has put it in that tab's place. */
const DEEDS = {
  async play(tab, number, expected) {
    const run = tab.session.playing;
    if (!run || run.isFinished) return;
    const way = solutionLines(run.game.state) ?? [];
    await tab.play(
      nth([["wait"], ["wait", ...way.slice(0, 3)], ["wait", "wait", "undo"], ["wait", ...way]], number),
    );
    expected.played(run);
  },
  async undo(tab, _, expected) {
    if (!(tab.game?.journal.length > 1)) return;
    await tab.play(["undo"]);
    expected.played(tab.session.playing);
  },
  async newMaze(tab, number) {
    await startMaze(tab.ui, nth(MAZES, number));
  },
  async save(tab, number, expected) {
    const [run, name] = [tab.session.playing, nth(["red", "blue"], number)];
    if (!run) return;
    const before = expected.saves.get(name);
    await tab.play([`save ${name}`]);
    const isAsked = tab.ui.screen.value?.name === "choices";
    if (before && before.id !== run.id) expect(isAsked).toBe(true);
    if (isAsked) await tab.choose(number % 4 < 2 ? "Keep that one" : "Replace it");
    if (!isAsked || number % 4 >= 2) expected.saves.set(name, { id: run.id, told: toldRun(run) });
  },
  async load(tab, number, expected) {
    const stored = nth(await listRuns(), number);
    if (!stored) return;
    const wanted = await toldStored(stored);
    await tab.saves.load(stored);
    expect(toldRun(tab.session.playing)).toBe(wanted);
    expected.played(tab.session.playing);
  },
  async race(tab, number, expected) {
    await race(tab.ui, openReplay(nth(FRIENDS, number).replay), "your friend");
    expected.played(tab.session.playing);
    await DEEDS.play(tab, 0, expected);
  },
  async takeOver(tab, number, expected) {
    await watch(tab.ui, openReplay(nth(FRIENDS, number).replay));
    tab.session.seek(3);
    tab.session.takeOver();
    expected.played(tab.session.playing);
  },
  async import(tab, number, expected) {
    await tab.saves.importFile(new File([nth(FRIENDS, number).save], "friend.save.yaml"));
    expected.played(tab.session.playing);
  },
  async reload(tab, _, expected) {
    const run = tab.session.playing;
    const reloaded = await tab.reload();
    const now = reloaded.session.playing;
    const copies = expected.runs.filter(({ id }) => id === run?.id);
    const from = copies.find(({ key }) => key === run.key) ?? copies.at(-1);
    if (from && !from.isFinished) expect(toldRun(now)).toBe(from.told);
    if (now?.playedAt !== undefined) expected.reopened(now, from);
    return reloaded;
  },
  async close(tab) {
    await tab.close();
    return openTab();
  },
  async continue(tab, _, expected) {
    await tab.services.showTitle();
    const last = expected.unfinished.at(-1)?.told;
    if (last === undefined) return;
    const own = tab.session.own;
    await tab.saves.continue();
    expect(toldRun(tab.session.playing)).toBe(last);
    if (tab.session.playing !== own) expected.played(tab.session.playing);
  },
  async delete(tab, number, expected) {
    const stored = nth(await listRuns(), number);
    if (!stored) return;
    await tab.saves.delete(stored);
    expected.saves.delete(stored.name);
    expected.runs = expected.runs.filter(({ key }) => key !== stored.key);
  },
  async openWorld(tab, number, expected) {
    const smell = nth(["bread", "jam", "tea"], number);
    await tab.worlds.openFiles(picked({ "rooms.yaml": homework(smell) }));
    expected.worlds.add(smell);
  },
  async changeSetting(tab, number, expected) {
    const change = nth([{ volume: 0.1 }, { volume: 0.9 }, { stepMode: true }, { textSize: 1.5 }], number);
    tab.ui.settings.change(change);
    Object.assign(expected.settings, change);
  },
};

async function expectNothingLost(expected) {
  const { saves, worlds, settings } = expected;
  const stored = await listRuns();
  expected.allowCopiesToGo(stored);
  const autosaves = await Promise.all(stored.filter(canContinue).map(toldStored));
  expect(autosaves).toEqual(expected.unfinished.map(({ told }) => told).reverse());
  const named = stored.filter(({ name }) => name).map(async (one) => [one.name, await toldStored(one)]);
  expect((await Promise.all(named)).sort()).toEqual([...saves].map(([name, one]) => [name, one.told]).sort());
  const levels = await Promise.all((await listWorlds()).map(readWorld));
  expect(levels.map(({ level }) => /of (\w+)/.exec(level)[1]).sort()).toEqual([...worlds].sort());
  expect(new SettingsStore().value).toMatchObject(settings);
}

test("whatever is done in two tabs, nothing is lost, and Continue is the run last played", async () => {
  const names = [...Object.keys(DEEDS), "play", "play", "play", "load", "save", "reload"];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(11));
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 5, maxLength: 30, size: "max" }),
    async (steps) => {
      await freshBrowser();
      const expected = new Expectations();
      const tabs = [await openTab("seed=one&size=3x3&gen=1"), await openTab()];
      for (const [name, which, number] of steps) {
        tabs[which] = (await DEEDS[name](tabs[which], number, expected)) ?? tabs[which];
        await settled();
        await expectNothingLost(expected);
      }
      for (const tab of tabs) await tab.close();
      await expectNothingLost(expected);
      await DEEDS.continue(await openTab(), 0, expected);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.MODEL_RUNS ?? sweep(4, 25)) });
});
