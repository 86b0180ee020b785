import { describe, expect, it } from "vitest";
import { offersAt, offersWith } from "../../src/game/offers.ts";
import { offersForUse } from "../../src/ui/hud/aim.ts";
import { containing, open, report, start } from "../formats/worlds.ts";

const level = (text) => open({ "level.yaml": text });
const withObjects = (objects, more = "") => `${more}\nrooms: { a: Here. }\nobjects: { ${objects} }`;
const withEffect = (effect, more = "") => withObjects("hat: { in: a }", `${more}\nonTurn: ${effect}`);
const labels = (offers) => offers.map(({ label }) => label);

/** What each of so many turns of waiting tells. */
function waits(text, turns) {
  const { type } = start(level(text));
  return Array.from({ length: turns }, () => type("wait").text.replace(/^Time passes.\n?/, ""));
}

describe("scripts", () => {
  it("come off about as often as their chance says, and run else the rest of the time", () => {
    const told = waits(withEffect("{ chance: 30, tell: y, else: { tell: n } }"), 400);
    expect(new Set(told)).toEqual(new Set(["y", "n"]));
    expect(Math.abs(told.filter((one) => one === "y").length - 120)).toBeLessThan(30);
  });

  it("pick every random line, out of turn, and meet the same luck however the lines are worded", () => {
    const script = (lines) => withEffect(`[{ tell: ${lines}, random: true }, { chance: 50, tell: "!" }]`);
    const told = waits(script("[a, b, c]"), 30);
    const lines = told.map(([first]) => first).join("");
    expect(new Set(lines)).toEqual(new Set("abc"));
    expect(lines).not.toContain("abcabcabcabc");
    expect(waits(script("[d]"), 30).map(({ length }) => length)).toEqual(told.map(({ length }) => length));
  });

  it("print a counter as it stood at each line, and never take it below 0", () => {
    const script = '[{ tell: "{n}" }, { count: n, by: -2 }, { tell: "{N}" }]';
    expect(waits(withEffect(script, "counters: { n: 3 }"), 2)).toEqual(["3 1", "1 0"]);
  });

  it("start a timer afresh each time, unless it is started once", () => {
    expect(waits(withEffect("{ after: 2, tell: Bang }"), 4)).toEqual(["", "", "", ""]);
    expect(waits(withEffect("{ after: 2, once: true, tell: Bang }"), 5)).toEqual(["", "", "Bang", "", ""]);
  });

  it("spend a once only when its condition holds", () => {
    const script = "[{ count: n }, { once: true, if: { counter: n, atLeast: 2 }, tell: y }]";
    expect(waits(withEffect(script), 3)).toEqual(["", "y", ""]);
  });

  it("let a timer bring back its owner, who has been eaten", () => {
    const regrowing = "machine: { transitions: { on: eat, do: { after: 1, move: $self, to: $here } } }";
    const { type } = start(level(withObjects(`fig: { in: a, edible: true, ${regrowing} }`)));
    expect(type("eat fig", "wait", "take fig").inventory).toEqual(["fig"]);
  });

  it("leave nothing worn that they have moved", () => {
    const hat = "hat: { in: $player, wearable: true, worn: true }";
    const { type } = start(level(withObjects(hat, "onTurn: { once: true, move: hat, to: a }")));
    expect(type("wait", "take hat", "i").text).toBe("You are carrying:\n  a hat");
  });

  it("change a level's fingerprint with each thing that bears on play", () => {
    const effects = ["{ count: n }", "{ count: n, by: 2 }", "{ set: n, to: 2 }", "{ set: n, to: 3 }"];
    const guards = ["chance: 5", "chance: 6", "once: true", "after: 1", "after: 2", "if: { has: hat }"];
    const texts = [
      ...[...effects, ...guards.map((guard) => `{ count: n, ${guard} }`)].map((effect) => withEffect(effect)),
      ...["", "carryLimit: 1", "counters: { n: 1 }"].map((more) => withObjects("hat: { in: a }", more)),
      ...["wearable", "edible", "switchable"].map((trait) => withObjects(`hat: { in: a, ${trait}: true }`)),
    ];
    expect(new Set(texts.map((text) => level(text).loaded.world.spec.fingerprint)).size).toBe(texts.length);
  });
});

it("opens a door with a key that is in a bag, even with full hands", () => {
  const { type } = start(
    level(`carryLimit: 1
rooms: { a: { exits: { north: { to: b, door: gate } } }, b: { exits: { south: a } } }
doors: { gate: { key: key } }
objects: { bag: { in: $player, container: true, fixed: false }, key: { in: bag } }`),
  );
  expect(type("north")).toMatchObject({ room: "b", inventory: ["bag"] });
});

