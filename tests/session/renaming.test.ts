import { expect, test } from "vitest";
import { followRenaming } from "../../src/session/renaming.ts";

test.each([
  ["a new room in its place", "hall", ["porch", "gallery", "loft"], "gallery"],
  ["the same room elsewhere in the file", "hall", ["porch", "gallery", "hall"], "hall"],
  ["an old room in its place", "hall", ["porch", "loft"], "hall"],
  ["nothing in its place", "loft", ["porch", "hall"], "loft"],
  ["an id that named no room", "spoon", ["porch", "hall", "attic"], "spoon"],
])("following an id to %s", (_, id, after, expected) => {
  expect(followRenaming(id, ["porch", "hall", "loft"], after)).toBe(expected);
});
