import type { Problem } from "../formats/problems.ts";
import { RecordError } from "../formats/record.ts";
import { Game } from "../game/game.ts";
import { recordReplay } from "../game/replay.ts";
import { isRefusal, type Reply, type Status } from "../game/reply.ts";
import { writeSave } from "../game/save.ts";
import { paragraph, textOf } from "../language/paragraph.ts";
import { plain } from "../language/text.ts";
import { asciiMap } from "../plan/maps/ascii.ts";
import { jsonMap } from "../plan/maps/json.ts";
import { svgMap } from "../plan/maps/svg.ts";
import { frozen, stateOf } from "./game-state.ts";
import { badValue, InputError } from "./input-error.ts";
import { solve } from "./proof.ts";
import {
  type GameState,
  type HostReply,
  type HostRequest,
  MAP_FORMATS,
  type MapFormat,
  type Solution,
  type TextGame,
  type WorldInfo,
} from "./types.ts";

const MAPS = { ascii: asciiMap, svg: svgMap, json: jsonMap };

const NO_HOST: Readonly<Record<HostRequest["type"], string>> = {
  save: "Nothing was saved. A program saves its game with game.save().",
  load: "Nothing was loaded. A program opens a save with loadSave().",
  quit: "The game goes on. A program quits by sending no more lines.",
};

/** Gives a save's or a replay's faults as those of the file with this name. */
export function asFile<T>(name: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    throw new InputError(error.problems.map((problem) => ({ ...problem, file: name })));
  }
}

/** Keeps the engine's game to itself, so that a caller can change it only by playing. */
export class PrivateGame implements TextGame {
  readonly world: WorldInfo;
  #game: Game;
  #reply: HostReply;

  constructor(game: Game, warnings: readonly Problem[] = []) {
    const { world, source } = game;
    const { title, fingerprint } = world.spec;
    const recipe = "recipe" in source ? { recipe: source.recipe } : {};
    this.world = frozen({ title: plain(title), fingerprint, ...recipe, warnings });
    this.#game = game;
    this.#reply = this.#grant(game.opening);
  }

  get state(): GameState {
    return stateOf(this.#game);
  }

  get reply(): HostReply {
    return this.#reply;
  }

  send(line: string): Status {
    const { input, paragraphs, requests } = this.respond(line);
    const refusals = requests.map(({ type }) => paragraph("refusal", NO_HOST[type]));
    this.#reply = frozen({ input, paragraphs: [...paragraphs, ...refusals], requests: [] });
    return this.status();
  }

  respond(line: string): HostReply {
    if (typeof line !== "string") throw new TypeError('A line is a string, such as "go north".');
    const game = this.#game;
    const turns = game.journal.length;
    const reply = game.send(line);
    // A move of the caller's own takes a replay over, even if it is the recorded one.
    if (game.journal.length !== turns) game.dropTurnsAhead();
    this.#reply = this.#grant(reply);
    return this.#reply;
  }

  advance(): HostReply | undefined {
    const reply = this.#game.advance();
    if (reply) this.#reply = this.#grant(reply);
    return reply && this.#reply;
  }

  /** Does what a reply asks for, as far as that needs no host. */
  #grant(reply: Reply): HostReply {
    const paragraphs = [...reply.paragraphs];
    const requests: HostRequest[] = [];
    for (const request of reply.requests) {
      const { world, source, state } = this.#game;
      switch (request.type) {
        case "map":
          paragraphs.push(paragraph("figure", asciiMap(world, state).trimEnd()));
          break;
        case "transcript":
          paragraphs.push(paragraph("figure", this.#game.transcript().trimEnd()));
          break;
        case "restart":
          this.#game = new Game(world, source);
          paragraphs.push(...this.#game.opening.paragraphs);
          break;
        case "quit":
          requests.push({ type: "quit" });
          break;
        case "save":
        case "load":
          requests.push(request);
          break;
      }
    }
    return frozen({ input: reply.input, paragraphs, requests });
  }

  status(): Status {
    const { input, paragraphs } = this.#reply;
    return { ...this.#game.status(), input, text: textOf(paragraphs), refused: isRefusal(paragraphs) };
  }

  save(): string {
    return asFile("save", () => writeSave(this.#game));
  }

  replay(): string {
    return asFile("replay", () => recordReplay(this.#game));
  }

  complete(line: string): string[] {
    return this.#game.complete(line);
  }

  route(): string[] {
    return [...this.#game.route()];
  }

  addSeconds(seconds: number): void {
    if (!(Number.isFinite(seconds) && seconds >= 0)) throw badValue("seconds", "Give a number, from 0 up.");
    this.#game.counts.seconds += seconds;
  }

  map(format: MapFormat = "ascii"): string {
    if (!MAP_FORMATS.includes(format)) throw badValue("format", `Give one of: ${MAP_FORMATS.join(", ")}.`);
    return MAPS[format](this.#game.world);
  }

  solution(): string[] | undefined {
    return this.solve().route?.slice();
  }

  solve(): Solution {
    return solve(this.#game);
  }
}
