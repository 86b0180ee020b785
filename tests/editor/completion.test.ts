import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, it } from "vitest";
import { complete } from "../../src/editor/source/completion.ts";
import { outlineOf } from "../../src/formats/editing/outline.ts";
import { LevelSource } from "../../src/formats/editing/source.ts";
import { STARTER } from "../../src/formats/starter/index.ts";

const OUTLINE = outlineOf(new LevelSource(STARTER).opening.draft);

function offeredAfter(doc, file = "level.yaml") {
  const context = new CompletionContext(EditorState.create({ doc }), doc.length, true);
  return complete(context, file, OUTLINE)?.options ?? [];
}

it.each([
  ["ti", "title", "scene"],
  ["rooms:\n  a:\n    de", "description", "title"],
  ["rooms:\n  a:\n    scene: ", "cave", "kitchen"],
  ["rooms:\n  a:\n    dark: t", "true", "kitchen"],
  ["rooms:\n  a:\n    props: [bench, su", "sundial", "cave"],
  ["rooms:\n  a:\n    exits:\n      n", "north", "to"],
  ["rooms:\n  a:\n    exits:\n      north: k", "kitchen", "key"],
  ["rooms:\n  a:\n    exits: { north: { to: l", "lit", "oil"],
  ["rooms:\n  a:\n    exits: { north: { to: a, d", "door", "north"],
  ["rooms:\n  a:\n    exits: { north: { to: a, door: ", "tower-door", "kitchen"],
  ["rooms:\n  a:\n    onEnter:\n      - tell: Hello.\n      - if:\n          has: ", "oil", "cat"],
  ["rooms:\n  a:\n    onEnter:\n    - mo", "move", "scene"],
  ["characters:\n  b:\n    machine:\n      transitions:\n        - on: ", "give", "oil"],
])("after %j it offers %s, and not %s", (doc, wanted, unwanted) => {
  const labels = offeredAfter(doc).map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

it("knows a file's section by its name, and says what a field means", () => {
  expect(offeredAfter("cup:\n  ed", "objects.yaml")).toContainEqual({
    label: "edible",
    apply: "edible: ",
    info: "It can be eaten.",
  });
});

it.each([
  "rooms:\n  a:\n    description: The k",
  "rooms:\n  a:\n    description: >\n      sc",
  "rooms:\n  a:\n    # sc",
])("offers nothing in the prose of %j", (doc) => expect(offeredAfter(doc)).toEqual([]));
