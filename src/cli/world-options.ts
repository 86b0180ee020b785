import { type Command, Option } from "commander";
import { closest } from "../formats/names.ts";
import type { Loaded } from "../formats/open-world.ts";
import type { WorldSource } from "../game/source.ts";
import { counted } from "../language/text.ts";
import {
  InputError,
  newMaze,
  openWorld,
  type Problem,
  SHIPPED_LEVELS,
  type TextGame,
} from "../library/index.ts";
import { recipeOf } from "../library/maze.ts";
import { loadWorld } from "../library/world-input.ts";
import { generateMaze } from "../maze/generate.ts";
import { RECIPE_FIELDS, type Recipe, type RecipeFields, writeRecipe } from "../maze/recipe.ts";
import type { World } from "../world/world.ts";
import { EXIT, Failure } from "./failure.ts";
import { locateOnDisk } from "./levels/disk.ts";
import { levelArgument, levelFiles } from "./levels/named-level.ts";
import { listProblems } from "./levels/printed.ts";

/** More warnings than this would bury the game's opening, so the rest are only counted. */
const WARNINGS_SHOWN = 5;

export interface WorldOptions extends Partial<RecipeFields> {
  readonly level?: string;
}

export function withWorldOptions(command: Command): Command {
  const about = `a written world: a file, a folder or a zip, or one of: ${SHIPPED_LEVELS.join(", ")}`;
  const level = new Option("--level <name|path>", about);
  return command
    .option("--seed <text>", "any words; the same seed gives the same maze")
    .option("--size <WxH>", "rooms across and deep (default: 7x7, fiendish 9x9)")
    .option("--floors <n>", "1 to 20 (default: 1, or 2 with --gen 1 and no --size)")
    .option("--gen <n>", "the generator's version (default: the newest; 1 is a stroll)")
    .option("--challenge <name>", "tricky (the default) or fiendish; not with --gen 1")
    .addOption(level.conflicts([...RECIPE_FIELDS]))
    .allowExcessArguments()
    .hook("preAction", readBareWord);
}

/** A word with no option before it is a world or a save, as it is for `check`. To the default command it is a mistyped command. */
function readBareWord(command: Command): void {
  const [word, ...others] = command.registeredArguments.length > 0 ? [] : command.args;
  if (word === undefined) return;
  if (command.parent?.args[0] !== command.name()) {
    const meant = closest(word, command.parent?.commands.map((one) => one.name()) ?? []);
    command.error(`error: unknown command '${word}'${meant ? `. Did you mean "${meant}"?` : ""}`);
  }
  const given = command.opts<WorldOptions & { load?: string }>();
  const isNamed = namesMaze(given) || (given.level ?? given.load) !== undefined;
  const option = isNamed ? undefined : optionFor(word, command);
  const stray = option ? others[0] : word;
  if (stray !== undefined)
    command.error(
      `error: '${stray}' needs an option before it. Name one world, with --seed TEXT or --level NAME.`,
    );
  if (option) command.setOptionValue(option, word);
}

function optionFor(word: string, command: Command): "load" | "level" | undefined {
  if (/\.save(\.yaml)?$/.test(word))
    return command.options.some(({ long }) => long === "--load") ? "load" : undefined;
  return SHIPPED_LEVELS.includes(word) || locateOnDisk(word) ? "level" : undefined;
}

export function namesMaze(options: WorldOptions): boolean {
  return RECIPE_FIELDS.some((field) => options[field] !== undefined);
}

/** Hands the maze's options to the library, and reports a bad one as it was typed. */
export function withMaze<T>(options: WorldOptions, use: (maze: WorldOptions) => T): T {
  try {
    return use(Object.fromEntries(RECIPE_FIELDS.map((field) => [field, options[field]])));
  } catch (error) {
    throw error instanceof InputError ? new Failure(`--${error.message}`) : error;
  }
}

export function recipeFrom(options: WorldOptions): Recipe {
  return withMaze(options, recipeOf);
}

/** A game in the world that the options name, or in a fresh maze. */
export async function gameFrom(options: WorldOptions): Promise<TextGame> {
  const { level } = options;
  if (level === undefined) return withMaze(options, newMaze);
  const game = openWorld(await levelFiles(level));
  warn(level, game.world.warnings);
  return game;
}

/** The world without a game, for what is too large for the library to give as one text. */
export async function worldFrom(options: WorldOptions): Promise<{ world: World; source: WorldSource }> {
  if (options.level !== undefined) return loadLevel(options.level);
  const recipe = recipeFrom(options);
  return { world: generateMaze(recipe), source: { recipe: writeRecipe(recipe) } };
}

export async function loadLevel(level: string): Promise<Loaded> {
  const [loaded, warnings] = loadWorld(await levelFiles(level));
  warn(level, warnings);
  return loaded;
}

function warn(level: string, problems: readonly Problem[]): void {
  const unshown = problems.length - WARNINGS_SHOWN;
  process.stderr.write(listProblems(problems.slice(0, WARNINGS_SHOWN)));
  if (unshown > 0)
    console.error(
      `For ${counted(unshown, "more problem")}, run: lampwalk check --level ${levelArgument(level)}`,
    );
}

/** For a command whose output would be no use without knowing which world it is of. */
export function named<Options extends WorldOptions>(options: Options): Options {
  if (options.seed !== undefined || options.level !== undefined) return options;
  throw new Failure("Name a world, with --seed TEXT or --level NAME.", EXIT.wrongCall);
}
