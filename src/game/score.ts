import { type Paragraph, paragraph, sentences } from "../language/paragraph.ts";
import { table } from "../language/table.ts";
import { counted, plain } from "../language/text.ts";
import { rankOf } from "../rules/scoring.ts";
import type { State } from "../rules/state.ts";
import type { AwardKind } from "../world/quest.ts";
import { capitalised, listed } from "../world/wording.ts";
import type { World } from "../world/world.ts";

const KINDS: Readonly<Record<AwardKind, string>> = {
  place: "places to visit",
  discovery: "things to find",
  puzzle: "puzzles to solve",
  journey: "journeys to make",
  deposit: "things to put where they belong",
  assembly: "things to assemble",
};

function tally({ world, score, turn }: State): string {
  return `${score} of a possible ${world.maxScore} points, in ${counted(turn, "move")}`;
}

/** The awards so far, and what kinds of thing the rest are for, without giving them away. */
export function describeScore(state: State): Paragraph[] {
  const { world } = state;
  if (world.maxScore === 0) {
    return [
      paragraph("reply", `There are no points in this world. You have made ${counted(state.turn, "move")}.`),
    ];
  }
  const earned = world.awards.filter(({ id }) => state.awarded.get(id));
  const width = String(world.maxScore).length;
  const rows = earned.map(
    ({ points, title }) => [String(points).padStart(width), capitalised(title)] as const,
  );
  const remaining = Object.entries(KINDS).flatMap(([kind, label]) => {
    const awards = world.awards.filter((award) => award.kind === kind && !state.awarded.get(award.id));
    const points = awards.reduce((sum, award) => sum + award.points, 0);
    return points > 0 ? `${points} for ${label}` : [];
  });
  return [
    paragraph("reply", `You have scored ${tally(state)}.`),
    ...(rows.length > 0 ? [table(rows)] : []),
    ...sentences("reply", [remaining.length > 0 ? `Still to earn: ${listed(remaining)}.` : undefined]),
  ];
}

/** Names the world's author, if it has one. */
export function credit({ spec: { title, author } }: World): Paragraph[] {
  if (!author) return [];
  const name = plain(/[.!?]$/.test(author) ? author : `${author}.`);
  return [{ ...paragraph("description", `${title}, by ${name}`), byline: `By ${name}` }];
}

const HEADINGS = { won: "You have won", lost: "You have lost", ended: "The end" } as const;

/** What follows an ending's own words. `par` is the number of moves that the solver takes. */
export function describeOutcome(state: State, par: number | undefined): Paragraph[] {
  const { ending, world } = state;
  if (!ending) return [];
  const rank = rankOf(state)?.title;
  const result =
    world.maxScore > 0 ? `You scored ${tally(state)}.` : `You made ${counted(state.turn, "move")}.`;
  const rival = world.spec.errands ? "The solver takes" : "The author takes";
  const forAll = state.score < world.maxScore && world.spec.errands ? ", for the full score" : "";
  return [
    paragraph("title", HEADINGS[ending.verdict]),
    ...sentences("reply", [
      result,
      par === undefined ? undefined : `${rival} ${par}${forAll}.`,
      rank && `Your rank is ${rank}.`,
    ]),
    ...credit(world),
  ];
}
