import { publishedPage, TEMPLATE_FILE } from "../../formats/published-page.ts";
import { downloaded } from "../../session/lazy.ts";
import { worldName } from "../../session/origin.ts";
import { PageError } from "../../session/page-error.ts";
import type { Run } from "../../session/run.ts";
import { worldFormats } from "../../storage/file-formats.ts";
import type { UiState } from "../ui-state.ts";
import { download, fileName } from "./download.ts";

const PUBLISHING = { label: "Publishing", share: 0.4 };

async function pageOf({ game, origin }: Run): Promise<string> {
  const { source: given, world } = game;
  const source =
    "recipe" in given ? given : { level: await worldFormats.use(({ levelText }) => levelText(given)) };
  const pictures = await Promise.all(
    [...(origin.pictures ?? [])].map(async ([name, blob]) => ({
      name,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
  const template = await downloaded(fetch(TEMPLATE_FILE).then((response) => response.text()));
  const page = publishedPage(template, {
    title: worldName(game),
    author: world.spec.author,
    source,
    pictures,
  });
  if (page === undefined)
    throw new PageError(
      `This site cannot publish, because it lacks ${TEMPLATE_FILE}. "npm run build" makes it.`,
    );
  return page;
}

/** Offers the run's world, at its start, as one file that plays by itself. */
export async function publishWorld(ui: UiState, run: Run): Promise<void> {
  const name = fileName(run.game, "html");
  download(name, await ui.slowly(() => pageOf(run), PUBLISHING), "text/html");
  ui.tell(`Published as ${name}. It plays in a browser, with no network.`);
}
