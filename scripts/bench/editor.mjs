// How soon an edit shows in the editor's walk, and how long the largest worlds hold the page up.
import { inFreshBrowser, percentile } from "./visit.mjs";

const EDITS = 15;
const DESCRIPTION =
  "Crooked houses lean together over the cobbles here, and a lamp burns above a door that nobody has opened for years.";

/** A square of streets, each joined to its neighbours, with a thing in every tenth. */
function town(rooms) {
  const width = Math.ceil(Math.sqrt(rooms));
  const streets = Array.from({ length: rooms }, (_, room) => {
    const column = room % width;
    const ways = {
      north: room - width,
      south: room + width,
      west: column > 0 ? room - 1 : -1,
      east: column < width - 1 ? room + 1 : -1,
    };
    const exits = Object.entries(ways).filter(([, to]) => to >= 0 && to < rooms);
    const lines = exits.map(([word, to]) => `      ${word}: street-${to}\n`).join("");
    return `  street-${room}:\n    name: Street ${room}\n    description: ${DESCRIPTION}\n    exits:\n${lines}`;
  });
  const things = streets.flatMap((_, room) =>
    room % 10 === 0 ? `  coin-${room}: { in: street-${room} }\n` : [],
  );
  return `title: Town\nrooms:\n${streets.join("")}objects:\n${things.join("")}`;
}

function drop(page, level) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "level.yaml"));
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longestTask = Math.max(window.longestTask, duration);
    }).observe({ type: "longtask" });
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, level);
}

async function openInEditor(page, address, rooms) {
  page.setDefaultTimeout(180_000);
  await page.goto(address);
  await page.getByRole("application").waitFor();
  await drop(page, town(rooms));
  await page.getByRole("heading", { name: "Town" }).waitFor();
  await page.getByRole("button", { name: /^Walk from/ }).click();
  await page.locator(".room.walked").waitFor();
  await page.frames()[1].evaluate(() => window.lampwalk.complete);
}

/** From a keystroke in the form to the first frame after the walk has the new words, in milliseconds. */
function timeEdit(page, words) {
  return page.evaluate((typed) => {
    const [field, walk] = [document.querySelector("textarea"), frames[0]];
    const log = walk.document.querySelector("[role=log]");
    const start = performance.now();
    field.value = typed;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    return new Promise((resolve) => {
      const watch = new MutationObserver(() => {
        if (!log.textContent.includes(typed)) return;
        watch.disconnect();
        walk.requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      watch.observe(log, { childList: true, subtree: true });
    });
  }, words);
}

async function benchEdits(page, site, view) {
  await openInEditor(page, `${site}?edit&view=${view}&quality=low`, 200);
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.getByText(/^200 rooms/).waitFor();
    times.push(await timeEdit(page, `Edit number ${edit}.`));
  }
  const [median, worst] = [percentile(times, 0.5), Math.max(...times)].map(Math.round);
  console.log(
    `An edit shows in 200 rooms, in ${view}: ${median} ms at the median, ${worst} at worst (target 300)`,
  );
}

async function reportWait(page, what, work) {
  const start = performance.now();
  await work();
  const [seconds, longest] = [
    (performance.now() - start) / 1000,
    await page.evaluate(() => window.longestTask),
  ];
  console.log(
    `20,000 rooms, ${what}: ${seconds.toFixed(1)} s, in which the page's longest task took ${longest} ms`,
  );
  await page.evaluate(() => Object.assign(window, { longestTask: 0 }) && undefined);
}

export async function benchEditor(site) {
  for (const view of ["text", "3d"]) await inFreshBrowser((page) => benchEdits(page, site, view));
  await inFreshBrowser(async (page) => {
    await reportWait(page, "opened in the editor and walked", () =>
      openInEditor(page, `${site}?edit&view=text`, 20_000),
    );
    await reportWait(page, "one edit", () => timeEdit(page, "An edit."));
  });
  await inFreshBrowser(async (page) => {
    page.setDefaultTimeout(180_000);
    await page.goto(`${site}?view=text`);
    await page.evaluate(() => window.lampwalk.complete);
    await reportWait(page, "dropped on the game, and one move", async () => {
      await drop(page, town(20_000));
      await page.getByRole("heading", { name: "Street 0" }).waitFor();
      await page.evaluate(() => window.lampwalk.send("east"));
    });
  });
}
