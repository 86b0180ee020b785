import { readFileSync } from "node:fs";
import { Pencil } from "../plan/pencil.ts";
import { choose, expect, lampwalk, SHARE, test } from "./fixtures.ts";

test("the page prints a maze on one sheet, which can be solved from its SVG alone", async ({
  page,
  open,
}) => {
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save as SVG")]);
    return readFileSync(await download.path(), "utf8");
  };
  await open("seed=amber-fox&view=text");
  await page.keyboard.press("Escape");
  await choose(page, SHARE, "Print as a puzzle", "A4");
  await expect(page.getByRole("img", { name: "Puzzle, on A4 paper" })).toBeVisible();
  const puzzle = await saved();
  expect(new Pencil(puzzle).canSolve()).toBe(true);
  expect(`${puzzle}\n`).toBe(lampwalk(["map", "--seed", "amber-fox", "--format", "svg", "--paper", "a4"]));

  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const pages = [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(([, ...points]) =>
    points.map((one) => Math.round(one / 10)),
  );
  expect(pages).toEqual([[59, 84]]);

  await choose(page, "Answer");
  await expect(page.getByRole("img", { name: "Answer, on A4 paper" })).toBeVisible();
  expect(new Pencil(await saved()).isAnswered()).toBe(true);
});
