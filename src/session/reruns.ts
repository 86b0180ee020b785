/** The ways into a run that has a recorded one in it: watching that, or racing it. */
import { Game } from "../game/game.ts";
import type { Replay } from "../game/replay.ts";
import type { WorldOrigin } from "./origin.ts";
import { Playback } from "./playback.ts";
import { Race, type Rival } from "./race.ts";
import type { RaceMaker } from "./run-body.ts";
import type { Session } from "./session.ts";

export function watchReplay(session: Session, replay: Replay, origin: WorldOrigin): void {
  session.watch(replay.game, { origin, playback: (...parts) => new Playback(replay, ...parts) });
}

export function raceAgainst(rival: Rival): RaceMaker {
  return (...parts) => new Race(rival, ...parts);
}

/** Starts a world afresh, beside a ghost. */
export function startRace(
  session: Session,
  { world, source }: Pick<Game, "world" | "source">,
  origin: WorldOrigin,
  rival: Rival,
): void {
  session.play(new Game(world, source), { origin, race: raceAgainst(rival), playedAt: Date.now() });
}
