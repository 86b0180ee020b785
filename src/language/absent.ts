import { Character } from "../world/actor.ts";
import { capitalised } from "../world/wording.ts";
import { the } from "./names.ts";
import { FIT, fitOf } from "./referent.ts";
import { entityReferent, type ParserScope } from "./scope.ts";
import { significant, type Words } from "./words.ts";

/** What to say of a companion, or anyone else with a name of their own, who is named and is somewhere else.
 * Where the words can only be for a person, any name will do for one who is in a known room. */
export function outOfEarshot(scope: ParserScope, words: Words, isPerson = false): string | undefined {
  const { state } = scope;
  const phrase = significant(words);
  const away = state.world.spec.actors.find((actor) => {
    const isJoined = state.joined.get(actor.id);
    const haunts = [
      state.roomOf(actor.id) ?? "",
      ...((actor instanceof Character && actor.spec.round) || []),
    ];
    const isKnown = isJoined || (isPerson && haunts.some((room) => state.visited.get(room)));
    if (scope.entities.includes(actor) || (!isKnown && actor.spec.article !== "")) return false;
    return fitOf(entityReferent(state, actor), phrase) >= (isKnown ? FIT.noun : FIT.name);
  });
  if (!away) return undefined;
  const name = the(state, away.id);
  if (state.joined.get(away.id))
    return capitalised(
      `${name} is not here. You can "call ${name}", "go to ${name}", or "switch to ${name}".`,
    );
  const isFound = scope.places.some(({ sight }) => sight === away);
  const advice = isFound ? `You can "go to ${name}".` : "You will have to look about.";
  return capitalised(`${name} is not within earshot. ${advice}`);
}
