import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LevelTooLarge } from "../formats/level/write-level.ts";
import { MEGABYTE } from "../formats/limits.ts";
import {
  headingOf,
  PUBLISHED_MARK,
  type Publication,
  publishedPage,
  TEMPLATE_FILE,
} from "../formats/published-page.ts";
import { writeRecipe } from "../maze/recipe.ts";
import { atPath, EXIT, Failure } from "./failure.ts";
import { printLine } from "./printer.ts";
import { claimFile, writeClaimed } from "./safe-write.ts";
import { SITE } from "./serve.ts";
import { loadLevel, recipeFrom, type WorldOptions } from "./world-options.ts";

export interface PublishOptions extends WorldOptions {
  readonly out: string;
}

async function publicationOf(options: WorldOptions): Promise<Publication> {
  if (options.level === undefined) {
    const recipe = writeRecipe(recipeFrom(options));
    return { title: recipe.seed, source: { recipe }, pictures: [] };
  }
  const { world, source, pictures } = await loadLevel(options.level);
  const { title, author } = world.spec;
  try {
    const files = [...pictures].map(([name, { bytes }]) => ({ name, bytes }));
    return { title, author, source: { level: source.level }, pictures: files };
  } catch (error) {
    throw error instanceof LevelTooLarge ? new Failure(error.message) : error;
  }
}

/** A world's source may be a page too, so the only file that is replaced is an earlier edition of the same game. */
function checkIsEdition(path: string, title: string): true {
  const page = readFileSync(path, "utf8");
  if (page.includes(headingOf(title))) return true;
  const what = page.includes(PUBLISHED_MARK) ? "a published game with another title" : "not a published game";
  throw new Failure(`${path}: This is ${what}, so it was left alone. Choose another name.`);
}

/** `lampwalk publish WORLD --out FILE.html` */
export async function publish(options: PublishOptions): Promise<void> {
  const { out } = options;
  if (!/\.html?$/i.test(out))
    throw new Failure(`${out}: A browser opens only a name that ends in .html. Choose one.`, EXIT.wrongCall);
  const publication = await publicationOf(options);
  const claim = claimFile(out, (path) => checkIsEdition(path, publication.title));
  const template = join(SITE, TEMPLATE_FILE);
  const page = publishedPage(
    atPath(template, () => readFileSync(template, "utf8")),
    publication,
  );
  if (page === undefined) throw new Failure(`${template}: This file is damaged. Build Lampwalk again.`);
  if (!writeClaimed(claim, page)) throw new Failure(`${out}: This has just changed, so it was left alone.`);
  const size = (Buffer.byteLength(page) / MEGABYTE).toFixed(1);
  printLine(`Wrote ${out} (${size} MB). Open it in a browser to play.`);
}
