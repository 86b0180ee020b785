import { opensCommand } from "./forms.ts";
import { FIT, fitOf, type Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { GOING } from "./verbs/moving.ts";
import { wayNamed } from "./ways.ts";
import { significant, type Words } from "./words.ts";

/** These follow "go" without being a second verb. */
const PARTICLES = new Set(["about", "on", "away", "through", "round", "around"]);

/**
 * "Go get the burner" is a journey to the burner, and then a deed. There is no journey for what is in sight,
 * or in no known place. Undefined for a sentence of any other form.
 */
export function errandIn(scope: ParserScope, words: Words): { journey?: Words; deed: Words } | undefined {
  const said = words[0] === "fetch" || words[0] === "retrieve" ? ["go", ...words] : words;
  if (!GOING.includes(said[0] ?? "")) return undefined;
  const isBack = said[1] === "back";
  let at = isBack ? 2 : 1;
  if (said[at] === "and" || (isBack && said[at] === "to")) at++;
  const [typed = "", ...rest] = said.slice(at);
  const verb = typed === "for" ? "get" : typed;
  const isVerb = opensCommand(scope, verb) && wayNamed(verb) === undefined && !PARTICLES.has(verb);
  const namesSomething = (words: Words) => (one: Referent) => fitOf(one, significant(words)) >= FIT.plural;
  if (!isVerb || [...scope.nearby, ...scope.places].some(namesSomething([typed, ...rest]))) return undefined;
  const deed = [verb, ...rest];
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
