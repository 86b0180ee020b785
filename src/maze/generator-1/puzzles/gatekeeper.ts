import type { Machine, Transition } from "../../../world/machine.ts";
import type { Condition, Effect } from "../../../world/script.ts";
import { type GatePuzzle, solving } from "../../errands/puzzle.ts";
import { fetching, stageIn, stageLeaving } from "../../strand.ts";
import { gatekeeper } from "../cast/gatekeeper.ts";

const MACHINE = "vending-machine";
export const COINS = ["coin-1", "coin-2", "coin-3"];

function swallowing(to: string, ...effects: Effect[]): Transition[] {
  return [
    { on: "put", if: { tagged: "$item", as: "coin" }, to, do: [{ move: "$item", to: "$self" }, ...effects] },
  ];
}

const VENDING: Machine = {
  initial: "three",
  states: {
    three: {
      description:
        "Honey buns sit in a row behind its bars. A card by the slot says THREE COINS. NO BUTTONS.",
      transitions: swallowing("two", {
        tell: "The coin rattles a long way down. A little flag pops up: TWO MORE.",
      }),
    },
    two: {
      description: "Honey buns sit in a row behind its bars. A little flag by the slot says TWO MORE.",
      transitions: swallowing("one", {
        tell: "Clink. The flag turns over: ONE MORE, AND MIND YOUR FINGERS.",
      }),
    },
    one: {
      description: "Honey buns sit in a row behind its bars. A little flag by the slot says ONE MORE.",
      transitions: swallowing(
        "sold",
        { tell: "The machine shudders, clears its throat, and rolls a warm honey bun out at your feet." },
        { move: "bun", to: "$here" },
      ),
    },
    sold: {
      pose: "active",
      presence: "The vending machine ticks to itself, its day's work done.",
      description: "The little flag now says ONE PER CUSTOMER.",
      transitions: [{ on: "use", refuse: "The little flag waves at you: ONE PER CUSTOMER." }],
    },
  },
  transitions: [
    { on: "put", refuse: "The slot takes coins and nothing else." },
    { on: "use", refuse: "It wants paying first: three coins, put in one at a time." },
  ],
};

const isSpent = (coin: string): Condition => ({ it: coin, in: MACHINE });

/** A gatekeeper wants a treat, from a machine that wants three coins. */
export const GATEKEEPER: GatePuzzle = {
  guards: "gate",
  build: (maze, wing) => {
    const gate = maze.gate(wing);
    const [post] = gate.between;
    const shop = maze.claimAwayFrom(wing, post, { props: 1, like: "thoroughfare" });
    const stage = stageIn(wing);
    const opened = { open: gate.id };
    return {
      characters: [gatekeeper(gate)],
      rooms: [
        {
          room: shop,
          details: [
            { names: ["honey", "buns"], text: "The buns are kept behind bars until the machine is paid." },
          ],
        },
        {
          room: post,
          details: [{ names: ["bun", "crumbs"], text: "Bramble has strong feelings about buns." }],
        },
      ],
      doors: [
        {
          ...gate,
          name: "porter's gate",
          aliases: ["gate", "door"],
          description: [
            { if: opened, text: "It stands wide open, with the porter's compliments." },
            { text: "It has no keyhole and no need of one. It has Bramble." },
          ],
          look: { model: "gate" },
          closure: {
            lock: {
              mechanism: 'Bramble leans on the gate. "Not on an empty stomach," he says. "Mine, I mean."',
            },
          },
        },
      ],
      fixtures: [
        {
          id: MACHINE,
          name: "vending machine",
          aliases: ["machine", "slot", "flag", "card", "bars"],
          presence: "A vending machine hums here, smelling of honey.",
          start: shop,
          look: { model: "vending-machine" },
          machine: VENDING,
        },
      ],
      items: [
        ...COINS.map((id) => ({
          id,
          name: "coin",
          aliases: ["penny", "copper coin", "money"],
          description: "A copper penny with a bun on one side and, on the other, the same bun from behind.",
          start: maze.claimAwayFrom(wing, shop),
          tags: ["quest", "coin"],
          look: { model: "coin" } as const,
        })),
        {
          id: "bun",
          name: "honey bun",
          aliases: ["treat", "cake"],
          description: "Round, sticky and still warm. Somebody large would do a good deal for this.",
          tags: ["quest", "food"],
          look: { model: "bun" },
        },
      ],
      awards: [solving(gate.id, "getting round the gatekeeper")],
      errands: [
        ...COINS.flatMap((coin) => [
          fetching(coin, isSpent(coin), {
            stage,
            nudge: "The gatekeeper's treat costs three coins, all on this side of him.",
          }),
          {
            stage,
            ready: { all: COINS.map((each) => ({ any: [{ has: each }, isSpent(each)] })) },
            done: isSpent(coin),
            at: MACHINE,
            commands: [`put ${coin} ${MACHINE}`],
            nudge: "Those coins would buy something to eat.",
          },
        ]),
        fetching("bun", opened, { stage, nudge: "You paid for that honey bun. Don't leave it behind." }),
        {
          stage: stageLeaving(wing),
          done: opened,
          carry: ["bun"],
          at: post,
          commands: ["give bun gatekeeper"],
          nudge: "You know somebody who is hungry.",
        },
      ],
    };
  },
};
