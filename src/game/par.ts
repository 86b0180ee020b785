import { Dialogue } from "../language/dialogue.ts";
import { traceSolution } from "../maze/solver.ts";
import { type Command, readCommand } from "../rules/command.ts";
import { begin } from "../rules/play.ts";
import { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { Journal } from "./journal.ts";
import { planSending } from "./sending.ts";
import { routeTo } from "./travel.ts";

/** The run that a player's is measured against. */
export interface Par {
  readonly moves: number;
  readonly route: readonly Id[];
  readonly commands: readonly Command[];
}

const pars = new WeakMap<World, Par | undefined>();

/** The solver's run, or else the author's walkthrough. Undefined for a world with neither. */
export function parOf(world: World): Par | undefined {
  if (!pars.has(world)) pars.set(world, solverPar(world) ?? walkthroughPar(world));
  return pars.get(world);
}

function solverPar(world: World): Par | undefined {
  const state = new State(world);
  begin(state);
  const rooms = [state.room.id];
  const commands = traceSolution(state, (command, { room }) => {
    if (room.id !== rooms.at(-1)) rooms.push(room.id);
    return command;
  });
  return commands && { moves: commands.length, route: rooms, commands };
}

function walkthroughPar(world: World): Par | undefined {
  const state = new State(world);
  const journal = new Journal(state);
  playLines(state, journal, world.spec.walkthrough ?? []);
  const commands = journal.entries.flatMap(({ command }) => readCommand(command) ?? []);
  return state.ending ? { moves: state.turn, route: journal.route, commands } : undefined;
}

function playLines(state: State, journal: Journal, lines: readonly string[]): void {
  const dialogue = new Dialogue(() => ({ state, ...journal.bearings }));
  for (const line of lines) {
    for (const reading of dialogue.hear(line)) {
      for (const { intent } of reading.type === "steps" ? reading.steps : []) {
        if (intent.type === "act") journal.play(intent.command);
        if (intent.type === "face") journal.bearings = { facing: intent.facing };
        const plan = intent.type === "send" ? planSending(state, intent) : "";
        for (const command of typeof plan === "string" ? [] : plan.commands) journal.play(command);
        const route = intent.type === "travel" ? routeTo(state, intent.room) : undefined;
        for (const { word } of route ?? []) journal.play({ verb: "go", way: word });
      }
    }
  }
}
