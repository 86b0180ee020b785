import { paragraph } from "../language/paragraph.ts";
import type { TextGame } from "../library/index.ts";
import { EXIT, Failure } from "./failure.ts";
import { GameHost } from "./game-host.ts";
import { print } from "./printer.ts";
import { Recorder } from "./recorder.ts";
import { expandHome } from "./run-files.ts";
import { latestUnnamedSave, SaveFiles } from "./save-files.ts";
import { showExchange, showOpening } from "./show-reply.ts";
import { Terminal } from "./terminal.ts";
import { gameFrom, type WorldOptions } from "./world-options.ts";

export interface PlayOptions extends WorldOptions {
  readonly json?: boolean;
  readonly record?: string;
  readonly load?: string;
}

const TIP =
  'Type what you would do, such as "go north" or "examine the door". "Help" lists the commands, and Tab completes them.';
const AFTERWARDS = 'You can "undo", "restart" or "quit".';
/** A longer silence is time away from the game, and is left off its clock. */
const LONGEST_THOUGHT_SECONDS = 120;

async function openGame(options: PlayOptions, saves: SaveFiles): Promise<TextGame> {
  const { load, seed, level } = options;
  if (load === undefined) return gameFrom(options);
  const game = saves.load(expandHome(load));
  const isNamed = seed !== undefined || level !== undefined;
  if (isNamed && (await gameFrom(options)).world.fingerprint !== game.world.fingerprint) {
    throw new Failure(
      `${load}:1: This is a save of another world. A save carries its own, so give --load alone.`,
    );
  }
  return game;
}

/** Whoever closed their terminal in mid-game did not see where it was saved. */
function tip({ load }: PlayOptions): string {
  const save = load === undefined ? latestUnnamedSave() : undefined;
  return `${TIP}${save ? ` "Load" goes back to the game in ${save}.` : ""}\n`;
}

/** Plays until the input ends or the player quits. Piped play also stops when the game ends. */
export async function play(options: PlayOptions): Promise<void> {
  const { json, record } = options;
  const isPerson = process.stdin.isTTY === true;
  const isTyped = isPerson && process.stdout.isTTY === true && !json;
  const display = { json, echo: !isTyped };
  const saves = new SaveFiles();
  const game = await openGame(options, saves);
  const recorder = record === undefined ? undefined : new Recorder(expandHome(record), game);
  const host = new GameHost(game, { isTyped, saves, recorder });
  if (isTyped) print([paragraph("listing", tip(options))]);
  showOpening(game, display);

  // However the program ends: by `quit`, a signal, a closed pipe or a closed terminal.
  process.once("exit", () => {
    // A person has read the earlier failures, and dealt with them.
    if (isTyped) host.failures.length = 0;
    host.finish(isPerson);
    for (const message of host.failures) console.error(message);
    if (host.failures.length > 0) process.exitCode = EXIT.badInput;
  });
  const terminal = new Terminal(isTyped, () => host.game);
  try {
    while (!host.hasQuit && (isTyped || !host.state.ending)) {
      const [wasOver, promptedAt] = [host.state.ending !== null, Date.now()];
      const line = await terminal.next();
      if (terminal.isGone) return;
      const seconds = Math.min(Math.max(0, Date.now() - promptedAt) / 1000, LONGEST_THOUGHT_SECONDS);
      if (isTyped && !wasOver) host.game.addSeconds(seconds);
      const exchange = line === undefined ? host.interrupt() : host.send(line);
      showExchange(host.game, exchange, display);
      if (isTyped && host.state.ending && !wasOver) print([paragraph("listing", AFTERWARDS)]);
    }
  } finally {
    terminal.close();
  }
}