it("understands a thing's plain verbs alone, and with the particle on either side", () => {
  const used = "machine: { transitions: { on: use, do: { tell: Done. } } }";
  const { type } = start(level(withObjects(`mud: { in: a, verbs: [dig, turn over], ${used} }`)));
  for (const line of ["dig", "dig mud", "turn over mud", "turn mud over"])
    expect(type(line).text).toContain("Done.");
});

it("takes a tool with a plain verb, and never tells of turning on what was turned off", () => {
  const used = "in: a, machine: { transitions: { on: use } }";
  const opened = level(
    withObjects(
      `mud: { verbs: dig, ${used} }, tap: { verbs: [turn on, turn off], ${used} }, spade: { in: a }`,
    ),
  );
  const { type } = start(opened);
  expect(type("dig mud with spade").text).toBe("You dig the mud.");
  expect(type("turn tap off").text).toBe("You turn off the tap.");
  expect(report(opened)).toEqual([containing("3: warning: These verbs all do the same")]);
});

it("offers each kind of thing its verbs, at the crosshair and in the inventory", () => {
  const verbs =
    "[{ on: use, verb: pull, do: { tell: A } }, { on: use, verb: oil, item: can, do: { tell: B } }]";
  const { state } = start(
    level(
      withObjects(
        `lever: { in: a, fixed: true, switchable: true, machine: { transitions: ${verbs} } }, bun: { in: a },
  shelf: { in: a, supporter: true }, bag: { in: $player, container: true, fixed: false },
  can: { in: bag }, cap: { in: $player, wearable: true, edible: true }`,
        "carryLimit: 2",
      ),
    ),
  ).game;
  expect(labels(offersAt(state, "lever"))).toEqual([
    "Oil the lever with the can",
    "Pull the lever",
    "Switch on the lever",
    "Examine the lever",
  ]);
  expect(labels(offersAt(state, "shelf"))).toContain("Put the can on the shelf");
  expect(labels(offersWith(state, "cap"))).toEqual(
    expect.arrayContaining(["Put on the cap", "Eat the cap", "Put the cap in the bag"]),
  );
  expect(labels(offersForUse(state, "bun"))).toEqual(["Take the bun"]);
});

it.each([
  [withEffect("{ on: hat }"), '2: "hat" is not switchable'],
  [withEffect("{ if: { worn: hat }, tell: A }"), '2: "hat" is not wearable'],
  [withEffect("{ lock: hat }"), '2: "hat" does not open or shut'],
  [withEffect("{ set: n, to: many }"), "2: A counter is set to a number"],
  [withEffect("{ tell: A, by: 2 }"), '2: "by" goes with count'],
  [withEffect("{ tell: A, else: { tell: B } }"), '2: "else" needs "if"'],
  [withEffect("{ after: 2 }"), '2: "after" needs an effect'],
  [withEffect("{ after: 0, tell: A }"), '2: "after" should be a number from 1'],
  [withEffect("{ chance: 150, tell: A }"), '2: "chance" should be a number from 0 to 100'],
  [withEffect("{ if: true, then: { tell: A } }"), '2: Unknown field "then". Did you mean "do"?'],
  [withEffect("{ after: 1, remove: $item }"), "2: By the time that this runs"],
  [withEffect('[{ count: coins }, { tell: "{coin}" }]'), '2: warning: No counter is called "coin"'],
  [withEffect("{ if: { counter: n, atLeast: 3, atMost: 2 }, count: n }"), "2: Nothing is at least 3"],
  [withObjects("hat: { in: a, worn: true, wearable: true }"), "3: Somebody must be wearing it"],
  [withObjects("hat: { in: a, on: true }"), '3: "on" needs "switchable: true"'],
  [withObjects("hat: { in: a, wearable: true, fixed: true }"), "3: A fixed object cannot be worn"],
  [withObjects("hat: { in: a, container: true, supporter: true }"), "3: Things go either in this or on it"],
  [withObjects("hat: { in: a, machine: { transitions: { on: eat } } }"), '3: "hat" is not edible'],
  [withObjects("hat: { in: a, machine: { transitions: { on: take, verb: doff } } }"), '3: "verb" goes with'],
  [
    withObjects('hat: { in: a, machine: { transitions: { on: use, verb: "{x}" } } }'),
    '3: "{x}" could not be typed',
  ],
])("finds the one fault in %j", (text, fault) => {
  expect(report(level(text))).toEqual([containing(`level.yaml:${fault}`)]);
});
