import { choose } from "../../rules/conditions.ts";
import { findKnownRoute } from "../../rules/route.ts";
import { isCompass, turned } from "../../world/direction.ts";
import { CROSSING_TIDES } from "../../world/kit.ts";
import type { Passage } from "../../world/room.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { describeEntity } from "../description.ts";
import { describeWay, offerExits } from "../exits.ts";
import { act, answer, decline, PASS, type ParsedIntent, remark, SENSE, senseOf } from "../intent.ts";
import { the } from "../names.ts";
import { FIT, fitOf, type Referent, wordsOf } from "../referent.ts";
import { type ParserScope, roomReferent } from "../scope.ts";
import { SLOTS } from "../slots.ts";
import { passageSpelled, WILDCARD } from "../vocabulary.ts";
import { exitsOf, RELATIVE_WAYS, wayNamed } from "../ways.ts";
import { significant, tokenise, type Words } from "../words.ts";
import type { FilledSlots } from "./entry.ts";

/** Words that worlds use for going in and out. */
const KIN = new Map([
  ["in", ["enter"]],
  ["out", ["exit", "leave"]],
]);

/** A direction with left, right and the like turned into a point of the compass. */
export function absolute({ situation }: ParserScope, way: string): string {
  const quarters = RELATIVE_WAYS.get(way);
  return quarters === undefined ? way : turned(situation.facing, quarters);
}

function wayBack({ state, situation }: ParserScope): string | undefined {
  return exitsOf(state, state.room).find(({ to }) => to === situation.cameFrom)?.word;
}

/** The room's own word for a direction comes first, then what it means here, then the room's wildcard. */
export function goToward(scope: ParserScope, direction: string): ParsedIntent {
  const { room } = scope.state;
  const own = (way: string): string | undefined =>
    room.passages.find(({ word }) => wayNamed(word) === way || KIN.get(way)?.includes(word))?.word;
  const meant = (direction === "back" ? wayBack(scope) : undefined) ?? absolute(scope, direction);
  // A chute in the south wall goes down, but it lies to the south.
  const mouth = exitsOf(scope.state, room).find(({ side, mouth }) => side === meant && mouth)?.word;
  const wildcard = room.passagesFor(WILDCARD)[0]?.word;
  return act({ verb: "go", way: own(direction) ?? own(meant) ?? wildcard ?? mouth ?? meant });
}

/** The way through a door, or along a passage that has a name. */
export function wayThrough({ state }: ParserScope, { kind, id, entity }: Referent): string | undefined {
  if (kind === "way") return id;
  return entity instanceof Door ? state.room.passages.find(({ door }) => door === id)?.word : undefined;
}

/** The exit that a building or a bridge in the description stands for. */
function wayBy({ scope, target, verb }: FilledSlots, mayGoIn = verb !== "cross"): string | undefined {
  const { state } = scope;
  const { entity } = target;
  if (entity && !(entity instanceof Fixture && !entity.spec.container)) return undefined;
  const nouns = target.names.flatMap((name) => name.slice(-1));
  const exits = exitsOf(state, state.room);
  const isNamedFor = ({ to }: Passage): boolean =>
    state.world.isRoom(to) && tokenise(state.world.room(to).name).some((word) => nouns.includes(word));
  const namesakes = exits.filter(isNamedFor);
  const spelled = [verb, ...nouns]
    .map((word) => passageSpelled(state.room, [word]))
    .find((word) => word !== undefined);
  const inward = mayGoIn ? exits.find(({ word }) => wayNamed(word) === "in") : undefined;
  // A bridge has two ends, and the far one is the one not come from.
  const behind = wayBehind(scope);
  const onward = verb === "cross" ? exits.filter(({ word }) => word !== behind) : [];
  const isOneRoom = new Set(namesakes.map(({ to }) => to)).size === 1;
  return (
    spelled ?? (isOneRoom ? namesakes[0] : (inward ?? (onward.length === 1 ? onward[0] : undefined)))?.word
  );
}

export function wayBehind(scope: ParserScope): string {
  return wayBack(scope) ?? absolute(scope, "back");
}

export function goThrough(parts: FilledSlots, mayGoIn?: boolean): ParsedIntent {
  const { scope, target, verb } = parts;
  const way =
    wayThrough(scope, target) ?? (/^(move|climb|ride)$/.test(verb) ? undefined : wayBy(parts, mayGoIn));
  if (way !== undefined) return act({ verb: "go", way });
  // "Move the desk" has nothing to do with walking.
  if (verb === "move") return decline(`Moving ${target.title} would get you nowhere.`);
  return decline([`There is no way on by ${target.title}.`, offerExits(scope.state) ?? ""].join(" ").trim());
}

/** Going up the lane is not going into the hut beside it. */
export function goAlong(parts: FilledSlots): ParsedIntent {
  const intent = goThrough(parts, false);
  const road = wordsOf(parts.target).find((word) => /^(street|road|lane|path|track)$/.test(word));
  if (intent.type !== "decline" || road === undefined) return intent;
  const { state } = parts.scope;
  const labelled = exitsOf(state, state.room).find(({ label = "" }) => tokenise(label).includes(road));
  const way = labelled?.word ?? wayTold(parts.scope, [road]);
  return way ? act({ verb: "go", way }) : goOn(parts);
}

