import { expect, test } from "vitest";
import { Game } from "../../src/game/game.ts";
import { actionOffers } from "../../src/game/offers.ts";
import { deedsHere, offersFor, thingsInSight, waysOut } from "../../src/game/surroundings.ts";
import { signature } from "../../src/language/phrase.ts";
import { SHIPPED_LEVELS, shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { solve } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { readCommand } from "../../src/rules/command.ts";
import { lineForStep } from "../../src/ui/hud/stepping.ts";
import { COMPASS } from "../../src/world/direction.ts";
import { gameOf } from "../maze/mazes.ts";

/** What the suggestions offer, and step mode's menu with them. */
function offered(state) {
  return [
    ...waysOut(state).map(({ offer }) => offer),
    ...thingsInSight(state).flatMap(({ id }) => offersFor(state, id)),
    ...actionOffers(state),
  ].map(({ command, examine }) => signature(state, command ?? { verb: "examine", target: examine }));
}

function expectAllOffered(game, commands) {
  for (const command of commands) {
    const hasOwnButton = command.verb === "wait" || command.verb === "switch";
    if (!hasOwnButton) expect(offered(game.state)).toContain(signature(game.state, command));
    game.replay(command);
  }
  expect(game.status()).toMatchObject({ ending: "won", score: game.world.maxScore });
}

test.each(SHIPPED_LEVELS)("the suggestions and step mode's menu are enough to win %s", (name) => {
  const { world, source } = readWorld(shippedLevel(name)).loaded;
  const typed = new Game(world, source);
  for (const line of world.spec.walkthrough) typed.send(line);
  const commands = typed.journal.map(({ command }) => readCommand(command));
  expectAllOffered(new Game(world, source), commands);
});

test.each(["one", "two"])("they are enough to win the maze %s", (seed) => {
  const game = gameOf(seed);
  expectAllOffered(game, solve(game.state));
});

test("step mode's menu leads with what the crosshair would offer, and never gives a secret way", () => {
  const { world, source } = readWorld(shippedLevel("cavern")).loaded;
  const game = new Game(world, source);
  game.send("in");
  expect(deedsHere(game.state)[0].command.verb).toBe("take");
  expect(JSON.stringify(offered(game.state))).not.toContain("humdudgeon");
});

test("a step forward takes the stairs in a stairwell, and elsewhere the way ahead", () => {
  const game = gameOf("amber-fox");
  const plan = new FloorPlan(game.world);
  const ways = new Set();
  for (const command of solve(game.state)) {
    const lines = COMPASS.map((facing) => lineForStep({ game, plan }, facing, "forward"));
    // The way out is stepped through by its side of the compass.
    if (command.verb === "go" && command.way !== "out") expect(lines).toContain(`go ${command.way}`);
    ways.add(command.way);
    game.replay(command);
  }
  expect(ways).toContain("up");
});
