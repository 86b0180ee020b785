import type { Passage } from "../world/room.ts";
import type { Id, Lines } from "../world/script.ts";
import type { Refusal } from "./actions/action.ts";
import type { Verb, VerbTypes } from "./actions/index.ts";
import type { Command } from "./command.ts";

/** Why a verb can be refused: what its checks name, and what stops any command. */
export type ReasonOf<V extends Verb> = VerbTypes[V]["reason"] | "game-over" | "not-here";
export type Reason = ReasonOf<Verb>;

export interface VerbRefusal extends Refusal<Reason> {
  /** The verb that was refused: the command's own, or one that it implied or ordered. */
  readonly verb: Verb;
}

/** What a verb reports that an actor did. It is `implied` when done first, to make another command possible. */
export type DeedOf<V extends Verb> = {
  [One in V]: {
    readonly type: VerbTypes[One]["eventType"];
    readonly verb: One;
    readonly actor: Id;
    readonly room: Id;
    readonly implied: boolean;
  } & VerbTypes[One]["eventFields"];
}[V & ReportingVerb];
export type Deed = DeedOf<Verb>;

export type ReportingVerb = { [V in Verb]: VerbTypes[V]["eventType"] extends never ? never : V }[Verb];

/** Words from the world's scripts: `lines[turn % lines.length]`, with its placeholders filled. */
interface Utterance {
  readonly source: Id;
  /** Null when it is heard everywhere. */
  readonly room: Id | null;
  readonly lines: Lines;
  readonly turn: number;
  readonly actor: Id;
  readonly item?: Id;
  readonly way?: string;
}

/** The rules speak in these. The narrator tells them all. The view and the sound pass over any that they do not know. */
export type GameEvent =
  | Deed
  /** `actor` was told to, or tried to, run `command`. */
  | ({ readonly type: "refused"; readonly actor: Id; readonly command: Command } & VerbRefusal)
  | {
      readonly type: "moved";
      readonly actor: Id;
      readonly from: Id;
      readonly to: Id;
      /** Absent when a script moved the actor. */
      readonly passage?: Passage;
      /** Set when the actor came along behind this one. */
      readonly leader?: Id;
    }
  /** The player has come into a room, with any followers, or the game has begun there. */
  | {
      readonly type: "arrived";
      readonly room: Id;
      readonly first: boolean;
      readonly passing: boolean;
      /** Set when its lamps had been put out. */
      readonly relit?: true;
    }
  | { readonly type: "doused"; readonly room: Id }
  | { readonly type: "switched"; readonly from: Id; readonly to: Id }
  | { readonly type: "joined"; readonly actor: Id }
  /** This was driven open or shut, or else a script did it and tells of it in its own words. */
  | { readonly type: "swung"; readonly target: Id; readonly open: boolean }
  /** A script moved this thing, and tells of it in its own words. */
  | { readonly type: "placed"; readonly item: Id; readonly from: Id | null; readonly to: Id | null }
  | ({ readonly type: "said" | "told" } & Utterance)
  /** A guide gives directions. The game asks the solver what they are. */
  | { readonly type: "guided"; readonly source: Id; readonly room: Id }
  | { readonly type: "awarded"; readonly award: Id; readonly points: number }
  | { readonly type: "ended"; readonly ending: Id }
  /** Forced moves or scripts ran in a loop, last through `source`. The command was taken back. */
  | { readonly type: "runaway"; readonly source: Id };

export type EventOf<T extends GameEvent["type"]> = GameEvent & { readonly type: T };
