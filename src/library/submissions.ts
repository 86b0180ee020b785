/** Sorts what a class has handed in into submissions, so that each gets a row, whether or not it holds a world. */
import { textsOf } from "../formats/files/folder.ts";
import { filesInZip } from "../formats/files/unzip.ts";
import { extensionOf, folderOf, isHidden, type WorldFile } from "../formats/files/world-file.ts";
import { type FoundWorld, WorldFinder, zipsToOpen } from "../formats/find-worlds.ts";
import { isLevelIndex, isYaml } from "../formats/level/level-files.ts";
import { type Problem, Problems } from "../formats/problems.ts";
import type { WorldFiles, WorldInput, WorldInputOptions } from "./types.ts";
import { unzip } from "./unzip.ts";
import { gather } from "./world-input.ts";

/** A school's site gives out one zip of the students' own. */
const DEEPEST_ZIP = 2;
const PICTURE = /^(png|jpe?g|gif|webp|bmp|svg)$/;
const HANDED_IN = /^(rtf|docx?|odt|pages|pdf|7z|rar|tar|t?gz|zip)$/;

/** Files that came together, and what went wrong in getting them. */
interface Batch {
  readonly name: string;
  readonly files: readonly WorldFile[];
  readonly problems?: readonly Problem[];
  readonly leftOut?: readonly Problem[];
}

export type Submission = WorldFiles & { readonly name: string };

/** The deepest folder that holds them all. */
function rootOf(names: readonly string[]): string {
  let root = folderOf(names[0] ?? "");
  while (!names.every((name) => name.startsWith(root))) root = folderOf(root.slice(0, -1));
  return root;
}

/** What a batch holds. Each file or folder at its top is an entry, and is most often one pupil's. */
class Contents {
  readonly worlds: readonly FoundWorld[];
  readonly zips: readonly WorldFile[];
  /** The entries that were handed in, and hold no world and no zip. */
  readonly strays: readonly string[];
  /** The folders that hold more than one world or zip, such as a class's among several. */
  readonly groups: readonly string[];
  private readonly files: readonly WorldFile[];
  private readonly finder: WorldFinder;
  private readonly root: string;

  constructor(
    private readonly batch: Batch,
    opensZips: boolean,
  ) {
    this.files = batch.files.filter(({ name }) => !isHidden(name));
    this.finder = new WorldFinder(this.files);
    this.worlds = this.finder.worlds();
    this.zips = this.files.filter(({ name }) => opensZips && extensionOf(name) === "zip");
    const troubled = [...(batch.problems ?? []), ...(batch.leftOut ?? [])].map(({ file }) => file);
    this.root = rootOf([...this.files.map(({ name }) => name), ...troubled]);
    const taken = new Set(this.entriesOf([...this.worlds.flatMap(textsOf), ...this.zips]));
    const handedIn = this.entriesOf(this.files.filter((file) => this.isHandedIn(file)));
    const entries = new Set([...handedIn, ...troubled.map((name) => this.entryOf(name))]);
    this.strays = [...entries].filter((entry) => !taken.has(entry));
    const holders = this.entriesOf([...this.worlds.map(({ main }) => main), ...this.zips]).sort();
    this.groups = [...new Set(holders.filter((entry, index) => entry === holders[index - 1]))];
  }

  /** What lies beside a lone world is its own. Zips are other worlds, except in a level's folder. */
  get isOneSubmission(): boolean {
    const { worlds, zips, strays } = this;
    const main = worlds.length === 1 ? worlds[0]?.main.name : undefined;
    if (main !== undefined && folderOf(main) === this.root) return isLevelIndex(main) || zips.length === 0;
    return zips.length === 0 && worlds.length + strays.length < 2;
  }

  isInGroup(name: string): boolean {
    return this.groups.includes(this.entryOf(name));
  }

  ofWorld(world: FoundWorld): Submission {
    const { name } = world.main;
    const folder = folderOf(name);
    const texts = textsOf(world).map((text) => text.name);
    const isBeside = (path: string): boolean => path.startsWith(folder);
    // Worlds that share a folder do not share each other's damaged files.
    const isAtFault = folder === this.root ? (path: string) => texts.includes(path) : isBeside;
    const isOwn = (path: string): boolean => isBeside(path) && !this.strays.includes(this.entryOf(path));
    return { ...this.part(name, isOwn, isAtFault), pick: name };
  }

  ofEntry(entry: string): Batch {
    const isOwn = (path: string): boolean => this.entryOf(path) === entry;
    return this.part(entry, isOwn, isOwn);
  }

  private part(name: string, isOwn: (path: string) => boolean, isAtFault: (path: string) => boolean): Batch {
    const { problems, leftOut } = this.batch;
    return {
      name,
      files: this.files.filter((file) => isOwn(file.name)),
      problems: problems?.filter(({ file }) => isAtFault(file)),
      leftOut: leftOut?.filter(({ file }) => isAtFault(file)),
    };
  }

  private entryOf(name: string): string {
    return this.root + name.slice(this.root.length).replace(/\/.*/s, "");
  }

  private entriesOf(files: readonly { readonly name: string }[]): string[] {
    return files.map(({ name }) => this.entryOf(name));
  }

  private isHandedIn(file: WorldFile): boolean {
    const extension = extensionOf(file.name);
    if (this.entryOf(file.name) !== file.name) return !PICTURE.test(extension);
    return isYaml(file.name) || HANDED_IN.test(extension) || !!this.finder.unreadable([file])[0]?.isWorld;
  }
}

/** In the order of their names. */
async function* submissionsIn(batch: Batch, depth: number): AsyncGenerator<Submission> {
  const contents = new Contents(batch, depth < DEEPEST_ZIP);
  if (contents.isOneSubmission) return yield batch;
  const { worlds, zips, strays, groups } = contents;
  const loose = [
    ...worlds.map((world) => ({ name: world.main.name, open: () => [contents.ofWorld(world)] })),
    ...strays.map((name) => ({ name, open: () => [contents.ofEntry(name)] })),
    ...zips.map((zip) => ({ name: zip.name, open: () => submissionsInZip(zip, depth) })),
  ];
  const parts = [
    ...loose.filter(({ name }) => !contents.isInGroup(name)),
    ...groups.map((name) => ({ name, open: () => submissionsIn(contents.ofEntry(name), depth) })),
  ];
  parts.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  for (const { open } of parts) yield* open();
}

async function* submissionsInZip(zip: WorldFile, depth: number): AsyncGenerator<Submission> {
  const problems = new Problems();
  const files = await filesInZip(zip, problems);
  yield* submissionsIn({ name: zip.name, files, problems: problems.list() }, depth + 1);
}

export async function* submissionsOf(
  input: WorldInput,
  options: WorldInputOptions,
): AsyncGenerator<Submission> {
  const given = gather(input, options);
  const { files, pick, name = files[0]?.name ?? "world" } = given;
  const [zip] = pick !== undefined || files.length === 1 ? zipsToOpen(files, pick) : [];
  if (zip && (pick ?? zip.name) === zip.name) yield* submissionsInZip(zip, 0);
  else if (pick === undefined && files.length > 1) yield* submissionsIn({ ...given, name }, 0);
  else yield { ...(await unzip(given)), name };
}
