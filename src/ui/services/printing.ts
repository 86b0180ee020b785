import type { Game } from "../../game/game.ts";
import { parOf } from "../../game/par.ts";
import type { Paper } from "../../plan/paper/papers.ts";
import { downloaded } from "../../session/lazy.ts";
import { PageError } from "../../session/page-error.ts";

/** The world as it starts, as an SVG for paper. Rejects with a PageError. */
export async function sheetOf({ world, source }: Game, paper: Paper, isAnswer: boolean): Promise<string> {
  const { mapSheet, puzzleSheet, TooLargeToPrint } = await downloaded(import("../../plan/paper/index.ts"));
  try {
    if ("recipe" in source) return puzzleSheet(world, source.recipe, paper, isAnswer);
    const route = isAnswer ? parOf(world)?.route : undefined;
    if (isAnswer && !route)
      throw new PageError("This world has no walkthrough that ends it, so there is no answer to print.");
    return mapSheet(world, paper, route);
  } catch (error) {
    throw error instanceof TooLargeToPrint ? new PageError(error.message) : error;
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
