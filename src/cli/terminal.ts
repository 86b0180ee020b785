import { createInterface, type Interface } from "node:readline";
import { plain } from "../language/text.ts";
import type { GameState, TextGame } from "../library/index.ts";
import { printLine, printRule } from "./printer.ts";

const HISTORY_LINES = 500;

/** "Poet's Corner · Wren · 5 of 300 points · move 12". */
export function statusLine({ room, party, player, score, maxScore, turn }: GameState): string {
  const parts = [
    room.name,
    ...(party.length > 1 ? [player.name] : []),
    ...(maxScore > 0 ? [`${score} of ${maxScore} points`] : []),
    `move ${turn}`,
  ];
  return plain(parts.join(" · ")).replaceAll("\n", " ");
}

/** Where lines come from: a person at a keyboard, with history and completion, or else a pipe. */
export class Terminal {
  /** The input is gone for good, so there is nobody to ask anything. */
  isGone = false;
  private isClosed = false;
  private history: string[] = [];
  private reader?: { readonly readline: Interface; readonly lines: AsyncIterator<string> };

  constructor(
    private readonly isTyped: boolean,
    private readonly game: () => TextGame,
  ) {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => this.close());
    // A terminal that has been closed refuses to be read or set.
    if (process.stdin.isTTY) process.stdin.on("error", () => this.close());
  }

  /** Undefined at the end of the input, or when Ctrl-C or Ctrl-D is pressed on an empty line. */
  async next(): Promise<string | undefined> {
    if (this.isGone) return undefined;
    this.reader ??= this.open();
    if (this.isTyped) {
      printRule(statusLine(this.game().state));
      this.reader.readline.prompt();
    }
    const { done, value } = await this.reader.lines.next().catch((error: unknown) => {
      if (!this.isGone) throw error;
      return { done: true, value: undefined };
    });
    if (!done) return value;
    this.reader = undefined;
    this.isGone ||= !this.isTyped || process.stdin.readableEnded;
    if (this.isTyped) printLine("");
    return undefined;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = this.isGone = true;
    this.reader?.readline.close();
    process.stdin.destroy();
  }

  private open(): NonNullable<Terminal["reader"]> {
    const readline = createInterface({
      input: process.stdin,
      output: this.isTyped ? process.stdout : undefined,
      prompt: "> ",
      crlfDelay: Number.POSITIVE_INFINITY,
      history: this.history,
      historySize: HISTORY_LINES,
      completer: (line: string) => [this.game().complete(line), line],
    });
    // It only passes on the input's errors, which are handled there.
    readline.on("error", () => undefined);
    readline.on("history", (history) => {
      this.history = history;
    });
    readline.on("SIGINT", () => {
      if (readline.line === "") return readline.close();
      readline.write(null, { ctrl: true, name: "e" });
      readline.write(null, { ctrl: true, name: "u" });
    });
    return { readline, lines: readline[Symbol.asyncIterator]() };
  }
}
