import type { Game } from "../../game/game.ts";
import { worldName } from "../../session/origin.ts";

const LONGEST_STEM = 40;
/** Some browsers start reading the file only after the click has returned. */
const RELEASE_AFTER_MS = 60_000;

/** Offers a text or some bytes to the player as a file. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content], { type: typeof content === "string" ? `${type};charset=utf-8` : type }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

export function fileStem(title: string): string {
  const stem = title
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\p{L}\p{N}-]/gu, "");
  return `lampwalk-${stem.slice(0, LONGEST_STEM) || "run"}`;
}

export function fileName(game: Game, extension: string): string {
  return `${fileStem(worldName(game))}.${extension}`;
}
