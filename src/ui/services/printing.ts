import type { Game } from "../../game/game.ts";
import type { Paper } from "../../plan/paper/papers.ts";
import { downloaded } from "../../session/lazy.ts";
import { PageError } from "../../session/page-error.ts";
import { nextPaint } from "../next-paint.ts";

/** The world as it starts, as an SVG for paper. Rejects with a PageError. */
export async function drawSheet(game: Game, paper: Paper, isAnswer: boolean): Promise<string> {
  // An answer may take a search, and the screen says so first.
  const [{ sheetOf, Unprintable }] = await Promise.all([
    downloaded(import("../../library/paper.ts")),
    nextPaint(),
  ]);
  try {
    return sheetOf(game, paper, isAnswer);
  } catch (error) {
    throw error instanceof Unprintable ? new PageError(error.message) : error;
  }
}

/** Makes a sheet all that the browser prints, at its own size, until the function that this returns is called. */
export function layOnPrinter(svg: string, address: string): () => void {
  const [, width, height] = /width="(.+?)" height="(.+?)"/.exec(svg) ?? [];
  const picture = Object.assign(new Image(), { src: address, className: "printed", alt: "" });
  const page = new CSSStyleSheet();
  page.replaceSync(`@page { size: ${width} ${height}; margin: 0 }`);
  document.body.append(picture);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, page];
  return () => {
    picture.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== page);
  };
}
