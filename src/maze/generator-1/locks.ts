import type { Mark } from "../../world/kit.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { fetching, type Strand, stageIn, stageLeaving } from "../strand.ts";

export const KEY_MARKS: readonly Mark[] = [
  { colour: "gold", emblem: "sun" },
  { colour: "blue", emblem: "moon" },
  { colour: "violet", emblem: "star" },
  { colour: "green", emblem: "leaf" },
];

/** The gate out of a wing, and its key, which lies in that wing. */
export function keyedGate(maze: LaidOutMaze, wing: number, mark: Mark): Strand {
  const { colour, emblem } = mark;
  const gate = maze.gate(wing);
  const [porch] = gate.between;
  const key = `${emblem}-key`;
  const unlocked = { not: { locked: gate.id } };
  return {
    doors: [
      {
        ...gate,
        name: `${emblem} gate`,
        aliases: [`${colour} gate`, `${emblem} door`, "lock", "keyhole"],
        description: `It bears a ${colour} ${emblem} over the keyhole, and leads to ${maze.theme(wing + 1).name}.`,
        closure: { lock: { key } },
        look: { model: "gate", marks: [mark] },
      },
    ],
    items: [
      {
        id: key,
        name: `${emblem} key`,
        aliases: [`${colour} key`],
        description: `A heavy key with a ${colour} ${emblem} for a handle. Its gate will wear the same sign.`,
        start: maze.claimAwayFrom(wing, porch, { like: "nook" }),
        tags: ["quest", "key"],
        look: { model: "key", marks: [mark] },
      },
    ],
    errands: [
      fetching(key, unlocked, {
        stage: stageIn(wing),
        nudge: `The key to the ${emblem} gate is somewhere in ${maze.theme(wing).name}.`,
      }),
      {
        stage: stageLeaving(wing),
        done: unlocked,
        carry: [key],
        at: porch,
        commands: [`go ${gate.way}`],
        nudge: `The ${emblem} key has a gate to match it.`,
      },
    ],
  };
}

/** The doors that lead back from later wings to earlier ones. */
export function shortcuts(maze: LaidOutMaze): Strand {
  const { wings } = maze.layout;
  return {
    doors: wings.shortcuts.map((crossing, index) => {
      const { id, between } = maze.doorstep(`shortcut-${index + 1}`, crossing);
      const [near, far] = [crossing.near, crossing.far].map(
        (room) => maze.theme(wings.wingOf[room] ?? 0).name,
      );
      return {
        id,
        between,
        name: "side door",
        aliases: ["bolt", "shortcut", "bolted door"],
        description: [
          { if: { not: { locked: id } }, text: `A handy shortcut between ${near} and ${far}.` },
          {
            if: { it: "$player", in: between[1] },
            text: `Its bolt is on this side. It should be a shortcut back to ${near}.`,
          },
          { text: "It is bolted on the far side. You will have to come at it the long way round." },
        ],
        closure: { lock: { bolt: between[1] } },
        look: { model: "shortcut" },
      };
    }),
  };
}
