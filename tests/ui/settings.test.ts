import { describe, expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/input/bindings.ts";
import { rebound } from "../../src/input/rebind.ts";
import { DEFAULT_SETTINGS, readSettings } from "../../src/storage/settings.ts";
import { pressFor } from "../../src/ui/screens/rebinding.ts";

describe("stored settings", () => {
  test("that lack some fields keep those that they have", () => {
    const few = {
      quality: "low",
      volume: 0.2,
      muted: true,
      fieldOfView: 75,
      sensitivity: 2,
      learned: ["walk"],
    };
    expect(readSettings(few)).toEqual({ ...DEFAULT_SETTINGS, ...few });
  });

  test("come back whole", () => {
    const bindings = rebound(DEFAULT_BINDINGS, "map", 1, "KeyQ");
    const changes = {
      view: "text",
      textSize: 2,
      brightness: 1.5,
      motion: "full",
      stepMode: true,
      invertLook: true,
    };
    const settings = { ...DEFAULT_SETTINGS, ...changes, bindings };
    expect(readSettings(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
  });

  test.each([
    { textSize: 0, brightness: "bright", view: 3, motion: null },
    { bindings: "wasd" },
    { bindings: { pause: [] } },
    { bindings: { map: ["KeyW"] } },
    { bindings: { map: ["Tab"], use: [7] } },
  ])("fall back to the defaults for %j", (stored) => {
    expect(readSettings(stored)).toEqual(DEFAULT_SETTINGS);
  });
});

test.each([
  [
    "a key from an action that has another",
    "map",
    0,
    "Space",
    { map: ["Space"], use: ["KeyE"] },
    "Map: Space. Take, talk or use: E.",
  ],
  [
    "another action's only key swaps",
    "map",
    0,
    "KeyI",
    { map: ["KeyI"], inventory: ["KeyM"] },
    "Map: I. Inventory: M.",
  ],
  [
    "another's only key, with none to give back",
    "map",
    1,
    "KeyI",
    undefined,
    "I is the only key for “Inventory”",
  ],
  [
    "the key in the other slot swaps",
    "forward",
    0,
    "ArrowUp",
    { forward: ["ArrowUp", "KeyW"] },
    "Walk forward: ↑ or W.",
  ],
  ["an action's only key, in its empty slot", "map", 1, "KeyM", undefined, "M is already a key for “Map”"],
  ["Delete empties a slot", "use", 0, "Delete", { use: ["Space"] }, "Take, talk or use: Space."],
  ["Delete spares the last key", "map", 0, "Backspace", undefined, "M is the only key for “Map”"],
  ["Delete in an empty slot", "map", 1, "Delete", undefined, "Left as it was."],
  ["Esc is never handed on", "pause", 0, "KeyH", undefined, "H is the only key for “Hint”"],
  ["Esc cancels", "hint", 0, "Escape", undefined, "Left as it was."],
])("choosing a key: %s", (_, intent, place, code, changes, news) => {
  expect(pressFor(DEFAULT_BINDINGS, { intent, place }, code)).toEqual({
    bindings: changes && { ...DEFAULT_BINDINGS, ...changes },
    news: expect.stringContaining(news),
  });
});
