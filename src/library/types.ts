import type { Problem } from "../formats/problems.ts";
import type { Status } from "../game/reply.ts";
import type { Paragraph } from "../language/paragraph.ts";

export type FileContent = string | Uint8Array | ArrayBuffer;

/** `name` is a path with forward slashes. The content is read only if it is needed, so it may be a getter. */
export type NamedFile =
  | { readonly name: string; readonly text: string }
  | { readonly name: string; readonly bytes: Uint8Array | ArrayBuffer };

/** Files, with what is known of where they came from. `unzip` and `shippedLevel` give these. */
export interface WorldFiles extends WorldInputOptions {
  readonly files: readonly NamedFile[];
  /** The name of a level that comes with Lampwalk. */
  readonly shipped?: string;
  /** What went wrong in getting the files. Reading one may add to it. An error stops the world from opening. */
  readonly problems?: readonly Problem[];
  /** Warnings of what is not among the files. With a `pick`, only those that may bear on its world are passed on. */
  readonly leftOut?: readonly Problem[];
}

/** One file's content, or several files by name. A zip goes through `unzip` first. */
export type WorldInput =
  | FileContent
  | readonly NamedFile[]
  | ReadonlyMap<string, FileContent>
  | Readonly<Record<string, FileContent>>
  | WorldFiles;

export interface WorldInputOptions {
  /** What problems call a lone file, or the files as a whole. */
  readonly name?: string;
  /** Where the files hold several worlds: the name of the file that has the rooms of the one to open. */
  readonly pick?: string;
}

export const MAP_FORMATS = ["ascii", "svg", "json"] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

export interface NamedEntity {
  readonly id: string;
  readonly name: string;
}

/** What the player knows, as it stood when it was asked for. It is frozen throughout. */
export interface GameState {
  readonly player: NamedEntity;
  /** The adventurers who have joined, the player among them. */
  readonly party: readonly NamedEntity[];
  /** In the dark, its name is "Darkness". */
  readonly room: NamedEntity;
  readonly facing: "north" | "east" | "south" | "west";
  readonly inventory: readonly NamedEntity[];
  /** The things and people in sight, but for what the player carries. */
  readonly visible: readonly NamedEntity[];
  readonly goal: string;
  readonly turn: number;
  readonly score: number;
  readonly maxScore: number;
  readonly ending: Status["ending"];
  readonly hash: string;
  readonly undos: number;
  readonly hints: number;
  readonly seconds: number;
  /** The run began from a save's state, and not at the world's start. */
  readonly edited: boolean;
}

export interface WorldInfo {
  readonly title: string;
  /** The same for two worlds that play alike. */
  readonly fingerprint: string;
  /** For a maze: the options that make it again. */
  readonly recipe?: Readonly<Record<"seed" | "size" | "floors" | "gen", string> & { challenge?: string }>;
  /** What reading the world's files found amiss. */
  readonly warnings: readonly Problem[];
}

/** What the search found of one ending that counts as a win. */
export interface EndingReport {
  readonly ending: string;
  /** Where no ending is marked `won`, each room that the game can end in counts apart. These are its id and its name. */
  readonly room?: string;
  readonly name?: string;
  /** Null if the search gave up. */
  readonly reachable: boolean | null;
  readonly moves?: number;
  /** There is proof that no route is shorter. */
  readonly isShortest?: boolean;
}

/** A move after which the game goes on, but can no longer be won. */
export interface DeadEndReport extends Omit<Problem, "severity"> {
  readonly room: string;
  readonly move: string;
  /** Lines from the start, of which the move is the last. */
  readonly route: readonly string[];
}

export interface Solution {
  /** Null if the search gave up. False too for a world that has no ending, or does not open. */
  readonly winnable: boolean | null;
  /** Lines that win from the start. */
  readonly route?: readonly string[];
  readonly endings: readonly EndingReport[];
}

export interface ProofReport extends Solution, Pick<EndingReport, "moves" | "isShortest"> {
  readonly deadEnds: readonly DeadEndReport[];
}

/** What `lampwalk check` reports. */
export interface WorldReport extends ProofReport {
  /** There are no errors, though there may be warnings. */
  readonly ok: boolean;
  /** Null if no one world was found. */
  readonly format: string | null;
  /** Null if it does not open. */
  readonly title: string | null;
  readonly rooms: number;
  readonly passages: number;
  readonly items: number;
  readonly problems: readonly Problem[];
  /** What came of playing the walkthrough, if there is one. */
  readonly walkthrough?: { readonly score: number; readonly maxScore: number; readonly moves: number };
}

/** Something that the player asked for, which only the program that hosts the game can do. */
export type HostRequest =
  { readonly type: "quit" } | { readonly type: "save" | "load"; readonly name?: string };

/** A reply with its structure, for a program that shows the game to a person. */
export interface HostReply {
  /** Null for the opening. */
  readonly input: string | null;
  readonly paragraphs: readonly Paragraph[];
  readonly requests: readonly HostRequest[];
}

/** A game played by lines of text. Nothing changes it but a line, or a turn of its replay. */
export interface TextGame {
  readonly world: WorldInfo;
  readonly state: GameState;
  /** The latest reply, which at first is the opening. */
  readonly reply: HostReply;
  /** Plays a typed line. `save`, `load` and `quit` are refused, since they are the caller's to do. */
  send(line: string): Status;
  /** Plays a typed line, and hands `save`, `load` and `quit` to the caller. It works out no status. */
  respond(line: string): HostReply;
  /** In the game of a verified replay, plays the next recorded turn. Undefined when none is left. */
  advance(): HostReply | undefined;
  status(): Status;
  /** The text of a save, which `loadSave`, the page and the terminal open. */
  save(): string;
  /** The text of a replay of the whole run. */
  replay(): string;
  /** The ways that a half-typed line could go on. */
  complete(line: string): string[];
  /** The ids of the rooms that the player has been in, in order. */
  route(): string[];
  /** Adds to the playing time that saves and replays hold. The engine has no clock of its own. */
  addSeconds(seconds: number): void;
  /** The whole world, secrets included. The line `map` draws only what has been explored. */
  map(format?: MapFormat): string;
  /** Lines that win from the world's start: the author's walkthrough, or else those of a search, if it finds any. */
  solution(): string[] | undefined;
  /** The same as a `route`, with why there is none. */
  solve(): Solution;
}
