import type { ACTIONS } from "../../rules/actions/index.ts";
import { CARRYING_WORDS } from "./carrying.ts";
import { COMPANY_WORDS } from "./company.ts";
import { CONVERSATION_WORDS } from "./conversation.ts";
import type { GrammarEntry } from "./entry.ts";
import { EVERYDAY_GRAMMAR } from "./everyday.ts";
import { GAME_GRAMMAR } from "./game.ts";
import { HANDLING_GRAMMAR, SWITCHING } from "./handling.ts";
import { LOOKING_GRAMMAR, LOOKING_WORDS } from "./looking.ts";
import { MOVING_GRAMMAR, MOVING_WORDS } from "./moving.ts";
import { OPENING_WORDS } from "./opening.ts";
import { TRAITS_WORDS } from "./traits.ts";
import { grammarOf, type WordsFor } from "./verb.ts";
import { WORKING_WORDS } from "./working.ts";

/** The words for every verb of the rules. Each file here has the verbs of its namesake in `rules/actions/`. */
export const VERB_WORDS: WordsFor<typeof ACTIONS> = {
  ...MOVING_WORDS,
  ...LOOKING_WORDS,
  ...CARRYING_WORDS,
  ...OPENING_WORDS,
  ...WORKING_WORDS,
  ...TRAITS_WORDS,
  ...CONVERSATION_WORDS,
  ...COMPANY_WORDS,
};

/** The one table behind the parser, the help and completion. Where patterns fit alike, the earlier wins. */
export const GRAMMAR: readonly { readonly title: string; readonly entries: readonly GrammarEntry[] }[] = [
  { title: "Moving", entries: MOVING_GRAMMAR },
  { title: "Looking", entries: LOOKING_GRAMMAR },
  { title: "Things", entries: grammarOf({ ...CARRYING_WORDS, ...OPENING_WORDS }) },
  { title: "Working things", entries: [...grammarOf(WORKING_WORDS), ...HANDLING_GRAMMAR] },
  { title: "Company", entries: grammarOf({ ...CONVERSATION_WORDS, ...COMPANY_WORDS }) },
  { title: "The game", entries: GAME_GRAMMAR },
  { title: "Everyday verbs", entries: [SWITCHING, ...EVERYDAY_GRAMMAR] },
];
