import { LevelTooLarge } from "../formats/level/write-level.ts";
import { openLevelText } from "../formats/open-world.ts";
import { quoted } from "../formats/problems.ts";
import { type Heading, RecordError } from "../formats/record.ts";
import type { Recording } from "../formats/replay-file.ts";
import { generateMaze } from "../maze/generate.ts";
import { RecipeError, readRecipe, writeRecipe } from "../maze/recipe.ts";
import { RULES_VERSION } from "../rules/state.ts";
import type { World } from "../world/world.ts";
import type { Game } from "./game.ts";
import type { PlayableRun } from "./journal.ts";
import type { WorldSource } from "./source.ts";

export interface Remade {
  readonly world: World;
  readonly source: WorldSource;
}

/** What a save, a replay and a link all say first: the rules, the world's name, and the run's counts. */
function settingsOf({ source, counts }: Game, { start, startHash }: PlayableRun): Record<string, string> {
  const { shipped } = source;
  return {
    rules: String(RULES_VERSION),
    ...("recipe" in source ? source.recipe : {}),
    ...(shipped ? { level: shipped.name, revision: String(shipped.revision) } : {}),
    start: startHash,
    ...(start ? { edited: "yes" } : {}),
    undos: String(counts.undos),
    hints: String(counts.hints),
    seconds: String(Math.round(counts.seconds * 1000) / 1000),
  };
}

function levelOf(source: WorldSource): string | undefined {
  try {
    return "level" in source ? source.level : undefined;
  } catch (error) {
    throw error instanceof LevelTooLarge ? new RecordError(1, error.message) : error;
  }
}

/** Without `carriesLevel`, a level's text is left out and is never written. Throws a RecordError. */
export function recordingOf(game: Game, run: PlayableRun, carriesLevel = true): Recording {
  const { start, startHash, turns } = run;
  const level = carriesLevel ? levelOf(game.source) : undefined;
  const finalHash = turns.at(-1)?.hash ?? startHash;
  return { settings: settingsOf(game, run), level, start, turns, motion: game.motion, finalHash };
}

export function checkRules(heading: Heading): void {
  const { line, text } = heading.required("rules");
  if (text === String(RULES_VERSION)) return;
  const played = `This was played under rules ${quoted(text)}, and this Lampwalk has rules ${RULES_VERSION}.`;
  throw new RecordError(line, `${played} Open it with a newer Lampwalk.`);
}

export function countsIn(heading: Heading): Game["counts"] {
  return {
    undos: heading.number("undos"),
    hints: heading.number("hints"),
    seconds: heading.number("seconds"),
  };
}

export function shippedIn(heading: Heading): WorldSource["shipped"] {
  const name = heading.settings.get("level")?.text;
  return name === undefined ? undefined : { name, revision: heading.number("revision") };
}

/** The world that a save or a replay was played in. */
export function remakeWorld(heading: Heading): Remade {
  checkRules(heading);
  const { level } = heading;
  if (!level) return remakeMaze(heading);
  const { loaded, problems } = openLevelText(level.text);
  if (loaded) return { world: loaded.world, source: { level: level.text, shipped: shippedIn(heading) } };
  const fault = problems.find(({ severity }) => severity === "error");
  throw new RecordError(
    level.line + (fault?.line ?? 1) - 1,
    `The world in this file cannot be read. ${fault?.message ?? ""}`,
  );
}

function remakeMaze(heading: Heading): Remade {
  const [seed = "", size, floors, gen] = ["seed", "size", "floors", "gen"].map(
    (name) => heading.required(name).text,
  );
  const challenge = heading.settings.get("challenge")?.text;
  try {
    const recipe = readRecipe({ seed, size, floors, gen, challenge }, () => seed);
    return { world: generateMaze(recipe), source: { recipe: writeRecipe(recipe) } };
  } catch (error) {
    throw error instanceof RecipeError
      ? new RecordError(heading.required(error.field).line, error.message)
      : error;
  }
}
