import { waysToApply } from "../language/applying.ts";
import { plain } from "../language/text.ts";
import { VERB_WORDS } from "../language/verbs/index.ts";
import { OFFER_RANKS, type Proposal } from "../language/verbs/verb.ts";
import { tryTurn } from "../rules/play.ts";
import { canSee, isCarriedBy, showsContents, visibleTo } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import type { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { containerOf, Item, Thing } from "../world/thing.ts";
import { capitalised } from "../world/wording.ts";
import type { Offer } from "./offer.ts";

const VERB_OFFERS = Object.values(VERB_WORDS).flatMap(({ offers }) => offers ?? []);

/** What the player carries, each bag followed by what can be seen in it. */
export function belongingsOf(state: State, holder: Id = state.player.id): Item[] {
  return state
    .itemsIn(holder)
    .flatMap((item) => [item, ...(showsContents(state, item) ? belongingsOf(state, item.id) : [])]);
}

/** What the crosshair may do with a thing or an actor, the best first. Each has been tried on the rules. */
export function offersAt(state: State, id: Id): Offer[] {
  const target = state.world.entity(id);
  if (!target || target === state.player || !canSee(state, state.player.id, id)) return [];
  const withItems = belongingsOf(state).flatMap((item) => proposalsBetween(state, item, target));
  // A table invites things to be put down, as a chest does not until it is asked.
  const isTable = containerOf(target)?.isSurface;
  return offersAmong(state, target, [
    ...withItems.filter(({ rank }) => rank === "awaited" || isTable),
    ...VERB_OFFERS.flatMap(({ aimed }) => aimed?.(state, target) ?? []),
  ]);
}

/** The verbs without a noun that the room or the world answers. */
export function actionOffers(state: State): Offer[] {
  const proposals = VERB_WORDS.use.offers?.aimed?.(state, state.player) ?? [];
  return offersAmong(state, state.player, proposals).filter((offer) => "command" in offer);
}

/** What the inventory panel may do with a carried item, the best first. */
export function offersWith(state: State, id: Id): Offer[] {
  const item = state.world.entity(id);
  if (!(item instanceof Item) || !isCarriedBy(state, id, state.player.id)) return [];
  const others = visibleTo(state, state.player.id).filter((one) => one !== item && one !== state.player);
  return offersAmong(state, item, [
    ...others.flatMap((target) => proposalsBetween(state, item, target)),
    ...VERB_OFFERS.flatMap(({ carried }) => carried?.(state, item) ?? []),
  ]);
}

function proposalsBetween(state: State, item: Item, target: Thing | Actor): Proposal[] {
  const verbs = waysToApply(state, state.player.id, item.id, target.id).map(({ verb }) => verb);
  // Where using the thing does the same, as with watering a flower, that is the better way to put it.
  const awaited = verbs.includes("use") ? (["use"] as const) : verbs;
  return VERB_OFFERS.flatMap(({ between }) => between?.(state, { item, target, awaited }) ?? []);
}

/** In order of rank, a look at the thing and the proposals that the rules accept: of any that read alike, one. */
function offersAmong(state: State, about: Thing | Actor, proposals: readonly Proposal[]): Offer[] {
  const offers = new Map<string, Offer>();
  for (const rank of OFFER_RANKS) {
    if (rank === "looking") offers.set(rank, examining(about));
    for (const { label: words, command } of proposals.filter((one) => one.rank === rank)) {
      const label = plain(capitalised(words));
      if (!offers.has(label) && tryTurn(state, command).accepted) offers.set(label, { label, command });
    }
  }
  return [...offers.values()];
}

function examining(entity: Thing | Actor): Offer {
  const verb = entity instanceof Thing && entity.spec.writing !== undefined ? "Read" : "Examine";
  return { label: plain(`${verb} ${entity.definiteName}`), examine: entity.id };
}
