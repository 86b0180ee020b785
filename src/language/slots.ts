import { isCarriedBy } from "../rules/reach.ts";
import { Actor } from "../world/actor.ts";
import { Item } from "../world/thing.ts";
import type { Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";

/** A kind of gap in a pattern that a noun phrase fills. */
export interface NounSlot {
  /** Which part of the meaning it gives. */
  readonly role: "item" | "target";
  /** How to ask for it: "Take what?" */
  readonly asks: "what" | "whom" | "where";
  readonly candidates: (scope: ParserScope) => readonly Referent[];
  /** Those that suit it. They settle a tie, and completion offers them. */
  readonly likely: (scope: ParserScope) => readonly Referent[];
  /** It takes a list, and `all` means the likely ones. */
  readonly many?: boolean;
  /** It is for something that is not yet in hand. */
  readonly isForTaking?: boolean;
  /** When it is left out and only one is likely, that one is meant. */
  readonly guesses?: boolean;
  /** The reply when a phrase names none of the candidates. */
  readonly absent?: string;
  /** The reply when it is left to the parser, and nothing is likely. */
  readonly lacking?: string;
  /** A direction could have stood here, so a stray word is more likely a slip for one than a thing. */
  readonly nearWay?: boolean;
}

/** Completion looks no further back than this, however much has been explored. */
const RECENT_PLACES = 500;

const nearby = (scope: ParserScope): readonly Referent[] => scope.nearby;
const company = (scope: ParserScope): readonly Referent[] => scope.company;

function inSight(scope: ParserScope): Referent[] {
  return scope.nearby.filter(({ entity }) => entity !== scope.state.player);
}

function loose({ nearby, state }: ParserScope): Referent[] {
  const actors = nearby.filter(({ entity }) => entity instanceof Actor);
  const isCarried = (id: string): boolean => actors.some((actor) => isCarriedBy(state, id, actor.id));
  return nearby.filter(({ entity }) => entity instanceof Item && !isCarried(entity.id));
}

function begunWholes(scope: ParserScope): Referent[] {
  const inView = new Set(scope.entities.map(({ id }) => id));
  return scope.wholes.filter(
    ({ entity }) => entity instanceof Item && entity.parts.some((part) => inView.has(part)),
  );
}

export const SLOTS = {
  thing: { role: "target", asks: "what", candidates: nearby, likely: inSight },
  things: {
    role: "target",
    asks: "what",
    candidates: nearby,
    likely: (scope) => inSight(scope).filter(({ entity }) => entity),
    many: true,
  },
  route: { role: "target", asks: "where", candidates: nearby, likely: () => [], nearWay: true },
  loose: {
    role: "item",
    asks: "what",
    candidates: nearby,
    likely: loose,
    isForTaking: true,
    many: true,
    lacking: "There is nothing here to take.",
  },
  /** Whatever another holds, or a container. */
  kept: {
    role: "item",
    asks: "what",
    candidates: nearby,
    likely: (scope) => scope.nearby.filter((one) => one.entity instanceof Item && !scope.holds(one)),
    isForTaking: true,
    many: true,
    lacking: "There is nothing there to take.",
  },
  held: {
    role: "item",
    asks: "what",
    candidates: nearby,
    likely: (scope) => scope.held.filter(({ id }) => !scope.state.worn.get(id)),
    many: true,
    lacking: "You are empty-handed.",
  },
  tool: { role: "item", asks: "what", candidates: nearby, likely: (scope) => scope.held },
  someone: { role: "target", asks: "whom", candidates: nearby, likely: company, guesses: true },
  /** No more than the actors, for where it stands right beside another noun. */
  recipient: {
    role: "target",
    asks: "whom",
    candidates: company,
    likely: company,
    absent: "There is nobody of that name here.",
  },
  whole: {
    role: "target",
    asks: "what",
    candidates: (scope) => [...scope.wholes, ...scope.nearby],
    likely: begunWholes,
    lacking: "You have no pieces to put together.",
    guesses: true,
  },
  fellow: {
    role: "target",
    asks: "whom",
    candidates: (scope) => [
      ...scope.fellows,
      ...scope.company.filter(({ id }) => !scope.state.joined.get(id)),
    ],
    likely: (scope) => scope.fellows.filter(({ id }) => id !== scope.state.player.id),
    guesses: true,
    lacking: "Nobody has joined you, so there is nobody else to be.",
    absent: "Nobody of that name has joined you.",
  },
  place: {
    role: "target",
    asks: "where",
    candidates: (scope) => scope.places,
    likely: (scope) => scope.latestPlaces(RECENT_PLACES),
    absent:
      "You don't know the way there yet. You can go to any room that you have been in, or to a thing there.",
  },
} as const satisfies Record<string, NounSlot>;
