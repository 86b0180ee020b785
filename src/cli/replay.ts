import { counted } from "../language/text.ts";
import { verifyReplay } from "../library/index.ts";
import { printLine } from "./printer.ts";
import { readRunFile } from "./run-files.ts";
import { showExchange, showOpening } from "./show-reply.ts";

/** Verifies a whole run, and only then prints it. */
export function replay(path: string, { json }: { readonly json?: boolean }): void {
  const { game, turns, edited, hash } = verifyReplay(readRunFile(path, "replay"), { name: path });
  showOpening(game, { json });
  for (let reply = game.advance(); reply; reply = game.advance())
    showExchange(game, reply, { json, echo: true });
  const from = edited ? ", from an edited save" : "";
  if (!json) printLine(`Verified ${counted(turns, "turn")}${from}. The final hash is ${hash}.`);
}
