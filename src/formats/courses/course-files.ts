/** Which files go with a course's rooms file. */
import type { Folder, LeftOut, WorldTexts } from "../files/folder.ts";
import type { TextFile } from "../files/text-file.ts";
import { baseNameOf, extensionOf, mayBeWorld, stemOf, type WorldFile } from "../files/world-file.ts";
import { isYaml } from "../level/level-files.ts";
import { isSixExitObjectsFile } from "./six-exit.ts";

const COMPANION = /(object|item|synonym)s?([ _-]?\(?\d+\)?| copy)?$/;

/** What stands before and after "Rooms" in a file's name, in lower case. */
export function affixesOf(name: string): { prefix: string; suffix: string } {
  const stem = lowerStemOf(name);
  const [, prefix = stem, suffix = ""] = /^(.*)(?:rooms?|adv$)(.*)$/.exec(stem) ?? [];
  return { prefix, suffix };
}

function lowerStemOf(name: string): string {
  return stemOf(name).normalize("NFC").toLowerCase();
}

function othersIn(folder: Folder, main: TextFile): WorldFile[] {
  const isCandidate = (file: WorldFile): boolean =>
    file.name !== main.name && mayBeWorld(file.name) && !isYaml(file.name);
  return folder.files.filter(isCandidate);
}

function named(folder: Folder, main: TextFile, stems: readonly string[]): TextFile | undefined {
  const others = othersIn(folder, main);
  const files = stems.flatMap((stem) => others.filter(({ name }) => lowerStemOf(name) === stem));
  return files.flatMap((file) => folder.textOf(file) ?? [])[0];
}

function companion(folder: Folder, main: TextFile, ...roles: string[]): TextFile | undefined {
  const { prefix, suffix } = affixesOf(main.name);
  return named(
    folder,
    main,
    roles.map((role) => prefix + role + suffix),
  );
}

/** The files that share a world's prefix or are named like companions, and that no other world would claim. */
function strays(folder: Folder, main: TextFile, used: readonly (TextFile | undefined)[]): LeftOut[] {
  const { prefix } = affixesOf(main.name);
  const isText = ({ name }: WorldFile): boolean => /^(txt|dat)$/.test(extensionOf(name));
  const isCompanion = ({ name }: WorldFile): boolean =>
    COMPANION.test(lowerStemOf(name)) && /^(txt|dat|rtf|docx?|csv|tsv|)$/.test(extensionOf(name));
  const unused = folder.files.filter(({ name }) => ![main, ...used].some((one) => one?.name === name));
  const rivals = unused
    .filter((file) => isText(file) && folder.formatOf(file))
    .map(({ name }) => affixesOf(name).prefix);
  const beside = unused.filter((file) => {
    const stem = lowerStemOf(file.name);
    const hasPrefix = prefix !== "" && stem.startsWith(prefix);
    if (isText(file) ? folder.formatOf(file) || !(hasPrefix || isCompanion(file)) : !isCompanion(file))
      return false;
    return !rivals.some((rival) => stem.startsWith(rival) && (!hasPrefix || rival.length >= prefix.length));
  });
  const below = folder.subfolders().flatMap(({ files, formatOf }) => {
    const companions = files.filter((file) => isCompanion(file) && lowerStemOf(file.name).startsWith(prefix));
    return companions.length > 0 && files.some((file) => isText(file) && formatOf(file)) ? [] : companions;
  });
  const reason = `Only one objects file and one synonyms file go with ${baseNameOf(main.name)}: plain text, beside it, with the same prefix.`;
  return [...beside, ...below].map(({ name }) => ({ file: name, reason }));
}

function gathered(folder: Folder, main: TextFile, objects?: TextFile, shared?: TextFile): WorldTexts {
  const synonyms = companion(folder, main, "synonyms", "synonym") ?? shared;
  return { main, objects, synonyms, leftOut: () => strays(folder, main, [objects, synonyms]) };
}

function objectsByName(folder: Folder, main: TextFile): TextFile | undefined {
  return companion(folder, main, "objects", "items", "object", "item");
}

export function gatherRooms(main: TextFile, folder: Folder): WorldTexts {
  return gathered(folder, main, objectsByName(folder, main));
}

export function gatherTabbed(main: TextFile, folder: Folder): WorldTexts {
  return gathered(folder, main, undefined, named(folder, main, ["synonyms"]));
}

/** The dialect gives the objects file no name, so it is known by its content, and by its prefix if need be. */
export function gatherSixExit(main: TextFile, folder: Folder): WorldTexts {
  const { prefix } = affixesOf(main.name);
  const others = othersIn(folder, main);
  const lists = others.flatMap((file) => folder.textOf(file) ?? []).filter(isSixExitObjectsFile);
  const isAlone = !others.some((file) => folder.formatOf(file) === "six-exit");
  const kin = lists.find(({ name }) => prefix !== "" && lowerStemOf(name).startsWith(prefix));
  const world = gathered(
    folder,
    main,
    objectsByName(folder, main) ?? kin ?? (isAlone ? lists[0] : undefined),
  );
  const spare = isAlone ? lists.filter((list) => list !== world.objects) : [];
  const reason = "A six-exit world has one objects file. Join the two.";
  const leftOut = (): LeftOut[] => [
    ...world.leftOut().filter(({ file }) => !spare.some(({ name }) => name === file)),
    ...spare.map(({ name }) => ({ file: name, reason })),
  ];
  return { ...world, leftOut };
}
