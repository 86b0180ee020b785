import { textsOf } from "../formats/files/folder.ts";
import { filesInZip } from "../formats/files/unzip.ts";
import { extensionOf, folderOf, isHidden, type WorldFile } from "../formats/files/world-file.ts";
import { WorldFinder, zipsToOpen } from "../formats/find-worlds.ts";
import { isLevelIndex, isYaml } from "../formats/level/level-files.ts";
import { failedOpening } from "../formats/open-world.ts";
import { type Problem, Problems } from "../formats/problems.ts";
import type { Work } from "../search/find.ts";
import { reporting } from "./report.ts";
import type { WorldFiles, WorldInput, WorldInputOptions, WorldReport } from "./types.ts";
import { unzip } from "./unzip.ts";
import { gather, readWorld } from "./world-input.ts";

/** A school's site gives out one zip of the students' own. */
const DEEPEST_ZIP = 2;
const PICTURE = /^(png|jpe?g|gif|webp|bmp|svg)$/;
const HANDED_IN = /^(rtf|docx?|odt|pages|pdf|7z|rar|tar|t?gz|zip)$/;

export interface MarkingOptions extends WorldInputOptions {
  /** Awaited many times a second. A page uses it to draw, and may throw from it to stop. */
  readonly pause?: () => unknown;
}

export interface MarkedWorld extends WorldReport {
  readonly path: string;
}

/** Files that came together, and what went wrong in getting them. */
interface Batch {
  readonly name: string;
  readonly files: readonly WorldFile[];
  readonly problems?: readonly Problem[];
  readonly leftOut?: readonly Problem[];
}

type Submission = WorldFiles & { readonly name: string };

/** The deepest folder that holds them all. */
function rootOf(names: readonly string[]): string {
  let root = folderOf(names[0] ?? "");
  while (!names.every((name) => name.startsWith(root))) root = folderOf(root.slice(0, -1));
  return root;
}

/** Each world in a batch, and each file or folder beside them that was handed in and holds none. */
async function* submissionsIn(batch: Batch, depth: number): AsyncGenerator<Submission> {
  const files = batch.files.filter(({ name }) => !isHidden(name));
  const finder = new WorldFinder(files);
  const worlds = finder.worlds();
  const troubles = [...(batch.problems ?? []), ...(batch.leftOut ?? [])];
  const root = rootOf([...files.map(({ name }) => name), ...troubles.map(({ file }) => file)]);
  const entryOf = (name: string): string => root + name.slice(root.length).replace(/\/.*/s, "");
  const isZip = (name: string): boolean => extensionOf(name) === "zip";
  const main = worlds.length === 1 ? worlds[0]?.main.name : undefined;
  // What lies beside a lone world is its own. Zips are other worlds, except in a level's folder.
  const isOneLevel =
    main !== undefined &&
    folderOf(main) === root &&
    (isLevelIndex(main) || !files.some(({ name }) => isZip(name)));
  const taken = new Set(worlds.flatMap((world) => textsOf(world).map(({ name }) => entryOf(name))));
  const isBackup = (name: string): boolean =>
    isOneLevel || (entryOf(name) !== name && taken.has(entryOf(name)));
  const zips = files.filter(({ name }) => isZip(name) && depth < DEEPEST_ZIP && !isBackup(name));
  for (const { name } of zips) taken.add(entryOf(name));
  const isHandedIn = (file: WorldFile): boolean =>
    entryOf(file.name) === file.name
      ? isYaml(file.name) ||
        HANDED_IN.test(extensionOf(file.name)) ||
        finder.unreadable([file])[0]?.isWorld === true
      : !PICTURE.test(extensionOf(file.name));
  const named = [...files.filter(isHandedIn).map(({ name }) => name), ...troubles.map(({ file }) => file)];
  const strays = isOneLevel ? [] : [...new Set(named.map(entryOf))].filter((entry) => !taken.has(entry));
  if (zips.length === 0 && (worlds.length === 0 ? strays.length < 2 : worlds.length + strays.length === 1))
    return yield batch;

  const part = (name: string, scope: string, pick?: string): Submission => {
    const isOwn = (path: string): boolean => path.startsWith(scope) || path === name;
    const owner = worlds.find(({ main }) => main.name === name);
    const texts = owner ? textsOf(owner).map((text) => text.name) : [];
    // Worlds that share a folder do not share each other's damaged files.
    const isFault = ({ file }: Problem): boolean =>
      owner && scope === root ? texts.includes(file) : isOwn(file);
    const [problems, leftOut] = [batch.problems?.filter(isFault), batch.leftOut?.filter(isFault)];
    const isAnothers = (path: string): boolean => !!owner && strays.includes(entryOf(path));
    return {
      name,
      pick,
      files: files.filter((file) => isOwn(file.name) && !isAnothers(file.name)),
      problems,
      leftOut,
    };
  };
  const entries = [
    ...worlds.map(({ main: { name } }) => ({ name, part: part(name, folderOf(name), name) })),
    ...strays.map((name) => ({ name, part: part(name, `${name}/`) })),
    ...zips.map((zip) => ({ name: zip.name, zip })),
  ];
  for (const entry of entries.sort((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  )) {
    if ("part" in entry) yield entry.part;
    else yield* submissionsInZip(entry.zip, depth);
  }
}

async function* submissionsInZip(zip: WorldFile, depth: number): AsyncGenerator<Submission> {
  const problems = new Problems();
  const files = await filesInZip(zip, problems);
  yield* submissionsIn({ name: zip.name, files, problems: problems.list() }, depth + 1);
}

async function* submissionsOf(input: WorldInput, options: WorldInputOptions): AsyncGenerator<Submission> {
  const given = gather(input, options);
  const { files, pick, name = files[0]?.name ?? "world" } = given;
  const [zip] = pick !== undefined || files.length === 1 ? zipsToOpen(files, pick) : [];
  if (zip && (pick ?? zip.name) === zip.name) yield* submissionsInZip(zip, 0);
  else if (pick === undefined && files.length > 1) yield* submissionsIn({ ...given, name }, 0);
  else yield { ...(await unzip(given)), name };
}

/** Even a world that finds a fault in Lampwalk itself must not keep the rest from being marked. */
function* checking(submission: Submission): Work<WorldReport> {
  yield;
  try {
    return yield* reporting(readWorld(submission));
  } catch (error) {
    const message = `Lampwalk could not go on with this world: ${error instanceof Error ? error.message : error}`;
    return yield* reporting(failedOpening([{ severity: "error", file: submission.name, line: 1, message }]));
  }
}

/** Checks every world in some files, and in any zips among them. One that is bad has its report like any other. */
export async function* checkWorlds(
  input: WorldInput,
  options: MarkingOptions = {},
): AsyncGenerator<MarkedWorld> {
  for await (const submission of submissionsOf(input, options)) {
    const work = checking(submission);
    let step = work.next();
    for (; !step.done; step = work.next()) await options.pause?.();
    yield { path: submission.name, ...step.value };
  }
}
