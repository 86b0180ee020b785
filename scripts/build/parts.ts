import type { Rolldown } from "vite";

function files(...paths: readonly string[]): (id: string) => boolean {
  return (id) => paths.some((path) => id.replaceAll("\\", "/").endsWith(`/src/${path}`));
}

/**
 * What a maze waits for comes in few files, since a score of small ones would not compress so well. Each part takes
 * its files and all that they import, but for what an earlier part holds.
 */
export const PARTS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  {
    name: "run-body",
    // The others are what the 3D view shares with the text view's later parts, which must not have to fetch it.
    test: files(
      "session/run-body.ts",
      "plan/places/passages.ts",
      "ui/parts/use-frame.ts",
      "ui/styles/adopt.ts",
      "world/interiors.ts",
    ),
  },
  { name: "view-3d", test: files("browser/view-3d.ts") },
];
