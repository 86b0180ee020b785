import { describe, expect, test } from "vitest";
import { DEFAULT_BINDINGS, rebound } from "../../src/input/bindings.ts";
import { DEFAULT_SETTINGS, readSettings } from "../../src/storage/settings.ts";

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

describe("binding a key that is in use", () => {
  test("takes it from an intent that has another", () => {
    const bindings = rebound(DEFAULT_BINDINGS, "map", 0, "Space");
    expect(bindings).toEqual({ ...DEFAULT_BINDINGS, map: ["Space"], use: ["KeyE"] });
  });

  test("swaps with an intent that has no other", () => {
    const bindings = rebound(DEFAULT_BINDINGS, "map", 0, "KeyI");
    expect(bindings).toEqual({ ...DEFAULT_BINDINGS, map: ["KeyI"], inventory: ["KeyM"] });
  });

  test("is refused where that would leave an intent with none", () => {
    expect(rebound(DEFAULT_BINDINGS, "map", 1, "KeyI")).toBeUndefined();
  });
});
