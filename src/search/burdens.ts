import { Character } from "../world/actor.ts";
import type { Trigger } from "../world/machine.ts";
import { BACK, canEverApply, FORCED, type Passage, type Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { containerOf, Item } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { ADJUSTING, type Relevance, type Use } from "./relevance.ts";
import { type Reaction, reactionsOf } from "./scripts.ts";

/** The player can always decline these. */
const OPTIONAL: readonly Trigger[] = ["use", "examine", "search", "talk", "ask", "show", "give"];
/** An item answers these just as well in the hand. */
const HARMLESS_IN_HAND: readonly Trigger[] = [...OPTIONAL, ...ADJUSTING, "signal"];

/** Whether a test is best passed, or best failed. */
type Wish = "true" | "false" | "either";

/**
 * The items that it might ever help to set down. For every other item that matters, any game that drops it can be
 * played no slower without, so the search never drops it.
 */
export function findBurdens(relevance: Relevance): Set<Id> {
  if (burdensOf(relevance).size === 0) return new Set();
  relevance.needHolders();
  return burdensOf(relevance);
}

function burdensOf(relevance: Relevance): Set<Id> {
  const { world, uses, potent } = relevance;
  const items = world.listed.filter((one) => one instanceof Item && relevance.has("thing", one.id));
  const wishes = wishesOf(relevance);
  const hasBags = world.listed.some(
    (one) =>
      containerOf(one) && (one instanceof Item || relevance.scripts.changing("place", one.id).length > 0),
  );
  const tested = new Set(
    uses.filter((use) => !isHarmless(world, use, wishes, hasBags)).map((use) => use.reading.id),
  );
  const isCrowded =
    world.adventurers.length > 1 ||
    items.length > (world.spec.carryLimit ?? items.length) ||
    relevance.has("everything") ||
    tested.has("$item") ||
    world.spec.actors.some(
      (one) => relevance.has("thing", one.id) && relevance.scripts.conductOf(one) === "roams",
    );
  const listeners = world.listed.filter(({ id }) => relevance.has("on hear", id));
  const isBurden = (item: Item): boolean =>
    tested.has(item.id) ||
    (item.spec.container !== undefined && items.some(({ id }) => tested.has(id))) ||
    (item.hasTag("light") && listeners.length > 1) ||
    reactionsOf(item).some(
      ({ transition }) =>
        transition.on === "hear" || (potent.has(transition) && !HARMLESS_IN_HAND.includes(transition.on)),
    );
  return new Set(items.filter((item) => isCrowded || isBurden(item as Item)).map(({ id }) => id));
}

function isHarmless(
  world: World,
  { reading, source }: Use,
  wishes: Map<object, Wish>,
  hasBags: boolean,
): boolean {
  const { of, by = "", isNegated } = reading;
  if (of !== "carried") return of !== "place";
  // It might be handed over in a bag.
  if (world.entity(by) instanceof Character) return !hasBags;
  const wish = source && wishes.get(source);
  const isByPlayer = by === "$actor" || by === "$player" || by === world.hero.id;
  return isByPlayer && (wish === "either" || wish === (isNegated ? "false" : "true"));
}

function wishesOf(relevance: Relevance): Map<object, Wish> {
  const { world, scripts } = relevance;
  const wishes = new Map<object, Wish>();
  // It comes the first time that the item is in hand, and stays.
  for (const award of world.awards) if (award.when && "has" in award.when) wishes.set(award, "true");
  const [only, ...others] = (world.spec.endings ?? []).filter(({ verdict }) => verdict !== "lost");
  if (only?.verdict === "won" && others.length === 0) wishes.set(only, "true");
  for (const reaction of scripts.reactions) {
    const wish = wishFor(relevance, reaction);
    if (wish) wishes.set(reaction.transition, wish);
  }
  const isMet = [...relevance.potent].some(({ on }) => on === "meet");
  const scripted = new Set([...relevance.potentScripts].map(({ self }) => self));
  /** It loses, or only shows a message and comes back. */
  const isInVain = (from: Room, passage: Passage): boolean => {
    const { to, door } = passage;
    if (!canEverApply(passage)) return true;
    if (door !== undefined || scripted.has(from.id)) return false;
    if (!world.isRoom(to)) return world.ending(to)?.verdict === "lost";
    const [back] = world.room(to).passagesFor(FORCED);
    const returns = back && !back.if && back.key === undefined && [BACK, from.id].includes(back.to);
    const isQuiet = !isMet && !scripted.has(to) && !from.words.includes(FORCED);
    return returns === true && isQuiet && !relevance.has("visited", to) && !relevance.has("visited", from.id);
  };
  for (const room of world.rooms()) {
    const risky = new Set([FORCED]);
    for (const passage of room.passages.toReversed()) {
      if (!risky.has(passage.word)) wishes.set(passage, "true");
      if (!isInVain(room, passage)) risky.add(passage.word);
    }
  }
  return wishes;
}

function wishFor({ potent }: Relevance, { owner, transition, among, state }: Reaction): Wish | undefined {
  if (transition.refuse !== undefined) return transition.on === "hear" ? undefined : "false";
  const shared = (state !== undefined && owner.spec.machine?.transitions) || [];
  const hidesAnother = [...among.slice(among.indexOf(transition) + 1), ...shared].some(
    (later) => later.on === transition.on && (potent.has(later) || (later.on === "give" && !later.refuse)),
  );
  if (hidesAnother || !OPTIONAL.includes(transition.on)) return undefined;
  return potent.has(transition) || transition.on === "give" ? "true" : "either";
}
