import type { EntitySpec } from "../../world/entity.ts";
import type { Colour, Look, Mark } from "../../world/kit.ts";
import type { Id, Responses } from "../../world/script.ts";
import type { ProseEntry } from "../level/script-schema.ts";
import { listed, type OneOrMore } from "../level/shapes.ts";
import { entriesOf, type Table } from "../level/table.ts";
import { fold } from "../names.ts";
import { buildProse } from "./conditions.ts";
import type { Site } from "./site.ts";

export interface Named {
  readonly name?: string;
  readonly article?: string;
  readonly aliases?: OneOrMore<string>;
  readonly description?: ProseEntry;
  readonly presence?: ProseEntry;
  readonly responses?: Table<ProseEntry>;
}

export interface Tinted {
  readonly colour?: Colour;
  readonly marks?: OneOrMore<Mark>;
}

const LEADING_ARTICLE = /^(an?|some|the)\s+(?=\S)/i;

export function hasArticle(name: string): boolean {
  return LEADING_ARTICLE.test(name);
}

/** "old-mill" and "OldMill" become "old mill" and "Old Mill". */
export function spaced(id: Id): string {
  return (
    id
      .replace(/(\p{Ll})([\p{Lu}\d])/gu, "$1 $2")
      .replace(/[-_\s]+/g, " ")
      .trim() || id
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function isCapitalised(name: string): boolean {
  return !/^\p{Ll}/u.test(name);
}

export function buildResponses({ responses }: Pick<Named, "responses">, site: Site): Responses | undefined {
  const built = entriesOf(responses).map(([verbs, text]) => [
    verbs,
    buildProse(text, site.at("responses", verbs)),
  ]);
  return responses && Object.fromEntries(built);
}

/** What things and actors have in common. A name may bring its own article: "some flour". */
export function buildNaming(id: Id, entry: Named, site: Site): EntitySpec {
  const written = entry.name ?? spaced(id);
  const leading = entry.article === undefined ? LEADING_ARTICLE.exec(written) : null;
  return {
    id,
    name: written.slice(leading?.[0].length),
    article: entry.article ?? leading?.[1],
    aliases: [...new Set([id, spaced(id), ...listed(entry.aliases)].map(fold))],
    description: buildProse(entry.description, site.at("description")),
    presence: buildProse(entry.presence, site.at("presence")),
    responses: buildResponses(entry, site),
  };
}

/** What the author says of its look comes before what was `inferred` from its words. */
export function buildLook<Model extends string>(
  model: Model | undefined,
  { colour, marks }: Tinted,
  inferred?: Look<Model>,
): Look<Model> | undefined {
  const base = model === undefined ? inferred : { model };
  return base && { ...base, ...(colour && { colour }), ...(marks && { marks: listed(marks) }) };
}
