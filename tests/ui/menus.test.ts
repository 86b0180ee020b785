import { resolveObjectURL } from "node:buffer";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { openSave } from "../../src/game/save.ts";
import { summarise } from "../../src/game/summary.ts";
import { textOf } from "../../src/language/paragraph.ts";
import { listRecords } from "../../src/storage/records.ts";
import { bestRunOf, race } from "../../src/ui/services/races.ts";
import { shareRun, shareWorld } from "../../src/ui/services/sharing.ts";
import { freshBrowser, openTab, picked } from "../storage/browser.ts";

beforeEach(freshBrowser);
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const POND = `1
Gate
You are at a garden gate.
-----
EAST 2

2
Pond
A plank crosses a pond.
-----
EAST 3
DOWN 5

3
Wobble
The plank wobbles, and holds.
-----
FORCED 4

4
Tea
Tea is waiting. You have won!
-----
FORCED 0

5
Splash
You are soaked, and go home.
-----
FORCED 0
`;

describe("the ending of a course world", () => {
  test.each([
    ["east. east", "The plank wobbles, and holds.\nTea is waiting. You have won!"],
    ["east. down", "You are soaked, and go home."],
  ])("after %s has the last turn's text, and the last room's after a reload", async (line, closing) => {
    const tab = await openTab();
    await tab.worlds.openFiles(picked({ "rooms.txt": POND }));
    await tab.play([line, "look"]);
    expect(textOf(summarise(tab.game).closing)).toBe(closing);
    expect(textOf(summarise((await tab.reload()).game).closing)).toBe(closing.split("\n").at(-1));
  });
});

test("a level can still be played again from the list, after its best run has been raced", async () => {
  const tab = await openTab("level=cavern");
  const { fingerprint, walkthrough } = tab.game.world.spec;
  await tab.play(walkthrough);
  await race(tab.ui, await bestRunOf(fingerprint), "your best run");
  const racedAt = Date.now();
  await tab.play(["wait"]);
  const [{ query, playedAt }] = await listRecords();
  expect(playedAt).toBeGreaterThan(racedAt);
  expect(query).toMatchObject({ level: "cavern" });
});

test("a stored game is exported whole without being loaded", async () => {
  const earlier = await openTab("seed=a&size=3x3&gen=1");
  for (const line of ["wait", "wait", "wait"]) await earlier.play([line]);
  const tab = await openTab("seed=b&size=3x3&gen=1");
  const { playing } = tab.session;
  const stored = await tab.saves.refresh();
  const link = { click: vi.fn() };
  vi.stubGlobal("document", { createElement: () => link });
  await tab.saves.exportStored(stored[0]);
  expect(link.click).toHaveBeenCalledOnce();
  expect(openSave(await resolveObjectURL(link.href).text()).state.hash).toBe(earlier.game.state.hash);
  expect(tab.session.playing).toBe(playing);
  expect(await tab.saves.refresh()).toEqual(stored);
});

test.each([
  ["https://games.example/", undefined, "for anyone"],
  ["http://127.0.0.1:5173/", undefined, "on this computer only"],
  ["http://localhost:5173/", "/cottage", "on this computer only"],
  ["http://classroom.example:5173/", "/cottage", "for as long as you serve it"],
])("a link to %s, serving %s, is said to open %s", async (href, servedPath, audience) => {
  const { ui, session, game } = await openTab("seed=a&size=3x3&gen=1");
  vi.stubGlobal("location", { href });
  vi.stubGlobal("EventSource", class {});
  session.play(game, { origin: { servedPath } });
  await vi.dynamicImportSettled();
  for (const share of [shareWorld, shareRun]) {
    await share(ui, session.playing);
    expect(ui.screen.value.purpose).toContain(audience);
    ui.leave();
  }
});
