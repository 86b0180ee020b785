import { Item } from "../world/thing.ts";
import { GOING } from "./chatter.ts";
import { opensCommand } from "./forms.ts";
import { FIT, fitOf, keyOf, type Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { wayNamed } from "./ways.ts";
import { significant, type Words } from "./words.ts";

/** These follow "go" without being a second verb. */
const PARTICLES = new Set(["about", "on", "away", "through", "round", "around", "where"]);

type Errand = { journey?: Words; deed: Words };

function namesSomething(words: Words): (one: Referent) => boolean {
  return (one) => fitOf(one, significant(words)) >= FIT.plural;
}

/** "Take the cake to the smith", who is elsewhere, is picking it up, a journey, and then a gift. */
function deliveryIn(scope: ParserScope, words: Words): Errand | undefined {
  const to = words.indexOf("to");
  if (!/^(take|bring|carry|deliver)$/.test(words[0] ?? "") || to < 2) return undefined;
  const [typed, goal] = [words.slice(1, words[to - 1] === "back" ? to - 1 : to), words.slice(to + 1)];
  // The journey will change what "it" means, so the thing is named.
  const it = typed.join() === "it" ? scope.situation.pronouns?.get("it")?.[0] : undefined;
  const name = scope.nearby.find((one) => keyOf(one) === it)?.names[0] ?? typed;
  const load = scope.nearby.find(namesSomething(name));
  if (!load || goal.length === 0 || scope.nearby.some((one) => one.entity && namesSomething(goal)(one)))
    return undefined;
  // "Take the bun to see what happens" goes nowhere.
  if ((goal[0] === "see" || opensCommand(scope, goal[0] ?? "")) && !scope.places.some(namesSomething(goal)))
    return undefined;
  const journey = ["go", "to", ...goal];
  if (!(load.entity instanceof Item)) return scope.company.includes(load) ? { deed: journey } : undefined;
  const onward = scope.places.find(namesSomething(goal))?.sight ? ["give", ...name, "to", ...goal] : [];
  return scope.holds(load)
    ? { journey, deed: onward }
    : { journey: ["take", ...name], deed: [...journey, ".", ...onward] };
}

/**
 * "Go get the burner" is a journey to the burner, and then a deed. There is no journey for what is in sight,
 * or in no known place. Undefined for a sentence of any other form.
 */
export function errandIn(scope: ParserScope, words: Words): Errand | undefined {
  const said = words[0] === "fetch" || words[0] === "retrieve" ? ["go", ...words] : words;
  if (!GOING.includes(said[0] ?? "")) return deliveryIn(scope, words);
  const isBack = said[1] === "back";
  let at = isBack ? 2 : 1;
  if (said[at] === "and" || (isBack && said[at] === "to")) at++;
  const [typed = "", ...rest] = said.slice(at);
  const verb = typed === "for" && said[0] !== "head" ? "get" : typed === "see" ? "visit" : typed;
  const isVerb = opensCommand(scope, verb) && wayNamed(verb) === undefined && !PARTICLES.has(verb);
  if (!isVerb || [...scope.nearby, ...scope.places].some(namesSomething([typed, ...rest]))) return undefined;
  const deed = [verb, ...rest];
  if (verb === "find" || verb === "visit") return { deed };
  const endings = rest.map((_, from) => rest.slice(from));
  const goal = endings.find((ending) => [...scope.nearby, ...scope.places].some(namesSomething(ending)));
  if (
    goal &&
    !scope.nearby.some((one) => one.kind !== "detail" && namesSomething(goal)(one)) &&
    scope.places.some(namesSomething(goal))
  )
    return { journey: ["go", "to", ...goal], deed };
  return isBack ? undefined : { deed };
}
