import { readdirSync, readFileSync } from "node:fs";
import { LevelSource } from "../../src/formats/editing/source.ts";

export function textsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  return new Map(names.map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]));
}

/** From a level's one text, or its texts by name. */
export function sourceOf(texts) {
  return new LevelSource(
    new Map(Object.entries(typeof texts === "string" ? { "level.yaml": texts } : texts)),
  );
}

/** The level's one text after these edits. */
export function after(text, ...edits) {
  return edits.reduce((source, edit) => source.edited(edit), sourceOf(text)).texts.get("level.yaml");
}

export const cellAt = (x, z, floor = 0) => ({ x, z, floor });
export const setting = (room, fields) => ({ kind: "set", entry: ["rooms", room], fields });
