import type { MetaCommand } from "../intent.ts";
import { saveNameIn } from "../save-name.ts";
import { type GrammarEntry, help } from "./entry.ts";

function meta(name: MetaCommand, patterns: readonly string[], meaning: string): GrammarEntry {
  return { patterns, mean: () => ({ type: "meta", name }), help: help(name, meaning) };
}

export const GAME_GRAMMAR: readonly GrammarEntry[] = [
  meta(
    "goal",
    ["goal|quest|objective", "why am i here", "what am i doing here?", "what is the|my goal|quest"],
    "recall what you are here for",
  ),
  meta(
    "hint",
    [
      "hint|hints|clue|stuck|think",
      "what do|should|can i do now|next?",
      "what next|now",
      "now what",
      "i am stuck|lost",
      "i'm stuck|lost",
      "help me",
    ],
    "get a nudge; ask again for the step itself",
  ),
  meta("score", ["score|points", "full score"], "see what your points are for"),
  meta("map", ["map|m"], "see the rooms that you have explored (m)"),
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
    patterns: ["help|commands|instructions|verbs|about", "help with|on|about? {text}"],
    mean: ({ text }) => ({ type: "help", topic: text }),
    help: help("help", "show this list, or the part about one word (?)", "help take"),
  },
  { patterns: ["yes|y|ok|okay|sure|yeah"], mean: () => ({ type: "yes" }) },
  { patterns: ["no|nope|cancel"], mean: () => ({ type: "no" }) },
];
