import { solutionLines } from "../../../src/game/solution.ts";
import { describeRoom } from "../../../src/language/description.ts";
import { boardOfPlaces } from "../../../src/maze/generator-2/search/board.ts";
import {
  isLockMetFirst,
  isNeeded,
  mechanismsOf,
  undoes,
} from "../../../src/maze/generator-2/search/measures.ts";
import { PuzzleSearch } from "../../../src/maze/generator-2/search/puzzle-search.ts";
import { Works } from "../../../src/maze/generator-2/search/works.ts";
import { traceSolution } from "../../../src/maze/solver.ts";
import { choose } from "../../../src/rules/conditions.ts";
import { Rehearsal } from "../../../src/rules/play.ts";

/** Searched room by room, with the watchman, where the generator mostly searches by zones and without him. */
function surveyWing({ puzzle, goal }) {
  const board = boardOfPlaces(new Works(puzzle));
  const search = new PuzzleSearch(board, "moves");
  const mechanisms = mechanismsOf(puzzle);
  return {
    isUnlosable: search.alwaysLeadsTo(goal),
    workings: new PuzzleSearch(board, "workings", undefined, goal).costOf(goal),
    undoes: undoes(board, search.wayTo(goal)),
    mechanisms: mechanisms.length,
    decoys: mechanisms.filter((one) => !isNeeded(board, one, goal)).length,
    locksFirst: mechanisms.filter((one) => isLockMetFirst(board, search, one)).length,
    needsTwo:
      puzzle.isForTwo && new PuzzleSearch({ ...board, isForTwo: false }, "moves").costOf(goal) === undefined,
  };
}

/** Ordinary furniture does not count as something to see. */
function isPlain({ world, room, player }, state) {
  const isOfNote = ({ id }) => id.endsWith("-curio") || world.listed.some((one) => one.id === id);
  const things = [...state.contents(room.id), ...world.entities(room.doors)];
  const hasSight = things.some((one) => isOfNote(one) && one !== player && state.leader.get(one.id) === null);
  return (
    !hasSight &&
    !room.passages.some(({ kind }) => kind === "fold") &&
    !/track|gutter/.test(choose(state, room.spec.description))
  );
}

/** What the table in docs/puzzles.md asks of one maze. */
export function survey({ wings, play }) {
  const { state, world } = play();
  let [run, longestRun, finale, score] = [new Set(), 0, 0, 0];
  const seen = new Set();
  const solution = traceSolution(state, (command, now) => {
    // A room is judged as it is first found, before anything is taken from it.
    if (!seen.has(now.room.id) && isPlain(now, now)) run.add(now.room.id);
    else if (!seen.has(now.room.id) || !run.has(now.room.id)) run = new Set();
    seen.add(now.room.id);
    longestRun = Math.max(longestRun, run.size);
    finale += Number(now.awarded.get("lantern"));
    score = now.score;
    return command;
  });
  return {
    wings: wings.map(surveyWing),
    isWon: solution !== undefined && score === world.maxScore,
    par: solution?.length,
    longestRun,
    finale,
  };
}

/** The sentences of every room's description, as the game begins. */
export function roomSentences({ play }) {
  const { state } = new Rehearsal(play().state);
  return [...state.world.rooms()].flatMap(({ id }) => {
    state.place.set(state.player.id, id);
    const paragraphs = describeRoom(state, { full: true }).filter(({ kind }) => kind === "description");
    return paragraphs.flatMap(({ text }) => sentencesOf(text));
  });
}

const WORDS_A_MINUTE = 250;
const SECONDS_A_MOVE = 3;
/** Models that played blind took about this many moves for each of par's. */
const MOVES_TO_PAR = 1.4;

/** An estimate, for nobody has been timed: each sentence on the solution is read once, and the moves are made. */
export function firstGameMinutes({ play }) {
  const game = play();
  const lines = solutionLines(game.state);
  for (const line of lines) game.send(line);
  const texts = game.replies.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text));
  const words = [...new Set(texts.flatMap(sentencesOf))].join(" ").split(/\s+/).length;
  return words / WORDS_A_MINUTE + (lines.length * MOVES_TO_PAR * SECONDS_A_MOVE) / 60;
}

function sentencesOf(text) {
  return text.split(/(?<=[.!?]"?) /);
}

/** For each maze from the third on, the share of its sentences that the two before it had. */
export function repeatShares(mazes) {
  return mazes.slice(2).map((sentences, index) => {
    const seen = new Set([...mazes[index], ...mazes[index + 1]]);
    return sentences.filter((sentence) => seen.has(sentence)).length / sentences.length;
  });
}

export function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
