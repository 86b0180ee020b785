import { readFileSync, writeFileSync } from "node:fs";
import { startServing } from "../../scripts/serve.mjs";
import { Author } from "./editor-hands.ts";
import { expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test("two tabs of one world have each other's words", async ({ page, context, site }) => {
  const one = await new Author(page).open(`${site}?edit`);
  await one.kept();
  const other = await new Author(await context.newPage()).open(`${site}?edit`);
  await other.room("Kitchen").click();
  await Promise.all([
    one.field("Description").fill("Thrift and gulls."),
    other.field("Description").fill("Toast."),
  ]);
  for (const { source } of [one, other]) await expect(source).toContainText(/Thrift and gulls\..*Toast\./);
  await other.page.close();
  await page.reload();
  await expect(one.source).toContainText(/Thrift and gulls\..*Toast\./);
});

test("full storage is told of, and the words are there after a reload", async ({ page, site }) => {
  const author = await new Author(page).open(`${site}?edit`);
  await author.kept();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await author.field("Description").fill("Thrift and gulls.");
  await expect(page.getByRole("alert")).toContainText("not kept yet. This browser’s storage is full.");
  await Promise.all([page.waitForEvent("download"), author.press("Export a zip now")]);
  await page.reload();
  await expect(author.field("Description")).toHaveValue("Thrift and gulls.");
  await author.kept();
});

// This page is not the fixture's, which would fail for the errors that a stopped server logs.
test("a folder takes each change, and one made on disk while the program was stopped loses neither", async ({
  context,
}) => {
  const folder = test.info().outputPath("world");
  const rooms = () => readFileSync(`${folder}/rooms.yaml`, "utf8");
  const first = await startServing("edit", folder);
  const author = new Author(await context.newPage());
  try {
    await author.open(first.address);
    await author.field("Description").fill("Thrift.");
    await expect.poll(rooms).toContain("description: >\n      Thrift.\n    scene: garden # Without");
    writeFileSync(`${folder}/rooms.yaml`, rooms().replace("Foot of the Tower", "Tower Steps"));
    await expect(author.room("Tower Steps")).toBeVisible();
  } finally {
    first.stop();
  }

  await expect(() => expect(fetch(first.address)).rejects.toThrow()).toPass();
  await author.field("Description").fill("Typed in the page.");
  await author.press("Add a prop", "well");
  await expect(author.page.getByRole("alert")).toContainText("lost touch");
  writeFileSync(`${folder}/rooms.yaml`, rooms().replace("Thrift.", "Typed on disk."));
  const second = await startServing("edit", folder, "--port", new URL(first.address).port);
  try {
    await expect.poll(rooms).toMatch(/ {6}Typed on disk\..*sundial, well\].*\n# +Typed in the page\.\n$/s);
    await expect(author.page.getByText("kept as a comment")).toBeVisible();
    await expect(author.field("Description")).toHaveValue("Typed on disk.");
    await author.kept();
  } finally {
    second.stop();
  }
});
