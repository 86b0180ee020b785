import { strToU8 } from "fflate";
import { closest, didYouMean } from "../formats/names.ts";
import { ShippedFolders } from "../formats/shipped-folders.ts";
import { badValue } from "./input-error.ts";
import type { NamedFile, WorldFiles } from "./types.ts";

const TEXTS = import.meta.glob<string>("../../levels/**/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});
const PICTURES = import.meta.glob<string>("../../levels/**/*.{png,jpg,jpeg,gif,webp}", {
  query: "?inline",
  import: "default",
  eager: true,
});

function levelNames(): string[] {
  return new ShippedFolders(Object.keys(TEXTS)).levels;
}

// Marked pure, so that a bundler leaves the levels out of a program that names none.
export const SHIPPED_LEVELS: readonly string[] = /* @__PURE__ */ levelNames();

/** The files of a level that comes with Lampwalk, for `openWorld`. */
export function shippedLevel(name: string): WorldFiles {
  if (!SHIPPED_LEVELS.includes(name)) {
    const mend = didYouMean(closest(String(name), SHIPPED_LEVELS), `Try ${SHIPPED_LEVELS.join(", ")}.`);
    throw badValue(String(name), `There is no such shipped level. ${mend}`);
  }
  const own = (contents: Record<string, string>): [string, string][] =>
    Object.entries(contents)
      .map(([path, content]): [string, string] => [path.replaceAll("../", ""), content])
      .filter(([path]) => path.startsWith(`levels/${name}/`));
  const files: NamedFile[] = [
    ...own(TEXTS).map(([path, text]) => ({ name: path, text })),
    ...own(PICTURES).map(([path, url]) => ({
      name: path,
      bytes: strToU8(atob(url.slice(url.indexOf(",") + 1)), true),
    })),
  ];
  return { shipped: name, files };
}