/** A door is a way to go, whatever the verb. */
export function cross({ scope, target, way }: FilledSlots): ParsedIntent {
  const crossings = scope.nearby
    .filter(({ entity }) => entity instanceof Door && (entity.spec.look?.model ?? "") in CROSSING_TIDES)
    .map((one) => wayThrough(scope, one));
  const unnamed = crossings.find((one) => one !== wayBehind(scope)) ?? crossings[0];
  const through = target.entity === scope.state.player ? unnamed : target.entity && wayThrough(scope, target);
  if (through === undefined) return PASS;
  return isCompass(way) ? goToward(scope, way) : act({ verb: "go", way: through });
}

/** The one exit in the clause, or else the sentence, of the room's text that has these words: "The gardens are north." */
export function wayTold({ state }: ParserScope, phrase: Words): string | undefined {
  const { room } = state;
  const text = choose(state, room.spec.description, room.id) ?? "";
  return [/[.,] /, ". "]
    .map((parting) => {
      const told = text
        .split(parting)
        .map(tokenise)
        .find((part) => phrase.every((word) => part.includes(word)));
      return exitsOf(state, room).filter(({ word }) => isCompass(word) && told?.includes(word));
    })
    .find(({ length }) => length === 1)?.[0]?.word;
}

/** A signpost, or anyone's directions, may name the next room before the player has been there. */
export function goNextDoor({ scope, text }: FilledSlots): ParsedIntent {
  const { state } = scope;
  const phrase = significant(text.split(" "));
  const fitsOf = (some: readonly Referent[]): number =>
    some.reduce<number>((best, one) => Math.max(best, fitOf(one, phrase)), FIT.none);
  const isThing = fitsOf(scope.nearby.filter(({ entity }) => entity)) > FIT.none;
  const least = !isThing && scope.isInProse(phrase) ? FIT.adjective : FIT.alias;
  const isNamed = ({ to, kind }: Passage): boolean =>
    state.world.isRoom(to) &&
    !state.visited.get(to) &&
    (kind !== "threshold" || least < FIT.alias) &&
    fitsOf([roomReferent(state, state.world.room(to))]) >= least;
  const [named, another] = exitsOf(state, state.room).filter(isNamed);
  const way = named && !another ? named.word : isThing ? undefined : wayTold(scope, phrase);
  // A room's own name counts for more than that of a thing that was seen, or of the way that leads to it.
  const rivals = (): Referent[] =>
    scope.places.filter(
      ({ sight, id, title }) => !named || !(sight || (id === state.room.id && title === named.label)),
    );
  const known = way !== undefined && fitsOf(rivals()) >= FIT.noun;
  return way === undefined || known ? decline(SLOTS.place.absent) : act({ verb: "go", way });
}

export function leave({ scope }: FilledSlots): ParsedIntent {
  const out = goToward(scope, "out");
  const [only, another] = exitsOf(scope.state, scope.state.room);
  return only && !another && senseOf(scope, out) < SENSE.thwarted ? act({ verb: "go", way: only.word }) : out;
}

export function leaveRoom({ scope, text }: FilledSlots): ParsedIntent {
  const name = tokenise(scope.state.room.name);
  const isHere = significant(text.split(" ")).every((word) => [...name, "here", "place"].includes(word));
  const out = goToward(scope, "out");
  if (!isHere) return askTheWay(scope);
  return senseOf(scope, out) >= SENSE.thwarted ? out : goToward(scope, "back");
}

export function climb({ scope }: FilledSlots): ParsedIntent {
  const { state } = scope;
  const only = exitsOf(state, state.room).filter(({ kind }) => kind === "stairs");
  return goToward(scope, only.length === 1 ? (only[0]?.word ?? "up") : "up");
}

export function face({ scope, way }: FilledSlots): ParsedIntent {
  const facing = absolute(scope, way);
  return isCompass(facing) ? { type: "face", facing } : remark(describeWay(scope.state, facing));
}

/** Onward is straight ahead, or else the one way that is not the way back. */
export function goOn({ scope }: FilledSlots): ParsedIntent {
  if (scope.isOrder) return act({ verb: "follow", target: scope.state.player.id });
  const onward = exitsOf(scope.state, scope.state.room).filter(({ word }) => word !== wayBehind(scope));
  const way = onward.length === 1 ? onward[0] : onward.find(({ word }) => word === scope.situation.facing);
  return way ? act({ verb: "go", way: way.word }) : askTheWay(scope);
}

export function askTheWay({ state }: ParserScope): ParsedIntent {
  return decline(offerExits(state) ?? "There is no way on that you can see.");
}

export function approach(parts: FilledSlots): ParsedIntent {
  const way = parts.target.kind === "way" ? undefined : wayBy(parts);
  return way === undefined
    ? remark(`You are as near to ${parts.target.title} as you need be.`)
    : act({ verb: "go", way });
}

export function travel({ scope, target, verb }: FilledSlots): ParsedIntent {
  const namesakes = scope.places.filter(({ title }) => title === target.title);
  const { room } = scope.state;
  // Rooms may share a name, and then it is another that is meant. A thing that is here needs no journey.
  const isRoomName = target.title === the(scope.state, target.id);
  if (!isRoomName && namesakes.some(({ id }) => id === room.id))
    return verb === "visit" && target.sight && target.id === room.id
      ? answer(describeEntity(scope.state, target.sight.id))
      : { type: "travel", room: room.id };
  const others = namesakes.map(({ id }) => id).filter((id) => id !== room.id);
  return { type: "travel", room: findKnownRoute(scope.state, others)?.goal ?? target.id };
}
