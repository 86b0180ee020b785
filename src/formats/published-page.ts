/**
 * A published game is the whole of Lampwalk as one page, the template, with a world in its head. The world's text and
 * pictures are in base64url and its names are escaped, so nothing that an author writes can be taken for markup.
 */
import { escapedForMarkup } from "../world/markup.ts";
import type { WorldSpec } from "../world/world.ts";
import { withoutControls } from "./files/text-file.ts";
import type { WorldFile } from "./files/world-file.ts";
import { packText, toBase64Url } from "./packed-text.ts";

/** Beside the built site's own page. It is no `.html`, which a host might add to. */
export const TEMPLATE_FILE = "published-template.txt";
export const WORLD_SLOT = "<!-- The world goes here. -->";
export const PUBLISHED_MARK = '<meta name="generator" content="Lampwalk">';

export interface Publication extends Pick<WorldSpec, "title" | "author"> {
  readonly source: { readonly recipe: object } | { readonly level: string };
  readonly pictures: readonly WorldFile[];
}

function escaped(text: string): string {
  return escapedForMarkup(withoutControls(text));
}

function dataElement(attributes: string, content: string): string {
  return `<script type="application/octet-stream" ${attributes}>${content}</script>`;
}

/** How a page that was published under this title begins its world. */
export function headingOf(title: string): string {
  return `${PUBLISHED_MARK}\n<title>${escaped(title)}</title>`;
}

/** Undefined if this is not the template. */
export function publishedPage(
  template: string,
  { title, author, source, pictures }: Publication,
): string | undefined {
  const [before, after] = template.split(WORLD_SLOT);
  if (after === undefined) return undefined;
  const [kind, text] =
    "recipe" in source ? ["recipe", JSON.stringify(source.recipe)] : ["level", source.level];
  const world = [
    headingOf(title),
    ...(author ? [`<meta name="author" content="${escaped(author)}">`] : []),
    dataElement(`data-world="${kind}"`, packText(text)),
    ...pictures.map(({ name, bytes }) => dataElement(`data-picture="${escaped(name)}"`, toBase64Url(bytes))),
  ];
  return `${before}${world.join("\n")}${after}`;
}
