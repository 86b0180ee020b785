import type { Errand } from "../../../world/quest.ts";
import type { Condition, Effect, Id } from "../../../world/script.ts";
import type { FixtureSpec } from "../../../world/thing.ts";
import { MAGPIE } from "../../cast.ts";
import type { Doorstep } from "../../laid-out-maze.ts";
import { type Strand, stageLeaving, weave } from "../../strand.ts";
import { beaconOf, DOUSING } from "../mechanisms/beam.ts";
import { Works } from "../search/works.ts";
import type { Wing } from "../wing.ts";
import { perchIn } from "./perch.ts";

const [KEY, COIN, CAGE, WEED] = ["sun-key", "sixpence", "cage", "dandelion"];
const SUN = { colour: "gold", emblem: "sun" } as const;

const RULE =
  "The magpie goes for anything shiny that is left lying about, and she can get in anywhere. Whenever the key flashes in the beam she takes it, even out of your hand, unless you are at the sun gate. She has only one beak, so she drops whatever she had.";

const WITH_KEY = "A magpie struts about with the sun key in her beak.";
const AFRESH = "The sixpence will not tempt her until you pick it up and drop it.";

function cage(start: Id): FixtureSpec {
  return {
    id: CAGE,
    name: "hanging cage",
    aliases: ["cage", "birdcage"],
    presence: [
      {
        if: { all: [{ it: KEY, in: CAGE }, { lit: CAGE }] },
        text: "A cage hangs overhead, flashing in the beam.",
      },
      { text: "A cage hangs overhead, far out of reach." },
    ],
    description: [
      {
        if: { it: KEY, in: CAGE },
        text: "Its bars would just admit a magpie. But the key looks dull up there in the dusk, and she only cares for things that shine.",
      },
      { text: "Its bars would just admit a magpie, and one has left a feather to prove it." },
    ],
    start,
    look: { model: "hanging-cage" },
    container: {
      seeThrough: true,
      closure: {
        lock: { mechanism: "The cage is far out of reach, and has no door. Only a bird could get at it." },
      },
    },
  };
}

/** She sleeps until the wing is solved, so that there is one thing to think about at a time. */
export function rousing(wing: Wing, gate: Doorstep): Effect[] {
  const where = wing.bearing(wing.hall, gate.between[0]);
  return [
    { signal: "din", to: MAGPIE.id },
    {
      tell: `The din wakes a magpie. The way on is by the sun gate, ${where}, and she may know something about its key.`,
    },
  ];
}

