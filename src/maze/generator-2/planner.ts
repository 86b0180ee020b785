import type { Leg, PlayView } from "../../world/quest.ts";
import type { Id } from "../../world/script.ts";
import { sideName } from "../grid.ts";
import { COMPANION, HERO } from "../strand.ts";
import { STAIRS } from "./plot.ts";
import { type Board, type BoardExit, boardOfPlaces } from "./search/board.ts";
import {
  FOLLOWING,
  type PuzzleMove,
  type PuzzlePosition,
  PuzzleSearch,
  type SolutionStep,
} from "./search/puzzle-search.ts";
import { Works } from "./search/works.ts";
import { STATES, type Wing } from "./wing.ts";

function exitIn(move: PuzzleMove): BoardExit | undefined {
  if (typeof move === "string") return undefined;
  return "send" in move ? move.send : "bit" in move ? move : undefined;
}

/** Finds the shortest way to a wing's hall from wherever play has got to, and puts it in commands. */
export class Planner {
  readonly board: Board;

  constructor(private readonly wing: Wing) {
    this.board = boardOfPlaces(new Works(wing.puzzle));
  }

  /** The search's view of a game. Undefined while either adventurer is outside the puzzle. */
  positionIn({ turn, player, roomOf, machineOf, leaderOf }: PlayView): PuzzlePosition | undefined {
    const { wing, board } = this;
    const placeOf = (actor: Id): number => wing.rooms.indexOf(roomOf(actor) ?? "");
    const partner = partnerOf(player);
    const [space, there] = [placeOf(player), placeOf(partner)];
    const isFollowing = !board.isForTwo || (leaderOf(partner) === player && there === space);
    // One who has been told to follow somebody else might be led anywhere.
    if (space < 0 || !(isFollowing || (there >= 0 && leaderOf(partner) === null))) return undefined;
    const values = wing.puzzle.settings.map(({ kind }, setting) =>
      STATES[kind].indexOf(machineOf(wing.ownerOf(setting))),
    );
    const beat = turn % (board.round.length || 1);
    return { settings: board.works.settingsOf(values), beat, space, other: isFollowing ? FOLLOWING : there };
  }

  /** As far as the first deed, or the first meeting with the watchman. */
  nextLeg(situation: PlayView): Leg | undefined {
    const { wing, board } = this;
    const { player } = situation;
    const here = situation.roomOf(player) ?? "";
    if (!wing.rooms.includes(here)) return { from: wing.rooms, commands: [] };
    const position = this.positionIn(situation);
    // Whoever is in play can be walked in, and is done with following.
    if (!position) return { from: [here], commands: [`switch ${partnerOf(player)}`] };

    const search = new PuzzleSearch(board, "moves", position, wing.goal);
    const solution = search.wayTo(wing.goal);
    if (solution.length === 0) return undefined;
    const isPlainStep = ({ move, after }: SolutionStep): boolean =>
      exitIn(move) === move && exitIn(move)?.to === after.space;
    const last = solution.findIndex((step) => !isPlainStep(step));
    const leg = last < 0 ? solution : solution.slice(0, last + 1);
    const open = search.openIn(position);
    const shut = solution.map(({ move }) => exitIn(move)).find((exit) => exit && exit.bit & ~open);
    const aim = wing.puzzle.ways[shut?.way ?? -1];
    return {
      from: [here],
      commands: leg.map(({ move, before }) => this.commandFor(move, before, player)),
      aim: aim && wing.doorOf(aim),
    };
  }

  commandFor(move: PuzzleMove, { space }: PuzzlePosition, player: Id): string {
    const partner = partnerOf(player);
    if (move === "wait") return move;
    if (move === "switch") return `switch ${partner}`;
    if (move === "stay") return `order ${partner} stay`;
    if (move === "follow") return `order ${partner} follow ${player}`;
    if ("setting" in move) return `use ${this.wing.idOf(move)}`;
    return "send" in move
      ? `order ${partner} go ${this.wordOf(move.send, space)}`
      : `go ${this.wordOf(move, space)}`;
  }

  private wordOf(exit: BoardExit, place: number): string {
    const { grid, puzzle } = this.wing;
    const way = puzzle.ways[exit.way];
    const side = way?.from === place ? way.side : (way?.backSide ?? STAIRS);
    return side === STAIRS ? grid.stairWord(puzzle.plot.rooms[place] ?? 0) : sideName(side);
  }
}

function partnerOf(adventurer: Id): Id {
  return adventurer === HERO ? COMPANION : HERO;
}
