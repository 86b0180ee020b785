import { checkFacts } from "../formats/facts.ts";
import { quoted } from "../formats/problems.ts";
import { RecordError, textOfRecord } from "../formats/record.ts";
import { type ReplayFile, readReplayFile, writeReplayFile } from "../formats/replay-file.ts";
import { plain } from "../language/text.ts";
import { type Command, readCommand } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import { capitalised } from "../world/wording.ts";
import type { World } from "../world/world.ts";
import { Game } from "./game.ts";
import { countsIn, type Remade, recordingOf, remakeWorld } from "./remake.ts";

/** Something to show on a scrub bar, after this many turns. */
export interface ReplayMark {
  readonly turn: number;
  readonly kind: "award" | "joined" | "ended";
  readonly text: string;
}

/** A run that has been played through and found to match every hash in its file. */
export interface Replay extends Remade {
  /** At the run's start, with all of it ahead. */
  readonly game: Game;
  readonly commands: readonly Command[];
  readonly finalHash: string;
  readonly marks: readonly ReplayMark[];
}

/** The whole run as the text of a replay file, with any turns ahead. What was undone is not in it. Throws a RecordError past a limit. */
export function recordReplay(game: Game): string {
  const recording = recordingOf(game, game.playableRun());
  // The track is of the whole run, and would be out of step with a part of it.
  return writeReplayFile(game.isOutdated ? { ...recording, motion: "" } : recording);
}

/** Verifies the whole of a replay, or throws a RecordError that names the line at fault. */
export function openReplay(content: string | Uint8Array): Replay {
  const file = readReplayFile(textOfRecord(content, "replay"));
  return playThrough(file, remakeWorld(file.heading));
}

/** Plays a recorded run in its world, checking every hash that it has. */
export function playThrough(
  { heading, start, turns, motion, end }: ReplayFile,
  { world, source }: Remade,
): Replay {
  const game = new Game(world, source, start && checkFacts(world, start));
  const first = heading.required("start");
  if (game.startHash !== first.text.toLowerCase()) {
    throw new RecordError(
      first.line,
      "The replay diverges before its first turn: it was recorded in a different world.",
    );
  }
  const divergence = game.playThrough(turns);
  if (divergence) {
    const { turn, command, hash } = divergence;
    const recorded = turns[turn - 1];
    const how = hash === undefined ? "is refused" : `leads to hash ${hash}, not ${recorded?.hash}`;
    const where = `The replay diverges at turn ${turn}: ${quoted(command)} ${how}.`;
    const why = "It has been changed since it was recorded, or comes from a Lampwalk that plays differently.";
    throw new RecordError(recorded?.line ?? 1, `${where} ${why}`);
  }
  const finalHash = game.state.hash;
  if (finalHash !== end.hash) {
    throw new RecordError(
      end.line,
      `The replay diverges at its end: the final hash is ${finalHash}, not ${end.hash}.`,
    );
  }
  const marks = game.milestones().map(({ turn, event }) => ({ turn, ...markFor(world, event) }));
  game.seek(0);
  Object.assign(game.counts, countsIn(heading));
  game.motion = motion;
  // A long run repeats few commands, so like ones are shared.
  const distinct = new Map(
    [...new Set(turns.map(({ command }) => command))].map((text) => [text, readCommand(text)]),
  );
  const commands = turns.flatMap(({ command }) => distinct.get(command) ?? []);
  return { world, source, game, commands, finalHash, marks };
}

function markFor(world: World, event: GameEvent): Omit<ReplayMark, "turn"> {
  if (event.type === "awarded")
    return { kind: "award", text: plain(capitalised(world.award(event.award)?.title ?? "")) };
  if (event.type !== "joined") return { kind: "ended", text: "The end" };
  return { kind: "joined", text: plain(capitalised(`${world.entity(event.actor)?.definiteName} joins`)) };
}
