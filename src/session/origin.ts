import type { Problem } from "../formats/problems.ts";
import type { Game } from "../game/game.ts";

/** What checking a written world's files found. */
export interface CheckReport {
  readonly name: string;
  readonly summary?: string;
  readonly problems: readonly Problem[];
  /** From a whole search: the moves after which it cannot be won, and lines on its endings and its route. */
  readonly deadEnds?: readonly Omit<Problem, "severity">[];
  readonly notes?: readonly string[];
}

/** What a written world's files have that a save or a replay of it does not. */
export interface WorldOrigin {
  /** Those that hang in its rooms, by name. */
  readonly pictures?: ReadonlyMap<string, Blob>;
  readonly report?: CheckReport;
  /** For a world that came in a link: the part of the address that holds it. */
  readonly fragment?: string;
  /** For a world that `lampwalk serve --level` serves: where it is on the author's disk, and which edit this is. */
  readonly servedPath?: string;
  readonly edition?: string;
  /** It is being tried out in the editor, so no autosave or record is kept of it. */
  readonly isDraft?: boolean;
}

export type LinkQuery = Readonly<Record<string, string>>;

/** The query of the link that names a world, and opens it afresh for anyone. A world from the player's own files has none. */
export function queryOf({ source }: Pick<Game, "source">): LinkQuery | undefined {
  if ("recipe" in source) return { ...source.recipe };
  return source.shipped && { level: source.shipped.name, revision: String(source.shipped.revision) };
}

/** A written world's text, in a form that is the same whether it came from its files or from a save. */
export function levelOf({ source }: Pick<Game, "source">): string | undefined {
  return "level" in source ? source.level.trimEnd() : undefined;
}

/** What a player calls a world: a maze's seed, or a written world's title. */
export function worldName({ source, world }: Pick<Game, "source" | "world">): string {
  return "recipe" in source ? source.recipe.seed : world.spec.title;
}

/** What a player calls its kind. */
export function worldNoun({ source }: Pick<Game, "source">): "maze" | "world" {
  return "recipe" in source ? "maze" : "world";
}
