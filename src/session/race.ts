import { signal } from "@preact/signals";
import { Ghost } from "../body/ghost.ts";
import { Track } from "../body/track.ts";
import type { Game } from "../game/game.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import { type Command, readCommand } from "../rules/command.ts";
import { begin, playTurn } from "../rules/play.ts";
import { State } from "../rules/state.ts";

/** A recorded run of the same world, to race. */
export interface Rival {
  /** Completes "behind …". */
  readonly name: string;
  /** As a replay writes them. */
  readonly commands: readonly string[];
  readonly motion: string;
}

function commandsIn(written: readonly string[]): Command[] {
  return written.flatMap((text) => readCommand(text) ?? []);
}

/** A rival's ghost, and how the player stands against it. */
export class Race {
  /** How many seconds the player is behind, or with a minus ahead. */
  readonly gap = signal(0);
  readonly ghost: Ghost;
  private seconds = 0;

  /** A race that is carried on is run again up to now, so that the gap is what it was. */
  constructor(
    readonly rival: Rival,
    game: Game,
    plan: FloorPlan,
    track: Track,
  ) {
    this.ghost = new Ghost(game.world, plan, commandsIn(rival.commands), Track.decode(rival.motion));
    const past = new State(game.world);
    begin(past);
    this.reach(past, 0);
    for (const [index, command] of commandsIn(game.journal.map((entry) => entry.command)).entries()) {
      playTurn(past, command);
      this.reach(past, track.secondsAt(index + 1));
    }
    this.reach(game.state, game.counts.seconds);
  }

  /** Brings the ghost up to the player's clock. */
  reach(player: State, seconds: number): void {
    this.ghost.advance(seconds - this.seconds);
    this.seconds = Math.max(seconds, this.seconds);
    this.gap.value = this.ghost.gapTo(player, seconds);
  }
}
