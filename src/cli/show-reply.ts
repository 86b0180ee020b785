import { isRefusal } from "../game/reply.ts";
import { paragraph, textOf } from "../language/paragraph.ts";
import type { TextGame } from "../library/index.ts";
import type { Exchange } from "./game-host.ts";
import { print, printLine } from "./printer.ts";

export interface Display {
  readonly json?: boolean;
  /** Shows the input before its reply, as a terminal would have when it was typed. */
  readonly echo?: boolean;
}

/** Prints one exchange: as text, or as the game's status after it. */
export function showExchange(game: TextGame, { input, paragraphs }: Exchange, { json, echo }: Display): void {
  if (json) {
    printLine(
      JSON.stringify({ ...game.status(), input, text: textOf(paragraphs), refused: isRefusal(paragraphs) }),
    );
    return;
  }
  if (echo && input !== null) printLine(`> ${input}`);
  print(paragraphs);
  if (paragraphs.length > 0) printLine("");
}

export function showOpening(game: TextGame, display: Display): void {
  const { world, reply } = game;
  if (!display.json) print([paragraph("title", world.title)]);
  const paragraphs = reply.paragraphs.map((one) =>
    one.byline && !display.json ? paragraph(one.kind, one.byline) : one,
  );
  showExchange(game, { ...reply, paragraphs }, display);
}
