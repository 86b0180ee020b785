import { baseNameOf } from "../files/world-file.ts";

const TEXTS = import.meta.glob<string>("./*.yaml", { query: "?raw", import: "default", eager: true });

/** A small, commented world for an author to begin from: each file's name and text. */
export const STARTER: ReadonlyMap<string, string> = new Map(
  Object.entries(TEXTS).map(([path, text]) => [baseNameOf(path), text]),
);
