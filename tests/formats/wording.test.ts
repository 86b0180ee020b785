import { describe, expect, it } from "vitest";
import { writeLevel, writeLevelFolder } from "../../src/formats/level/write-level.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { containing, open, report, start } from "./worlds.ts";

const LEVEL = `
title: Boathouse
goal:
  - { if: { deposited: oar }, text: Row away. }
  - { text: Find the gear!, count: [{ has: oar }, { has: rope }] }
hints:
  - { text: Try the shed., needs: [oar, rope] }
rooms:
  shed:
    description: A flag hangs over a stall.
    responses: { salute: "The flag waves back: twice." }
    details:
      flag: { description: Frayed., responses: { "climb, take": "{it} is #1 out of reach." } }
    props: [{ model: bench, responses: { sit: Wet paint. } }]
    onEnter: { tell: [{ if: { has: rope }, text: The rope trails in. }, The floor creaks.] }
    exits: { east: { to: jetty, door: hatch } }
  jetty: { description: Planks., exits: { west: shed } }
doors:
  hatch: { responses: { knock: Woodworm answer. } }
objects:
  oar:
    in: shed
    responses: { take: Never said., waggle: [{ if: { has: oar }, text: Swish. }, It lies there.] }
    deposit: { in: keeper, thanks: [{ if: { has: rope }, text: And the rope? }, Thank you.] }
  rope: { in: shed }
  stall:
    in: shed
    fixed: true
    aliases: [wig, razor]
    responses: { wear wig: It itches., wear: "You cannot wear {it}." }
characters:
  keeper:
    in: shed
    responses: { ride: He is not that sort of keeper. }
    talk: [{ if: { has: oar }, text: Mind the lamp. }, Morning., Still here?]
    topics: { rope: [{ if: { has: rope }, text: You have it. }, It is on the floor.] }
    machine:
      transitions:
        - { on: show, do: { say: [{ if: { has: rope }, text: Well coiled. }, Very nice.] } }
`;

/** Each line, and something that its reply says. */
const PLAY = [
  ["salute", "The flag waves back: twice."],
  ["x flag", "Frayed."],
  ["grab flag", "The flag is #1 out of reach."],
  ["sit on bench", "Wet paint."],
  ["knock on hatch", "Woodworm answer."],
  ["get on keeper", "He is not that sort of keeper."],
  ["wear wig", "It itches."],
  ["wear razor", "You cannot wear the razor."],
  ["wear stall", "You cannot wear the stall."],
  ["waggle oar", "It lies there."],
  ["goal", "Find the gear (0 of 2)!"],
  ["hint", "Try the shed."],
  ["talk to keeper", "Morning."],
  ["talk to keeper", "Still here?"],
  ["ask keeper about rope", "It is on the floor."],
  ["take oar", "Taken."],
  ["waggle oar", "Swish."],
  ["goal", "Find the gear (1 of 2)!"],
  ["talk to keeper", "Mind the lamp."],
  ["show oar to keeper", "Very nice."],
  ["east. drop oar. west", "The floor creaks."],
  ["hint", "You need the oar, which is lying in"],
  ["take rope. east. take oar. west", "The rope trails in."],
  ["hint", "Try the shed."],
  ["ask keeper about rope", "You have it."],
  ["show oar to keeper", "Well coiled."],
  ["give oar to keeper", "And the rope?"],
  ["goal", "Row away."],
];

const opening = open({ "level.yaml": LEVEL });
const after = (from: string, to: string) => open({ "level.yaml": LEVEL.replace(from, to) });

describe("words that follow the state of play", () => {
  it.each([
    ["as written", () => opening],
    ["written as one file", () => open({ "level.yaml": writeLevel(opening.loaded.level) })],
    ["written as a folder", () => open(Object.fromEntries(writeLevelFolder(opening.loaded.level)))],
  ])("are said by a level %s", (_, reopen) => {
    const copy = reopen();
    expect(report(copy)).toEqual([]);
    expect(copy.loaded.level).toMatchObject(opening.loaded.level);
    const { type } = start(copy);
    expect(PLAY.map(([line]) => [line, type(line).text])).toEqual(
      PLAY.map(([line, words]) => [line, containing(words)]),
    );
  });

  it("are kept by a save", () => {
    const { game, type } = start(opening);
    type("take oar");
    const loaded = openSave(writeSave(game));
    expect(loaded.goal()).toBe("Find the gear (1 of 2)!");
    expect(loaded.send("waggle oar").paragraphs[0].text).toBe("Swish.");
  });

  it("take no turn over a response", () => {
    expect(start(opening).type("salute", "wear wig", "waggle oar")).toMatchObject({
      turn: 0,
      refused: false,
    });
  });

  it.each([
    [", count: [{ has: oar }, { has: rope }]", ""],
    [", needs: [oar, rope]", ""],
    ["{ if: { has: oar }, text: Mind the lamp. }, ", ""],
    ["responses: { knock: Woodworm answer. }", ""],
  ])("leave the fingerprint alone: %s", (from, to) => {
    expect(LEVEL).toContain(from);
    expect(after(from, to).loaded.world.spec.fingerprint).toBe(opening.loaded.world.spec.fingerprint);
  });

  it.each([
    ["needs: [oar, rope]", "needs: [oar, roap]", /level\.yaml:7.*roap/],
    ["count: [{ has: oar }", "count: [{ has: ore }", /level\.yaml:5.*ore/],
    [", Very nice.]", "]", /Every line here has an "if"/],
    ["{ description: Frayed., ", "{ ", /level\.yaml:13.*description/],
  ])("name a slip in %s", (from, to, problem) => {
    expect(report(after(from, to)).join("\n")).toMatch(problem);
  });
});
