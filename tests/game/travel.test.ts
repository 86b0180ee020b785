import { describe, expect, it } from "vitest";
import { routeTo } from "../../src/game/travel.ts";
import { solve } from "../../src/maze/solver.ts";
import { open, start } from "../formats/worlds.ts";
import { sweep } from "../long.ts";
import { gameOf } from "../maze/mazes.ts";
import { sharedMaze } from "../maze/puzzles/planned.ts";

/** A road of five rooms, walked from west to east. Whatever `more` adds acts on the way back, once `late` holds. */
function walkBack(more: string) {
  const level = `
rooms:
  gate: { description: A gate., exits: { east: lane } }
  lane: { description: A lane., exits: { west: gate, east: bridge } }
  bridge: { description: A bridge., exits: { west: lane, east: field } }
  field: { description: A field., exits: { west: bridge, east: hill } }
  hill: { description: A hill., exits: { west: field } }
${more}`;
  const { type } = start(open({ "level.yaml": level }));
  type("east", "east", "east", "east");
  return { type, ...type("go to gate") };
}

function trollWho(effects: string): string {
  return `
objects:
  coin: { in: bridge }
  egg: { }
awards:
  toll: { points: 5, title: crossing twice }
characters:
  troll:
    in: bridge
    machine:
      transitions:
        - { on: meet, if: { not: { visited: hill } }, do: { move: coin, to: $actor } }
        - { on: meet, if: { visited: hill }, do: ${effects} }
    covets: coin`;
}

describe("a trip to a known room", () => {
  it("goes on past talk and points, and tells of them at the end", () => {
    const { room, text } = walkBack(trollWho("[{ say: Mind the goats. }, { award: toll }]"));
    expect(room).toBe("gate");
    expect(text).toContain('On the way: The troll says, "Mind the goats."');
    expect(text).toContain("5 points for crossing twice.");
  });

  it("stops for something that would have to be fetched, and goes on when asked", () => {
    const { room, text, type } = walkBack(trollWho("[{ tell: He lays an egg. }, { move: egg, to: bridge }]"));
    expect(room).toBe("bridge");
    expect(text).toMatch(/You stop here, short of .*gate\. The egg is here for the taking\./i);
    expect(type("again").room).toBe("gate");
  });

  it("stops when the player is sent somewhere else", () => {
    const { room, text } = walkBack(trollWho("{ move: $actor, to: hill }"));
    expect(room).toBe("hill");
    expect(text).toContain("This is not where you meant to be.");
  });
});

const MAZES = sweep(8, 30);
/** The magpie stops no trip in the first thirteen. */
const FIRST_STROLL = sweep(8, 0);

describe(`over ${MAZES} mazes`, () => {
  const TURNS_BETWEEN_TRIPS = 5;
  const GOOD_REASONS =
    /The magpie has taken the .+\.|The .+ is here for the taking\.|Wren has turned up\.|walk you into the night watchman|carry the sun key into the beam/;

  /** Follows the solver's run, and every few turns makes a trip to some known room and takes it back. */
  function* tripsIn(game) {
    const { state } = game;
    for (const [turn, command] of solve(state).slice(0, -1).entries()) {
      game.replay(command);
      if (turn % TURNS_BETWEEN_TRIPS !== 0) continue;
      const known = [...state.visited.changed.keys()];
      const first = (turn * 31) % known.length;
      const room = [...known.slice(first), ...known].find((id) => routeTo(state, id)?.length > 1);
      if (room === undefined) continue;
      const { hash } = state;
      const { paragraphs } = game.travelTo(room);
      yield { isShort: state.room.id !== room, last: paragraphs.at(-1).text };
      if (state.hash !== hash) game.send("undo");
      expect(state.hash).toBe(hash);
    }
  }

  it.each([
    ["Strolls", (index) => gameOf(`trip-${FIRST_STROLL + index}`), "The magpie has taken"],
    ["default mazes", (index) => sharedMaze(index).play(), "the night watchman"],
  ])("of %s, fewer than 1 trip in 20 stops short, and each stop says why", (_, start, reason) => {
    const trips = Array.from({ length: MAZES }, (_, index) => [...tripsIn(start(index))]).flat();
    const stops = trips.filter(({ isShort }) => isShort).map(({ last }) => last);
    expect(trips.length / MAZES).toBeGreaterThan(500 / 30);
    expect(stops.length / trips.length).toBeLessThan(1 / 20);
    expect(stops.filter((text) => !GOOD_REASONS.test(text))).toEqual([]);
    expect(stops.join()).toContain(reason);
  });
});
