import { packReplay, unpackReplay } from "../formats/link.ts";
import { quoted } from "../formats/problems.ts";
import { RecordError } from "../formats/record.ts";
import type { Game } from "./game.ts";
import { checkRules, type Remade, recordingOf, remakeWorld, shippedIn } from "./remake.ts";
import { playThrough, type Replay } from "./replay.ts";

/** The whole run, for a link's fragment. The motion track adds exactly its own length. Throws a RecordError past a limit. */
export function packRun(game: Game, motion = game.motion): string {
  const recording = recordingOf(game, game.playableRun(), !game.source.shipped);
  return packReplay({ ...recording, motion: game.isOutdated ? "" : motion });
}

/** Verifies a run from a link, or throws a RecordError. `findShipped` opens a level that comes with the game. */
export async function unpackRun(
  packed: string,
  findShipped: (name: string, revision: number) => Promise<Remade | undefined>,
): Promise<Replay> {
  const file = unpackReplay(packed);
  const shipped = shippedIn(file.heading);
  if (!shipped) return playThrough(file, remakeWorld(file.heading));
  checkRules(file.heading);
  const found = await findShipped(shipped.name, shipped.revision);
  if (found) return playThrough(file, found);
  const level = `revision ${shipped.revision} of the level ${quoted(shipped.name)}`;
  throw new RecordError(
    1,
    `This run is of ${level}, which this Lampwalk does not have. Ask for it as a file.`,
  );
}
