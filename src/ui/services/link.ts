import { RECIPE_FIELDS, type RecipeFields } from "../../maze/recipe.ts";
import { type LinkQuery, queryOf } from "../../session/origin.ts";
import type { Run } from "../../session/run.ts";
import { QUALITIES, VIEWS } from "../../storage/settings.ts";
import type { LinkedSettings } from "../../storage/settings-store.ts";

/** What an address asks for. With no recipe, level, world or run, that is the title screen. */
export interface PageLink {
  readonly recipe?: Partial<RecipeFields>;
  readonly level?: { readonly name: string; readonly revision?: string };
  /** The world that `lampwalk serve --level PATH` is serving. */
  readonly served?: boolean;
  /** A whole run, packed into the fragment. */
  readonly run?: string;
  /** A whole written world, packed into the fragment. */
  readonly world?: string;
  readonly settings?: LinkedSettings;
  /** What was wrong with a part that can be done without. */
  readonly complaint?: string;
}

export function readLink(query: string | LinkQuery, hash = ""): PageLink {
  const parameters = new URLSearchParams(query);
  const given = RECIPE_FIELDS.filter((field) => parameters.has(field));
  const recipe = Object.fromEntries(given.map((field) => [field, parameters.get(field)]));
  const complaints: string[] = [];
  const oneOf = <Value extends string>(part: string, values: readonly Value[]): Record<string, Value> => {
    const value = values.find((known) => known === parameters.get(part));
    if (!value && parameters.has(part))
      complaints.push(`The link's ${part} must be one of ${values.join(", ")}.`);
    return value ? { [part]: value } : {};
  };
  const name = parameters.get("level");
  return {
    level: name === null ? undefined : { name, revision: parameters.get("revision") ?? undefined },
    run: /^#run=(.*)$/.exec(hash)?.[1],
    world: /^#world=(.*)$/.exec(hash)?.[1],
    served: parameters.has("served"),
    recipe: given.length > 0 ? recipe : undefined,
    settings: { ...oneOf("quality", QUALITIES), ...oneOf("view", VIEWS) },
    complaint: complaints[0],
  };
}

/** The address of this page with that query. With none, it is the title screen's. */
export function linkTo(query: LinkQuery = {}): string {
  const url = new URL(location.href);
  url.hash = "";
  url.search = new URLSearchParams(query).toString();
  return url.href;
}

/** The query that opens a run's world afresh here, if there is one. */
export function queryFor({ game, origin }: Run): LinkQuery | undefined {
  return origin.servedPath === undefined ? queryOf(game) : { served: "" };
}
