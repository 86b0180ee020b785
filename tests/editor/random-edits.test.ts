import { readdirSync } from "node:fs";
import { diffArrays } from "diff";
import seedrandom from "seedrandom";
import { expect, it } from "vitest";
import { isMap, isSeq, LineCounter, parseDocument } from "yaml";
import { EditedFiles } from "../../src/editor/storing/edited-files.ts";
import { EditRefused } from "../../src/formats/editing/edit.ts";
import { outlineOf } from "../../src/formats/editing/outline.ts";
import { LevelSource } from "../../src/formats/editing/source.ts";
import { openWorld } from "../../src/library/index.ts";
import { SCENES } from "../../src/world/kit.ts";
import { sweep } from "../long.ts";
import { cellAt, setting, textsIn } from "./sources.ts";

const EDITS = Number(process.env.EDITS ?? sweep(8, 14));
const TEXTS = [
  "A plain room.",
  "Note: it has a colon, and a # too.",
  "Two\nlines.",
  "“It’s long,” she said. ".repeat(9),
];

/** One of each kind in turn, on a room that is picked at random. */
function editsFor({ rooms, things }, pick, serial) {
  const all = [...rooms.values()].filter(({ cell }) => cell);
  const [{ id: room, cell }, to] = [pick(all), pick(all).id];
  const near = cellAt(cell.x + pick([-3, -2, 2, 3]), cell.z + pick([-3, -2, 2, 3]), cell.floor);
  const exit = pick(all.flatMap(({ exits }) => exits).filter((one) => rooms.has(one.to)));
  return [
    { kind: "rename-room", room, name: `Renamed ${serial}` },
    setting(room, { description: pick(TEXTS) }),
    { kind: "add-room", name: `New ${serial}`, cell: near },
    { kind: "join", room, to: to === room ? all.at(-1).id : to },
    { kind: "move-room", room, cell: near },
    { kind: "set-door", ...exit, door: { key: pick(things.filter(({ isItem }) => isItem)).id } },
    { kind: "delete-room", room },
    setting(room, { scene: pick(SCENES) }),
    { kind: "remove-exit", ...exit },
    { kind: "add-prop", room, model: "bench" },
    { kind: "add-thing", section: pick(["objects", "characters"]), name: `thing ${serial}`, room },
    { kind: "set-ending", room, wins: true },
    { kind: "start-in", room },
    { kind: "set", fields: { title: pick(TEXTS) } },
  ];
}

/** By the yaml library alone: the lines that hold a value which is not the same afterwards. */
function linesThatMayChange(before, after, renaming) {
  const lineCounter = new LineCounter();
  const [old, next] = [parseDocument(before, { lineCounter }), parseDocument(after)];
  const lines = new Set();
  const allow = (start, end) => {
    const last = lineCounter.linePos(before.slice(0, end).trimEnd().length).line;
    for (let line = lineCounter.linePos(start).line; line <= last; line++) lines.add(line);
  };
  const compare = (node, other, start) => {
    if (JSON.stringify(node) === JSON.stringify(other)) return;
    if (isMap(node) && isMap(other) && !node.flow) {
      for (const { key, value } of node.items) {
        const isRenamed = key.value === renaming?.from && !other.has(key.value);
        if (isRenamed) allow(key.range[0], key.range[1]);
        compare(value, other.get(isRenamed ? renaming.to : key.value, true), key.range[0]);
      }
    } else if (isSeq(node) && isSeq(other) && !node.flow && other.items.length >= node.items.length) {
      for (const [index, item] of node.items.entries()) compare(item, other.items[index], item.range[0]);
    } else allow(start, node.range[1]);
  };
  compare(old.contents, next.contents, 0);
  return lines;
}

it.each(readdirSync("levels"))(
  "random map edits keep %s valid and its other lines as they were, and are undone",
  (name) => {
    const random = seedrandom(name);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const original = textsIn(`levels/${name}`);
    const work = new EditedFiles({ texts: original, pictures: new Map() });
    let source = new LevelSource(original);
    for (let serial = 0; serial < EDITS; serial++) {
      const edits = editsFor(outlineOf(source.opening.draft), pick, serial);
      const edit = edits[serial % edits.length];
      const before = source.texts;
      try {
        source = source.edited(edit);
      } catch (error) {
        // Each is a reason that lies in the world, and not in how it is written.
        expect(error).toBeInstanceOf(EditRefused);
        expect(error.message, JSON.stringify(edit)).toMatch(
          /still needed|joined already|are taken|on that square|would be a fault/,
        );
        expect(edit.kind).not.toMatch(/^(rename-room|set)$/);
        continue;
      }
      work.change(source.texts);
      expect(source.opening.problems.filter(({ severity }) => severity === "error")).toEqual([]);
      const renaming = edit.kind === "rename-room" ? { from: edit.room, to: `renamed-${serial}` } : undefined;
      for (const [file, text] of before) {
        if (source.texts.get(file) === text) continue;
        const allowed = linesThatMayChange(text, source.texts.get(file), renaming);
        const lines = text.split("\n");
        const untouched = lines.filter((line, index) => !allowed.has(index + 1) && line !== "");
        const lost = diffArrays(untouched, source.texts.get(file).split("\n")).filter(
          ({ removed }) => removed,
        );
        expect(lost, `${JSON.stringify(edit)} in ${file}`).toEqual([]);
      }
    }
    expect(work.done.value.length).toBeGreaterThan(EDITS * 0.6);
    expect(openWorld(work.texts.value).send("look").refused).toBe(false);
    while (work.done.value.length > 0) work.rewind("undo");
    expect(work.texts.value).toEqual(original);
  },
);
