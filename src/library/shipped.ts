import { strToU8 } from "fflate";
import { closest, didYouMean } from "../formats/names.ts";
import { ShippedFolders } from "../formats/shipped-folders.ts";
import { badValue } from "./input-error.ts";
import type { NamedFile, ShippedLevel } from "./world-input.ts";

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

export const SHIPPED_LEVELS: readonly string[] = new ShippedFolders(Object.keys(TEXTS)).levels;

/** The files of a level that comes with Lampwalk, for `openWorld`. A bundle has the levels only if it calls this. */
export function shippedLevel(name: string): ShippedLevel {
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
