import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { listWorlds } from "../../src/storage/world-store.ts";
import { UNWRITABLE } from "../formats/worlds.ts";
import { freshBrowser, openTab, picked } from "./browser.ts";

beforeEach(freshBrowser);
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const homework = (smell) =>
  picked({
    "rooms.txt": `1\nHall\nIt smells of ${smell}.\n-----\nEAST 2\n\n2\nYard\nA yard.\n-----\nWEST 1\n`,
  });

test("two worlds from files of one name are both kept and told apart, and the same one twice is one", async () => {
  const tab = await openTab();
  const { worlds } = tab;
  for (const smell of ["bread", "jam", "bread"]) await worlds.openFiles(homework(smell));
  const cards = await listWorlds();
  expect(cards.map(({ title, blurb }) => `${title}: ${blurb}`).sort()).toEqual([
    "Adventure (2): It smells of jam.",
    "Adventure: It smells of bread.",
  ]);
  for (const card of cards) {
    await worlds.openKept(card);
    expect(tab.game.status().text).toContain(card.blurb);
  }
});

test("a world that is too large to write out is played, and said not to be kept", async () => {
  const tab = await openTab();
  await tab.worlds.openFiles(picked({ "rooms.txt": UNWRITABLE }));
  expect(tab.messages()).toEqual([expect.stringContaining("is too large to be kept")]);
  await tab.play(["wait"]);
  expect([tab.game.state.turn, await listWorlds()]).toEqual([1, []]);
});

test("a world that is forgotten can be had back", async () => {
  const tab = await openTab();
  await tab.worlds.openFiles(homework("bread"));
  const [card] = await listWorlds();
  await tab.worlds.forget(card);
  expect(await listWorlds()).toEqual([]);
  await tab.choose("Undo");
  await tab.worlds.openKept((await listWorlds())[0]);
  expect(tab.game.status().text).toContain("bread");
});

test("a kept world's report cites the author's own files, and is there again with its runs", async () => {
  const tab = await openTab();
  const level =
    "# A comment.\n\nrooms:\n  hall:\n    description: A hall.\n  attic:\n    description: An attic.\n";
  await tab.worlds.openFiles(picked({ "house/mine.yaml": level }));
  const { problems } = tab.session.playing.origin.report;
  expect(problems).toContainEqual(expect.objectContaining({ file: "house/mine.yaml", line: 6 }));
  await tab.worlds.openKept((await listWorlds())[0]);
  await tab.play(["wait"]);
  for (const { session } of [tab, await tab.reload()])
    expect(session.playing.origin.report.problems).toEqual(problems);
});
