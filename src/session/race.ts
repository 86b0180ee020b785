import { signal } from "@preact/signals";
import { Ghost, type RunFinish } from "../body/ghost.ts";
import { Track } from "../body/track.ts";
import type { Game } from "../game/game.ts";
import { the } from "../language/names.ts";
import { counted } from "../language/text.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import { type Command, readCommand } from "../rules/command.ts";
import { begin, playTurn } from "../rules/play.ts";
import { State } from "../rules/state.ts";
import { capitalised } from "../world/wording.ts";

/** A recorded run of the same world, to race. */
export interface Rival {
  /** Completes "behind …". */
  readonly name: string;
  /** As a replay writes them. */
  readonly commands: readonly string[];
  readonly motion: string;
}

export interface RaceResult {
  readonly outcome: "won" | "lost" | "tied";
  /** The result in a sentence or two. */
  readonly text: string;
}

/** Races are timed to a tenth of a second. Undefined for less than that. */
function margin(seconds: number): string | undefined {
  const tenths = Math.round(Math.abs(seconds) * 10);
  return tenths > 0 ? `${(tenths / 10).toFixed(1)} s` : undefined;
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
  private wholeRun?: Ghost;

  /** A race that is carried on is run again up to now, so that the gap is what it was. */
  constructor(
    readonly rival: Rival,
    private readonly game: Game,
    private readonly plan: FloorPlan,
    track: Track,
  ) {
    this.ghost = this.newGhost();
    const past = new State(game.world);
    begin(past);
    this.reach(past, 0);
    for (const [index, command] of commandsIn(game.journal.map((entry) => entry.command)).entries()) {
      playTurn(past, command);
      this.reach(past, track.secondsAt(index + 1));
    }
    this.reach(game.state, game.counts.seconds);
  }

  private newGhost(): Ghost {
    const { game, plan, rival } = this;
    return new Ghost(game.world, plan, commandsIn(rival.commands), Track.decode(rival.motion));
  }

  /** Such as "3.2 s behind the solver". */
  get standing(): string {
    const gap = this.gap.value;
    const by = margin(gap);
    return `${by ? `${by} ${gap > 0 ? "behind" : "ahead of"}` : "level with"} ${this.rival.name}`;
  }

  /** For a player who cannot see the ghost: where it is and the gap, or at the end the result. */
  get report(): string {
    return this.result?.text ?? `The ghost ${this.whereabouts}. You are ${this.standing}.`;
  }

  private get whereabouts(): string {
    const { state } = this.game;
    const room = this.ghost.figure?.room;
    if (room === undefined) return this.ghost.finish ? "has finished" : "has stopped";
    if (room === state.room.id) return "is here";
    return state.visited.get(room) ? `is at ${the(state, room)}` : "is somewhere that you have not been";
  }

  /** Undefined until the player's game has ended. */
  get result(): RaceResult | undefined {
    const { state, counts } = this.game;
    if (!state.ending) return undefined;
    const { name } = this.rival;
    const theirs = this.rivalFinish;
    if (state.ending.verdict === "lost") {
      return theirs
        ? { outcome: "lost", text: `${capitalised(name)} wins the race: you did not finish.` }
        : { outcome: "tied", text: `Neither you nor ${name} finished the race.` };
    }
    if (!theirs) return { outcome: "won", text: `You win the race: ${name} did not finish.` };
    const by = margin(counts.seconds - theirs.seconds);
    const points =
      state.score === theirs.score
        ? ""
        : ` You have ${counted(state.score, "point")} to its ${theirs.score}.`;
    if (!by) return { outcome: "tied", text: `You tie with ${name}.${points}` };
    return counts.seconds < theirs.seconds
      ? { outcome: "won", text: `You beat ${name} by ${by}.${points}` }
      : { outcome: "lost", text: `${capitalised(name)} beat you by ${by}.${points}` };
  }

  /** A second ghost runs ahead to the end, so that the first is still in its place after an undo. */
  private get rivalFinish(): RunFinish | undefined {
    this.wholeRun ??= this.newGhost();
    this.wholeRun.runToEnd();
    return this.wholeRun.finish;
  }

  /** Brings the ghost up to the player's clock. */
  reach(player: State, seconds: number): void {
    this.ghost.advance(seconds - this.seconds);
    this.seconds = Math.max(seconds, this.seconds);
    this.gap.value = this.ghost.gapTo(player, seconds);
  }
}