/** The gate out of the first wing, and the magpie by whom its key is to be had. */
export function magpie(wing: Wing, gate: Doorstep, beyond: string): Strand {
  const works = new Works(wing.puzzle);
  const perch = perchIn(wing, works);
  const start = perch ? wing.room(perch.place) : gate.between[0];
  const locked: Condition = { locked: gate.id };
  const [isCaged, isHers] = [
    { it: KEY, in: CAGE },
    { it: KEY, in: MAGPIE.id },
  ];
  // The beam may cross the gate's own room however the mirrors stand, so she must let the key alone there.
  const isAtGate = { it: KEY, in: gate.between[0] };
  const isAstray: Condition = { all: [locked, { not: { any: [isCaged, isHers, isAtGate] } }] };
  const common = { stage: stageLeaving(wing.index), rule: RULE };
  const steering = wing.puzzle.controls.map(
    (control): Errand => ({
      ...common,
      ready: isCaged,
      done: wing.is(control.setting, works.valueOf(perch?.settings ?? 0, control.setting)),
      at: wing.idOf(control),
      commands: [`use ${wing.idOf(control)}`],
      nudge: "The key in the hanging cage would shine, if the beam were to cross its room.",
    }),
  );
  const swoop = (item: Id, told: string) => ({
    on: "turn" as const,
    if: { all: [locked, { dropped: item }] },
    do: [{ swap: item }, { tell: told }],
  });
  return weave([
    perch ? { fixtures: [cage(start)], errands: steering } : {},
    {
      characters: [
        {
          ...MAGPIE,
          sound: "a magpie muttering",
          description: `Black, white and entirely without shame. ${RULE}`,
          start,
          machine: {
            initial: "asleep",
            states: {
              asleep: {
                pose: "sleeping",
                presence: "A magpie is asleep here, and nothing will wake her until this wing is solved.",
                transitions: [
                  { on: "signal", to: "watching" },
                  { on: "talk", do: [{ tell: "She says something about spoons, and goes on sleeping." }] },
                  { on: "ask", do: [{ tell: "She is asleep." }] },
                ],
              },
              watching: {
                presence: [
                  {
                    if: { all: [isHers, { it: COIN, in: "$here" }, { not: { it: COIN, in: "$player" } }] },
                    text: `${WITH_KEY} ${AFRESH}`,
                  },
                  { if: isHers, text: WITH_KEY },
                  {
                    if: { it: WEED, in: MAGPIE.id },
                    text: "A magpie sits on top of the cage with a dandelion, taking no interest in so dull a key.",
                  },
                  { text: "A magpie struts about with the sixpence in her beak." },
                ],
                transitions: [
                  {
                    on: "turn",
                    if: { all: [isCaged, { lit: CAGE }] },
                    do: [
                      {
                        tell: "The beam crosses a hanging cage, and the key inside it flashes. There is a clatter of wings, and the magpie has it.",
                        afar: true,
                      },
                      { swap: KEY },
                    ],
                  },
                  swoop(COIN, "She pounces on the sixpence, and struts up and down with it."),
                  swoop(KEY, `She pounces on the key. You did leave it lying about. ${AFRESH}`),
                  {
                    on: "turn",
                    if: { all: [isAstray, { lit: KEY }] },
                    do: [
                      { swap: KEY },
                      {
                        tell: `The sun key flashed in the beam, and now she has it again. It is only safe in the shade. ${AFRESH}`,
                      },
                    ],
                  },
                ],
              },
            },
            transitions: [
              { on: "talk", if: { not: locked }, do: [{ say: "Keep it. Keys are last year. Chack!" }] },
              {
                on: "talk",
                do: [
                  {
                    say: [
                      "Shiny? Shiny! Drop it and it's mine!",
                      "One at a time. Only one beak. Chack!",
                      "Dull, dull, dull. Wants a light on it.",
                    ],
                  },
                ],
              },
              { on: "ask", do: [{ say: ["Finders keepers. Droppers weepers.", "Chack! Is it shiny?"] }] },
              { on: "show", do: [{ tell: "She looks at it, and then, meaningly, at the floor." }] },
              {
                on: "give",
                refuse:
                  "She turns her back. It is no fun if you give it to her. She likes things that have been left lying about.",
              },
            ],
          },
        },
      ],
      items: [
        {
          id: KEY,
          name: "sun key",
          aliases: ["gold key"],
          description: "A heavy key with a gold sun for a handle. Its gate wears the same sign.",
          start: perch ? CAGE : MAGPIE.id,
          tags: ["quest", "key"],
          look: { model: "key", marks: [SUN] },
        },
        {
          id: COIN,
          name: "sixpence",
          aliases: ["coin", "shiny sixpence"],
          presence: "A new sixpence winks up at you from the floor.",
          description:
            "It is the shiniest thing that you have ever seen. No bird could pass it lying in the road.",
          start: wing.hall,
          tags: ["quest"],
          look: { model: "coin" },
        },
        ...(perch
          ? [
              {
                id: WEED,
                name: WEED,
                description: "It is yellow, which was the best that she could find.",
                start: MAGPIE.id,
                look: { model: "flower" as const },
              },
            ]
          : []),
      ],
      doors: [
        {
          id: gate.id,
          between: gate.between,
          name: "sun gate",
          aliases: ["gold gate", "sun door", "lock", "keyhole"],
          description: `It bears a gold sun over the keyhole, and leads to ${beyond}.`,
          closure: { lock: { key: KEY } },
          look: { model: "gate", marks: [SUN] },
          // Or else this wing's beam could stray into another's puzzle.
          machine: {
            initial: "locked",
            states: {
              locked: {
                transitions: [
                  {
                    on: "turn",
                    if: { not: locked },
                    to: "unlocked",
                    do: [{ signal: DOUSING, to: beaconOf(wing) }],
                  },
                ],
              },
              unlocked: {},
            },
          },
        },
      ],
      awards: [
        {
          id: KEY,
          kind: "puzzle",
          points: 15,
          title: "getting the better of the magpie",
          when: { not: locked },
        },
      ],
      errands: [
        {
          ...common,
          ready: isHers,
          done: { not: locked },
          carry: [COIN],
          at: gate.between[0],
          commands: [`drop ${COIN}`],
          nudge:
            "The magpie would bring the key to wherever she saw a sixpence lying about, and let go of it there.",
        },
        {
          ...common,
          ready: isAstray,
          done: { not: locked },
          carry: [KEY],
          commands: [`drop ${KEY}`],
          nudge:
            "Keep the key out of the beam on the way to the sun gate. Or, to be safe, let the magpie carry it there.",
        },
        {
          stage: common.stage,
          ready: { all: [isAtGate, { not: { any: [isCaged, isHers] } }] },
          done: { not: locked },
          carry: [KEY],
          at: gate.between[0],
          commands: [`go ${gate.way}`],
          nudge: "The sun key has a gate to match it.",
        },
      ],
    },
  ]);
}
