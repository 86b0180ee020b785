import type { Offer } from "../../game/offer.ts";
import { offersAt } from "../../game/offers.ts";
import { assemblyOffers } from "../../game/surroundings.ts";
import { the } from "../../language/names.ts";
import { plain } from "../../language/text.ts";
import { tryTurn } from "../../rules/play.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";
import { Door } from "../../world/thing.ts";

/** These are so plainly what a player means that they never wait behind a menu. */
const PLAIN_VERBS = ["take", "open", "unlock"];

/** What `use` would do: the only offer, or else a menu of them. */
export function offersForUse(state: State, aimedAt: Id | undefined): Offer[] {
  if (state.ending) return [];
  const offers = aimedAt === undefined || isOpenDoor(state, aimedAt) ? [] : offersAt(state, aimedAt);
  const [best] = [...takingInVain(state, aimedAt), ...offers];
  if (best && "command" in best) return PLAIN_VERBS.includes(best.command.verb) ? [best] : offers;
  const assemblies = assemblyOffers(state);
  return assemblies.length > 0 ? assemblies : offers;
}

/** With full hands it is still offered, since the refusal says what to do. */
function takingInVain(state: State, target: Id | undefined): Offer[] {
  if (target === undefined || state.world.spec.carryLimit === undefined) return [];
  const command = { verb: "take", target } as const;
  const [event] = tryTurn(state, command).events;
  const isFull = event?.type === "refused" && event.reason === "hands-full";
  return isFull ? [{ label: plain(`Take ${the(state, target)}`), command }] : [];
}

/** One walks through an open door, and wants no prompt about it on the way. */
function isOpenDoor(state: State, id: Id): boolean {
  return state.world.entity(id) instanceof Door && state.open.get(id);
}
