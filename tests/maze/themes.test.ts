import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/maze/generate.ts";
import { THEMES } from "../../src/maze/themes/index.ts";
import { PROP_SPOTS } from "../../src/world/kit.ts";

const themes = Object.values(THEMES);
// The stroll's edition holds the whole of the first.
const { first: _, ...distinct } = EDITIONS;
const wings = Object.values(distinct).flatMap((edition) => Object.values(edition));
const variants = wings.flatMap(({ furniture }) => Object.values(furniture).flat());
const titledSettings = [
  ...wings.flatMap(({ corridors }) => corridors),
  ...themes.flatMap(({ stairFoot, stairHead }) => [stairFoot, stairHead]),
];
const landmarks = themes.flatMap((theme) => theme.landmarks);
const curios = wings.flatMap((wing) => wing.curios);
const mendings = themes.map((theme) => theme.landmarks[0].mending);
const things = [
  ...themes.flatMap((theme) => theme.furnishings),
  ...curios,
  ...landmarks,
  ...mendings.map(({ item }) => item),
];
const sentences = [
  ...[...wings.flatMap((wing) => wing.chambers), ...titledSettings].map(({ text }) => text),
  ...landmarks.map(({ opening }) => opening),
  ...[...variants, ...curios, ...landmarks, ...mendings].map(({ presence }) => presence),
];

const QUEST_NOUN =
  /\b(key|coin|bun|letter|yarn|crank|can|lantern|frame|glass|burner|cap|bell|mural|coffer|vault|plate|wheel|basin|box|moonflower|pump|nest|postbox|sign|rubble|inscription)\b/;

const repeatsIn = (list) => list.filter((one, index) => list.indexOf(one) !== index);

describe("the wings' words", () => {
  it("give no two rooms the same title or sentence", () => {
    const titles = [...variants, ...titledSettings, ...landmarks].map(({ title }) => title.toLowerCase());
    expect(repeatsIn(titles)).toEqual([]);
    expect(repeatsIn(sentences)).toEqual([]);
  });

  it("furnish rooms with each of a wing's furnishings, and with nothing else", () => {
    for (const edition of Object.values(EDITIONS)) {
      for (const { scene, furnishings } of themes)
        expect(Object.keys(edition[scene].furniture)).toEqual(furnishings.map(({ model }) => model));
    }
  });

  it("leave the exits to the engine, which knows where they are", () => {
    const waysOut = /\b(north|south|east|west|exits?|doors?|doorways?|dead end)\b/i;
    expect(sentences.filter((sentence) => waysOut.test(sentence))).toEqual([]);
  });

  it("call nothing by the name of something in the quest", () => {
    const names = things.flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(names.filter((name) => QUEST_NOUN.test(name))).toEqual([]);
  });

  it("put landmarks mid-hall and furniture by the walls", () => {
    expect(landmarks.filter(({ model }) => PROP_SPOTS[model] !== "centre")).toEqual([]);
    const furniture = themes.flatMap((theme) => theme.furnishings);
    expect(new Set(furniture.map(({ model }) => PROP_SPOTS[model]))).toEqual(new Set(["standing", "hung"]));
  });

  it("say of each lost item where it belongs", () => {
    for (const { name, landmarks } of themes) {
      const [landmark] = landmarks;
      const description = landmark.mending.item.description.toLowerCase();
      expect(description).toContain(landmark.name);
      expect(description).toContain(name.toLowerCase());
    }
  });
});
