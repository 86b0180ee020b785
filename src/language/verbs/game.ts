import { INTERJECTIONS } from "../chatter.ts";
import { type MetaCommand, remark } from "../intent.ts";
import { saveNameIn } from "../save-name.ts";
import { type GrammarEntry, help } from "./entry.ts";

function meta(name: MetaCommand, patterns: readonly string[], meaning: string): GrammarEntry {
  return { patterns, mean: () => ({ type: "meta", name }), help: help(name, meaning) };
}

export const GAME_GRAMMAR: readonly GrammarEntry[] = [
  meta(
    "goal",
    [
      "goal|quest|objective",
      "why am i here",
      "tell me the|my|our goal|quest|objective",
      "what am i doing here?",
      "what is the|my|our goal|quest|objective|task|mission|aim",
      "what am|are i|we looking for",
      "what am|are i|we supposed|meant to do",
      "what is|else left|missing",
      "what else? do i|we still? need",
      "how many pieces {text}",
      "how do i|we win",
      "what is going on",
    ],
    "recall what you are here for",
  ),
  meta(
    "hint",
    ["hint|hints|clue|stuck", "any|another hint|hints|clue|clues", "give up"],
    "get a nudge; ask again for the step itself",
  ),
  {
    // A hint is counted, and may spoil a puzzle, so only thinking aloud spends none.
    patterns: [
      "what do|should|can|shall i|we do now|next?",
      "what to do now|next?",
      "what is next",
      "where do|should|shall i|we go now|next?",
      "where to? now|next",
      "where to",
      "where do|should i|we start|begin",
      "which way now|next?",
      "which way do|should|shall i|we go",
      "any ideas",
      "lost|confused|think",
      "don't know what|where to do|go",
      "what next|now",
      "now what",
      "help me",
    ],
    mean: () => ({ type: "meta", name: "advice" }),
  },
  meta(
    "score",
    [
      "score|points",
      "full score",
      "what is my|the|our score",
      "how am|are i|we doing",
      "how many points do? i|we? have?",
    ],
    "see what your points are for",
  ),
  meta("map", ["map|m", "where have i|we been"], "see the rooms that you have explored (m)"),
  meta("undo", ["undo"], "take back a line, as often as you like"),
  {
    patterns: ["again|g|repeat"],
    mean: () => ({ type: "again" }),
    help: help("again", "repeat the last command (g)"),
  },
  {
    patterns: ["oops|o {text}"],
    mean: ({ text }) => ({ type: "oops", correction: text }),
    help: help("oops WORD", "correct the word that was not understood", "oops lantern"),
  },
  { patterns: ["oops"], mean: () => remark('You can "undo" a move.') },
  meta("verbose", ["verbose|long"], "describe rooms in full on every visit"),
  meta("brief", ["brief|short|normal"], "describe rooms in full the first time only"),
  meta("transcript", ["transcript|script"], "get the story so far as text"),
  {
    patterns: ["save", "save {text}"],
    mean: ({ text }) => ({ type: "save", name: saveNameIn(text) }),
    help: help("save NAME", "keep the game, under a name if you like", "save cellar"),
  },
  {
    patterns: ["load|restore", "load|restore {text}"],
    mean: ({ text }) => ({ type: "load", name: saveNameIn(text) }),
    help: help("load NAME", "go back to a saved game (restore)", "load cellar"),
  },
  meta("restart", ["restart"], "begin this world again"),
  meta("quit", ["quit|q"], "stop playing (q)"),
  {
    patterns: [
      "help|commands|instructions|verbs|about",
      "help with|on|about? {text}",
      "how do i play",
      "how does this game? work",
      "what can i say|type",
      "what are my options",
    ],
    mean: ({ text }) => ({ type: "help", topic: text }),
    help: help("help", "show this list, or the part about one word (?)", "help take"),
  },
  { patterns: ["yes|y|ok|okay|sure|yeah"], mean: () => ({ type: "yes" }) },
  {
    patterns: ["no|nope|cancel", "never mind", "don't|dont {text}", INTERJECTIONS.join("|")],
    mean: () => ({ type: "no" }),
  },
];
