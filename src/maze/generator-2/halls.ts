import type { WingScene } from "../../world/kit.ts";
import type { Effect } from "../../world/script.ts";
import type { FixtureSpec } from "../../world/thing.ts";
import { centrepiece } from "../errands/landmarks.ts";
import { type Strand, stageIn, weave } from "../strand.ts";
import { rulesOf } from "./mechanisms/index.ts";
import { shuttersIn } from "./mechanisms/shutters.ts";
import { Planner } from "./planner.ts";
import type { Premise } from "./premises.ts";
import type { Wing } from "./wing.ts";

const WING_POINTS = 20;

/** How each landmark hands over what was left with it. */
const HANDING_OVER: Readonly<Record<WingScene, string>> = {
  cellar: "The great cask gives a deep hiccup, and drops {gift} from its tap into your hands.",
  library: "One of the flying books peels off, lands on your wrist, and falls open at {gift}.",
  crystal: "The giant mushroom bows, very slowly, and lets {gift} slide off its cap into your arms.",
  garden: "The stone fish takes aim at you instead of the moon, and spouts {gift}, hardly damp.",
  clockwork: "A tin giraffe comes round with {gift} in its mouth, and the next time round it lets go.",
};

const WATCH_RULE =
  "The watchman walks to and fro along his track, putting out lamps, and shows anyone he meets back to the entrance. Being an owl, he flies over anything that is shut. He takes one step after each turn of yours. You meet him only by ending a turn in the room that he is leaving, or the one that he is entering; waiting takes a turn.";

/** What a landmark has for whoever reaches it. */
export interface Gift {
  /** With its article. */
  readonly name: string;
  readonly effects: readonly Effect[];
}

/** A wing's puzzle, the notice that explains it, and the hall at the end of it. */
export function puzzleOf(wing: Wing, { guide }: Premise, gift: Gift, afterwards: readonly Effect[]): Strand {
  const { landmark, hall, theme, solved } = wing;
  const { name, title, opening, details } = landmark;
  const rules = rulesOf(wing);
  const rule = [
    ...rules.map(({ explain }) => explain(wing)),
    ...(wing.puzzle.round.length > 0 ? [WATCH_RULE] : []),
  ].join(" ");
  const planner = new Planner(wing);
  const award = `${wing.scene}-solved`;
  const waking: Effect[] = [
    { tell: HANDING_OVER[wing.scene].replace("{gift}", gift.name) },
    ...gift.effects,
    { award },
    { tell: rules[0]?.release ?? "" },
    ...afterwards,
  ];
  return weave([
    ...rules.map(({ build }) => build(wing)),
    {
      rooms: [{ room: hall, title, opening, details, landmark: true }],
      fixtures: [
        notice(wing, rule, guide),
        {
          ...centrepiece(landmark, hall),
          machine: {
            initial: "waiting",
            states: { waiting: { transitions: [{ on: "meet", to: "found", do: waking }] }, found: {} },
          },
        },
      ],
      doors: shuttersIn(wing),
      awards: [{ id: award, kind: "puzzle", points: WING_POINTS, title: `finding the way to the ${name}` }],
      errands: [
        {
          stage: stageIn(wing.index),
          done: solved,
          plan: (situation) => planner.nextLeg(situation),
          rule,
          nudge: `You are making for the ${name}, in ${theme.name}.`,
        },
      ],
    },
  ]);
}

function notice(wing: Wing, rule: string, presence: string): FixtureSpec {
  return {
    id: wing.id("notice", 0),
    name: "visitors' guide",
    aliases: ["guide", "notice", "sign", "rules", "instructions"],
    presence,
    writing: `${rule} The ${wing.landmark.name} is ${wing.bearing(wing.entrance, wing.hall)}.`,
    start: wing.entrance,
    look: { model: "plaque" },
  };
}
