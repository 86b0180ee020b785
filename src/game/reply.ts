import { type Paragraph, paragraph } from "../language/paragraph.ts";
import { plain } from "../language/text.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Compass } from "../world/direction.ts";
import type { Verdict } from "../world/quest.ts";
import type { Id } from "../world/script.ts";

/** Something that only the front end can do. */
export type Request =
  | { readonly type: "quit" | "restart" | "transcript" | "map" }
  | { readonly type: "save" | "load"; readonly name?: string }
  | { readonly type: "face"; readonly facing: Compass };

/** All that came of one input: a typed line, a step through a doorway, or a choice from a menu. */
export interface Reply {
  /** The line as typed, or the words that would have typed the deed. Null for the opening. */
  readonly input: string | null;
  readonly paragraphs: readonly Paragraph[];
  readonly events: readonly GameEvent[];
  /** Set when the game awaits an answer. Each choice is a line that gives one. */
  readonly question?: { readonly text: string; readonly choices: readonly string[] };
  readonly requests: readonly Request[];
  /** The state went back to an earlier one, with no events to say how. */
  readonly rewound: boolean;
}

export interface Status {
  readonly input: string | null;
  readonly text: string;
  readonly room: Id;
  readonly turn: number;
  readonly score: number;
  readonly maxScore: number;
  readonly inventory: readonly Id[];
  readonly ending: Verdict | null;
  readonly hash: string;
  /** The line, or some part of it, was not understood or not allowed. */
  readonly refused: boolean;
  /** The words that `exits` would list. */
  readonly exits: readonly string[];
  /** Lines that the game would accept now: any answers to its question, then all that it offers here. */
  readonly actions: readonly string[];
}

export function isRefusal(paragraphs: readonly Paragraph[]): boolean {
  return paragraphs.some(({ kind }) => kind === "refusal");
}

/** A reply in the making. `say` returns true and `refuse` false, for whether the input went well. */
export class ReplyBuilder {
  readonly paragraphs: Paragraph[] = [];
  readonly events: GameEvent[] = [];
  readonly requests: Request[] = [];
  question: Reply["question"];
  rewound = false;

  constructor(private readonly input: string | null) {}

  say(...paragraphs: Paragraph[]): true {
    this.paragraphs.push(...paragraphs);
    return true;
  }

  refuse(text: string): false {
    this.say(paragraph("refusal", text));
    return false;
  }

  ask(text: string, choices: readonly string[]): void {
    const asking = paragraph("question", text);
    this.say(asking);
    this.question = { text: asking.text, choices: choices.map(plain) };
  }

  /** Says which of several things a paragraph is about, unless it says so itself. */
  label(index: number, name: string): void {
    const { kind, text } = this.paragraphs[index] ?? {};
    if (kind && text && !text.includes(name)) this.paragraphs[index] = paragraph(kind, `${name}: ${text}`);
  }

  toReply(): Reply {
    const { input, paragraphs, events, question, requests, rewound } = this;
    return { input, paragraphs, events, question, requests, rewound };
  }
}
