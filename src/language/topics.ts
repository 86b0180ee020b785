import { type Actor, Adventurer } from "../world/actor.ts";
import { RoomList } from "../world/atlas.ts";
import { allTransitions, type Machine, type Trigger } from "../world/machine.ts";
import type { Thing } from "../world/thing.ts";
import { cachedBy } from "./cached.ts";
import { strangersFirst } from "./company.ts";
import { compassBearing } from "./directions.ts";
import { act, likeliest, type ParsedIntent, remark, SENSE, senseOf } from "./intent.ts";
import { subject } from "./names.ts";
import { FIT, fitOf, type Referent, wordsOf } from "./referent.ts";
import { type ParserScope, roomReferent } from "./scope.ts";
import { onEntities } from "./verbs/entry.ts";
import { isFormOf, significant, tokenise, type Words } from "./words.ts";

/** The topic of a question about something that the one asked has no word for. */
export const ANY_TOPIC = "anything";
/** What leads up to a password: "the magic word is". */
export const ANNOUNCING = /^(?:is it |(?:the |your )?(?:magic |secret )?(?:word|password|answer) (?:is )?)/;

/** The words that an entity's machine attends to, in any of its states. */
export function wordsKnownTo(
  { spec: { machine } }: Thing | Actor,
  trigger: "hear" | "ask",
): readonly string[] {
  return machine ? vocabularyOf(machine)[trigger] : [];
}

const vocabularyOf = cachedBy((machine: Machine) => {
  const wordsOn = (trigger: Trigger): string[] => [
    ...new Set(allTransitions(machine).flatMap(({ on, words = [] }) => (on === trigger ? words : []))),
  ];
  return { hear: wordsOn("hear"), ask: wordsOn("ask") };
});

function spells(known: string, words: Words): boolean {
  return significant(tokenise(known)).join(" ") === significant(words).join(" ");
}

/** The word that something here listens for, if these words are it. */
export function passwordIn(scope: ParserScope, words: Words): string | undefined {
  const announced = words.join(" ").replace(ANNOUNCING, "").split(" ");
  for (const entity of scope.entities) {
    const password = wordsKnownTo(entity, "hear").find(
      (known) => spells(known, words) || spells(known, announced),
    );
    if (password !== undefined) return password;
  }
  return undefined;
}

export function topicIn(scope: ParserScope, listener: Thing | Actor, words: Words): string {
  const known = wordsKnownTo(listener, "ask");
  const phrase = significant(words);
  // Asking about a thing in sight is asking about any of its names.
  const named = scope.nearby.filter((referent) => fitOf(referent, phrase) >= FIT.noun).flatMap(wordsOf);
  const clues = [...phrase.toReversed(), ...named];
  const hinted = clues.flatMap((clue) => known.filter((word) => word === clue || isFormOf(clue, word)));
  return known.find((word) => spells(word, words)) ?? hinted[0] ?? ANY_TOPIC;
}

/** Whoever here has something to say about these words. */
export function knowerOf(scope: ParserScope, words: Words): Referent | undefined {
  return scope.company
    .toSorted(strangersFirst(scope))
    .find(({ entity }) => entity && topicIn(scope, entity, words) !== ANY_TOPIC);
}

/** One who has nothing else to say about a place can still point to it. */
export function pointingTo(
  scope: ParserScope,
  listener: Thing | Actor,
  words: Words,
): ParsedIntent | undefined {
  const { state } = scope;
  const isLocal = state.world.atlas instanceof RoomList && wordsKnownTo(listener, "ask").length > 0;
  const asking = act({ verb: "ask", target: listener.id, word: topicIn(scope, listener, words) });
  if (!isLocal || senseOf(scope, asking) === SENSE.sound) return undefined;
  const said = ` ${significant(words).join(" ")} `;
  const place = [...state.world.rooms()]
    .map((room) => roomReferent(state, room))
    .find(({ names }) => names.some((name) => said.includes(` ${name.join(" ")} `)));
  const bearing = place && compassBearing(state, place.id);
  return place && bearing
    ? remark(`${subject(state, listener.id).does("point")} ${bearing}, toward ${place.title}.`)
    : undefined;
}

/** Words that ask what is to be done, and the topics under which a character may know. */
const ADVICE = /\b(do|next|now|help|hint|stuck|ideas?|goal|way|go)\b/;
const ADVICE_TOPICS = ["help", "hint", "quest"];

/** Any words put to someone: a question about whatever they name, or else a wish to hear what they have to say. */
export function askAbout(scope: ParserScope, listener: Referent, words: Words): ParsedIntent {
  const { entity } = listener;
  if (!entity) return onEntities([listener], (target) => ({ verb: "talk", target }));
  const pointing = pointingTo(scope, entity, words);
  if (pointing) return pointing;
  const named = topicIn(scope, entity, words);
  const isForAdvice = named === ANY_TOPIC && ADVICE.test(words.join(" "));
  // A guide's own advice is better than a word about the quest.
  const word = isForAdvice && entity instanceof Adventurer ? topicIn(scope, entity, ADVICE_TOPICS) : named;
  const isSmallTalk = word === ANY_TOPIC && (isForAdvice || words.includes("you"));
  const asking = { verb: "ask", target: entity.id, word } as const;
  const talking = { verb: "talk", target: entity.id } as const;
  return likeliest(scope, isSmallTalk ? [talking, asking] : [asking, talking]) ?? act(asking);
}
