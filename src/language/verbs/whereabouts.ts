import { nextOnRound } from "../../rules/mechanisms.ts";
import { Actor, Adventurer, Character } from "../../world/actor.ts";
import { outOfEarshot } from "../absent.ts";
import { isFollower } from "../company.ts";
import { decline, type ParsedIntent, remark } from "../intent.ts";
import { subject, the } from "../names.ts";
import { FIT, fitOf, type Referent } from "../referent.ts";
import { entityReferent, type ParserScope } from "../scope.ts";
import { askAbout, knowerOf } from "../topics.ts";
import { significant, type Words } from "../words.ts";
import type { FilledSlots } from "./entry.ts";
import { goNextDoor } from "./wayfinding.ts";

/** Answers "where is" and "what is" from what the player knows, or else puts the question to someone who might. */
export function wonderAloud(parts: FilledSlots): ParsedIntent {
  const { scope, text } = parts;
  const phrase = significant(text.split(" "));
  const fits = (referent: Referent): boolean => fitOf(referent, phrase) >= FIT.noun;
  const seen = scope.nearby.find(fits);
  if (seen && scope.holds(seen)) return remark(`You are carrying ${seen.title}.`);
  const knower = knowerOf(scope, phrase);
  if (
    knower &&
    (!seen || scope.state.place.get(seen.id) === knower.id) &&
    !isFollower(scope.state, knower.id) &&
    !(knower.entity instanceof Adventurer)
  )
    return askAbout(scope, knower, phrase);
  if (seen?.entity instanceof Actor)
    return remark(`${subject(scope.state, seen.id).does("are")} right here.`);
  if (seen) return remark(`Look no further: ${seen.title} can be seen from here.`);
  const known = scope.places.find(fits);
  const round = !known && parts.verb === "where" && tellRound(scope, phrase);
  if (round) return round;
  const local =
    knower ?? scope.company.find(({ entity }) => entity?.spec.machine && !(entity instanceof Adventurer));
  if (!known && local)
    return askAbout(scope, local, /^(who|what)$/.test(parts.verb) ? phrase : ["way", ...phrase]);
  if (!known) return guessWhere(parts, phrase);
  const room = the(scope.state, known.id);
  return remark(`You can "go to ${known.title}"${known.title === room ? "" : `, in ${room}`}.`);
}

/** One who walks a round is known by any room of it that the player has been in. */
function tellRound({ state }: ParserScope, phrase: Words): ParsedIntent | undefined {
  for (const actor of state.world.spec.actors) {
    const round = (actor instanceof Character && nextOnRound(state, actor) && actor.spec.round) || [];
    const room = round.find((id) => state.visited.get(id));
    if (room && fitOf(entityReferent(state, actor), phrase) >= FIT.noun)
      return remark(
        `${subject(state, actor.id).does("walk")} a round through ${the(state, room)}. See the "map".`,
      );
  }
  return undefined;
}

/** What is in no known room may lie just next door. */
function guessWhere(parts: FilledSlots, phrase: Words): ParsedIntent {
  const { scope } = parts;
  const step = goNextDoor(parts);
  if (step.type === "act" && step.command.verb === "go") return remark(`Try going ${step.command.way}.`);
  return decline(
    outOfEarshot(scope, phrase) ?? 'You don\'t know. You could "ask SOMEONE about" it, or try "hint".',
  );
}
