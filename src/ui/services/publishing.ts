import { type Publication, publishedPage, TEMPLATE_FILE } from "../../formats/published-page.ts";
import { downloaded } from "../../session/lazy.ts";
import { worldName } from "../../session/origin.ts";
import { PageError } from "../../session/page-error.ts";
import type { Run } from "../../session/run.ts";
import { worldFormats } from "../../storage/file-formats.ts";
import type { UiState } from "../ui-state.ts";
import { download, fileStem } from "./download.ts";

const PUBLISHING = { label: "Publishing", share: 0.4 };

async function publicationOf({ game, origin }: Run): Promise<Publication> {
  const { source: given, world } = game;
  const source =
    "recipe" in given ? given : { level: await worldFormats.use(({ levelText }) => levelText(given)) };
  const pictures = await Promise.all(
    [...(origin.pictures ?? [])].map(async ([name, blob]) => ({
      name,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
  return { title: worldName(game), author: world.spec.author, source, pictures };
}

/** Offers a world as one file that plays by itself. Gives the news of it. */
export async function offerPublished(publication: Publication): Promise<string> {
  const template = await downloaded(fetch(TEMPLATE_FILE).then((response) => response.text()));
  const page = publishedPage(template, publication);
  if (page === undefined)
    throw new PageError(
      `This site cannot publish, because it lacks ${TEMPLATE_FILE}. "npm run build" makes it.`,
    );
  const name = `${fileStem(publication.title)}.html`;
  download(name, page, "text/html");
  return `Published as ${name}. It plays in a browser, with no network.`;
}

/** Offers the run's world, at its start. */
export async function publishWorld(ui: UiState, run: Run): Promise<void> {
  ui.tell(await ui.slowly(async () => offerPublished(await publicationOf(run)), PUBLISHING));
}
