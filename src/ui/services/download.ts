import type { Game } from "../../game/game.ts";
import { worldName } from "../../session/origin.ts";

const LONGEST_STEM = 40;
/** Some browsers start reading the file only after the click has returned. */
const RELEASE_AFTER_MS = 60_000;

/** Offers a text to the player as a file. */
export function download(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

export function fileName(game: Game, extension: string): string {
  const stem = worldName(game)
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\p{L}\p{N}-]/gu, "");
  return `lampwalk-${stem.slice(0, LONGEST_STEM) || "run"}.${extension}`;
}
