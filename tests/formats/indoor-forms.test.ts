import { describe, expect, it } from "vitest";
import { openLevelText, openWorld } from "../../src/formats/open-world.ts";
import { isRocky } from "../../src/world/interiors.ts";
import { worldOf } from "../plan/indoor-rooms.ts";
import { containing, folder, report } from "./worlds.ts";

const specOf = (fields) => worldOf({ here: { name: "Here", scene: "cave", ...fields } }).room("here").spec;

describe("an indoor room's form", () => {
  it.each([
    ["You wriggle along a low crawl.", { plan: "crawl", size: "small" }],
    ["This is a low passage.", { plan: "crawl", size: "small" }],
    ["A vast hall runs away from you.", { plan: "gallery", size: "large" }],
    ["A pit yawns at your feet.", { plan: "pit" }],
    ["You sit at the bottom of a deep pit.", { plan: "shaft", size: "small" }],
    ["This is a dead end.", { size: "small" }],
    ["A chasm cuts the floor in two. Mist rises.", { plan: "balcony", features: ["mist", "columns"] }],
    ["You stand by a lake, which a stream feeds.", { plan: "shore", features: ["water"] }],
    ["Columns of orange stone hold up the roof.", { rock: "sandstone", features: ["columns"] }],
  ])("is inferred from %j", (description, form) => {
    expect(specOf({ description })).toMatchObject(form);
  });

  it("owes nothing to what is said of other places", () => {
    const { plan, features } = specOf({ description: "Bats squeak. A crawl leads to a waterfall." });
    expect(plan).not.toBe("crawl");
    expect(features).toEqual(["bats"]);
  });

  it("takes in the names of its details", () => {
    expect(specOf({ details: { shells: "Old ones." } }).features).toEqual(["shells"]);
  });

  it("is what the author says, whatever the words", () => {
    const form = { plan: "round", size: "large", rock: "ice", features: [] };
    expect(specOf({ description: "A low, muddy crawl, full of bats.", ...form })).toMatchObject(form);
  });

  it("follows its shape", () => {
    const description = "A vast, round chamber.";
    expect(specOf({ description, shape: "corridor" })).toMatchObject({ plan: "gallery", size: "small" });
    expect(specOf({ description, shape: "chamber" }).size).toBe("medium");
    expect(specOf({ shape: "hall" }).size).toBe("large");
  });

  it("has a floor in its middle for what stands there", () => {
    expect(specOf({ description: "A pit.", props: "statue" }).plan).not.toBe("pit");
  });

  it("is unlike its neighbours', unless it has the same description", () => {
    const row = (describe) => {
      const ids = Array.from({ length: 12 }, (_, index) => `r${index}`);
      const exitsOf = (index) => ({
        east: ids[(index + 1) % 12],
        west: ids.at(index - 1),
        north: ids[(index + 5) % 12],
        south: ids.at(index - 5),
      });
      const world = worldOf(
        Object.fromEntries(
          ids.map((id, index) => [id, { scene: "cave", description: describe(id), exits: exitsOf(index) }]),
        ),
      );
      return ids.flatMap((id) =>
        world.room(id).passages.map(({ to }) => [world.room(id).spec, world.room(to).spec]),
      );
    };
    for (const [one, other] of row((id) => `Somewhere called ${id}.`)) {
      expect(one.plan).not.toBe(other.plan);
      expect(one.rock).not.toBe(other.rock);
    }
    for (const [{ plan, size, rock, features }, other] of row(() => "All alike."))
      expect(other).toMatchObject({ plan, size, rock, features });
  });
});

it("reports an unknown rock or feature, and one that its scene cannot show, where it is written", () => {
  const faultsOf = (lines) => report(openLevelText(`rooms:\n  here:\n    ${lines.join("\n    ")}\n`));
  expect(faultsOf(["rock: cheese"])).toEqual([expect.stringMatching(/:3:.*cheese/)]);
  expect(faultsOf(["scene: cave", "features: [bats, cats]"])).toEqual([expect.stringMatching(/:4:.*cats/)]);
  expect(faultsOf(["scene: house", "features: bats"])).toEqual([containing('"bats" is for a cave')]);
  expect(faultsOf(["scene: house", "rock: chalk"])).toEqual([containing("Only a cave has a rock")]);
});

it("no two of the cavern's caves have the same features or the same rock and form, outside its maze", () => {
  const { world } = openWorld(folder("levels/cavern")).loaded;
  const caves = [...world.rooms()]
    .map(({ spec }) => spec)
    .filter(({ cell, scene, name }) => cell && isRocky(scene) && name !== "Muddle");
  expect(caves.length).toBeGreaterThan(20);
  for (const lookOf of [
    ({ features }) => features.join(),
    ({ rock, plan, size }) => `${rock} ${plan} ${size}`,
  ]) {
    const looks = caves.map(lookOf);
    expect(looks.filter((look, index) => looks.indexOf(look) !== index)).toEqual([]);
  }
});
