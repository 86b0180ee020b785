import { beamsIn } from "../../rules/mechanisms.ts";
import { tryTurn } from "../../rules/play.ts";
import { Character } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import { outOfEarshot } from "../absent.ts";
import { neighboursOf } from "../company.ts";
import { act, decline, type ParsedIntent } from "../intent.ts";
import { describeBeams } from "../mechanisms.ts";
import { FIT, fitOf } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import { entityReferent } from "../scope.ts";
import { exitsOf, wayNamed } from "../ways.ts";
import { significant } from "../words.ts";
import type { FilledSlots } from "./entry.ts";
import { askTheWay, goNextDoor, goOn, goToward, wayBehind, wayTold } from "./wayfinding.ts";

/** Following a beam, a sound, a track or a lane is going the way that it leads. */
export function followTrail(parts: FilledSlots): ParsedIntent {
  const { scope, text } = parts;
  const { state } = scope;
  const phrase = significant(text.split(" "));
  const exits = exitsOf(state, state.room);
  const go = (way: string): ParsedIntent => act({ verb: "go", way });
  const heading = phrase.map(wayNamed).find((way) => exits.some(({ word }) => word === way));
  if (heading) return go(heading);

  if (/\b(beam|light|ray)\b/.test(text)) {
    const span = beamsIn(state).find(({ room }) => room === state.room.id);
    if (!span) return decline("No beam crosses this room.");
    const way = /\b(back|backwards?|source)\b/.test(text) ? span.enters : span.leaves;
    return way && exits.some(({ word }) => word === way) ? go(way) : decline(describeBeams(state).join(" "));
  }

  if (/\b(scent|smell|nose)\b/.test(text)) {
    const way = scope.company.map(({ id }) => wayPointedBy(scope, id)).find(Boolean);
    return way ? go(way) : decline("Nobody here has a scent to follow.");
  }

  const [, goal] = / (?:to|towards?) (.+)/.exec(text) ?? [];
  if (goal) return goToNamed({ ...parts, text: goal });

  const isSound = /\b(sounds?|noise|voice|\w{3,}ing)\b/.test(text);
  const heard = neighboursOf(state).find(({ actor, sentence }) => {
    const maker = state.world.entity(actor);
    const isNamed = maker && fitOf(entityReferent(state, maker), phrase) >= FIT.noun;
    return isSound || isNamed || sentence.includes(` ${phrase.at(-1)}`);
  });
  const toward = heard && exits.find(({ to }) => to === state.roomOf(heard.actor));
  if (toward) return go(toward.word);
  if (isSound) return decline("You listen, but there is no sound to follow.");

  const rounds = state.world.spec.actors.flatMap((one) => (one instanceof Character && one.spec.round) || []);
  const trodden = exits.filter(({ to }) =>
    rounds.some((room, beat) => room === to && rounds.at(beat - 1) === state.room.id),
  );
  const onward = trodden.find(({ word }) => word !== wayBehind(scope)) ?? trodden[0];
  if (onward && /\b(tracks?|footprints|trail)\b/.test(text)) return go(onward.word);

  const told = wayTold(scope, phrase);
  if (told) return goToward(scope, told);
  if (/\b(street|road|lane|path|track|trail|passage|corridor|tunnel)\b/.test(text)) return goOn(parts);
  const away = outOfEarshot(scope, phrase, true);
  return away ? decline(away) : askTheWay(scope);
}

/** The way that someone would point if they were spoken to. */
export function wayPointedBy({ state }: ParserScope, target: Id): string | undefined {
  const { events } = tryTurn(state, { verb: "talk", target });
  return events
    .map((event) => (event.type === "told" && event.source === target ? event.way : undefined))
    .find(Boolean);
}

function goToNamed(parts: FilledSlots): ParsedIntent {
  const phrase = significant(parts.text.split(" "));
  const known = parts.scope.places.find((place) => fitOf(place, phrase) >= FIT.noun);
  return known ? { type: "travel", room: known.id } : goNextDoor(parts);
}
