import { IS_LONG, sweep } from "../long.ts";
import { gameOf } from "../maze/mazes.ts";
import { expect, expectReplayToAgree, status, test } from "./fixtures.ts";
import { Pilot } from "./pilot.ts";

// A window of a phone's shape on its side keeps software rendering quick.
test.use({ viewport: { width: 480, height: 270 } });

test("a Stroll is won by keys alone, on two floors, within the budgets", async ({ page, open }) => {
  test.setTimeout(900_000);
  const size = sweep("3x3", "7x7");
  await open(`seed=amber-fox&size=${size}&floors=2&gen=1`);
  const pilot = new Pilot(page, gameOf("amber-fox", size, 2));
  await pilot.win();

  expect(new Set(pilot.mirror.route().map((id) => id.at(-1)))).toEqual(new Set(["0", "1"]));
  await expect(page.getByText("Master Lamplighter").first()).toBeAttached();
  await expectReplayToAgree(page);
  test.info().annotations.push({ type: "worst view", description: JSON.stringify(pilot.worst) });
  expect(pilot.worst.leftOut).toBe(0);
  expect(pilot.worst.calls).toBeGreaterThan(0);
  expect(pilot.worst.calls).toBeLessThanOrEqual(40);
  expect(pilot.worst.triangles).toBeLessThanOrEqual(60_000);
  expect(pilot.programCounts.size).toBe(1);
});

test("a two-floor maze is won by typing in the overlay", async ({ page, open }) => {
  test.skip(!IS_LONG, "The next test types two moves in five.");
  await open("seed=typist&size=4x3&floors=2&gen=1");
  await new Pilot(page, gameOf("typist", "4x3", 2)).win(() => true);
  expect((await status(page)).ending).toBe("won");
  await expectReplayToAgree(page);
});

test("a two-floor maze is won by mixing keys and typing", async ({ page, open }) => {
  const size = sweep("3x3", "4x3");
  await open(`seed=mixer&size=${size}&floors=2&gen=1`);
  await new Pilot(page, gameOf("mixer", size, 2)).win((step) => step % 5 < 2);
  expect((await status(page)).ending).toBe("won");
  await expectReplayToAgree(page);
});
