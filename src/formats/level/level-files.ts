/** Which files make up one level. */
import type { Folder, LeftOut, WorldTexts } from "../files/folder.ts";
import type { TextFile } from "../files/text-file.ts";
import { baseNameOf, extensionOf, mayBeWorld, stemOf, type WorldFile } from "../files/world-file.ts";
import { isLevelField, isTableName } from "./schema.ts";

const ROOMS_SECTION = /^["']?rooms["']?[ \t]*:[ \t]*($|[#{[&])/im;
const ROOMS_IN_JSON = /"rooms"\s*:\s*\{/;
const TITLE_FIELD = /^["']?title["']?[ \t]*:/m;
const TOP_FIELD = /^["']?(\w[\w-]*)["']?[ \t]*:/gm;

export function isYaml(name: string): boolean {
  return /^ya?ml$/.test(extensionOf(name));
}

export function isLevelIndex(name: string): boolean {
  return isYaml(name) && stemOf(name).toLowerCase() === "level";
}

/** The section that a file such as rooms.yaml is named after. */
export function sectionOf(name: string): string | undefined {
  const stem = stemOf(name).toLowerCase();
  return isTableName(stem) ? stem : undefined;
}

export function hasRooms({ name, text }: TextFile): boolean {
  if (name.endsWith(".schema.json")) return false;
  if (text.trimStart().startsWith("{"))
    return ROOMS_IN_JSON.test(text) || (isYaml(name) && /\brooms:/.test(text));
  return ROOMS_SECTION.test(text) || (isYaml(name) && sectionOf(name) === "rooms");
}

function topFieldsOf({ text }: TextFile): string[] {
  return Array.from(text.matchAll(TOP_FIELD), ([, field = ""]) => field);
}

function standsAlone(file: TextFile): boolean {
  return !isLevelIndex(file.name) && (!isYaml(file.name) || (hasRooms(file) && TITLE_FIELD.test(file.text)));
}

/** Some other program's YAML, such as a site's settings: hardly any of its fields is a level's. */
function isForeign(file: TextFile): boolean {
  const fields = topFieldsOf(file);
  if (isLevelIndex(file.name) || sectionOf(file.name) || fields.some(isTableName)) return false;
  return fields.filter((field) => isLevelField(field.toLowerCase())).length * 2 < fields.length;
}

function yamlsIn(folder: Folder): TextFile[] {
  const yamls = folder.files.filter((file) => isYaml(file.name) && folder.formatOf(file) !== "save");
  return yamls.flatMap((file) => folder.textOf(file) ?? []);
}

/** level.yaml, or else the one file that does its job under another name. */
function indexOf(yamls: readonly TextFile[]): TextFile | undefined {
  const index = yamls.find(({ name }) => isLevelIndex(name));
  if (index) return index;
  const rooms = yamls.filter((file) => hasRooms(file) && !standsAlone(file));
  if (rooms.length !== 1 && !rooms.some(({ name }) => sectionOf(name))) return undefined;
  const heads = yamls.filter((file) => {
    const fields = sectionOf(file.name) || hasRooms(file) ? [] : topFieldsOf(file);
    return fields.some((field) => isLevelField(field) && !isTableName(field)) && !isForeign(file);
  });
  return heads.length === 1 ? heads[0] : undefined;
}

/** A file such as characters.txt, characters.ymal or objects.json. */
function isMisnamed(file: WorldFile, folder: Folder): boolean {
  const name = baseNameOf(file.name).toLowerCase();
  if (folder.formatOf(file) === "save" || /\.(bak|orig|swp)$|~$/.test(name)) return false;
  if (isYaml(name)) return !folder.textOf(file);
  if (/\.ya?ml\./.test(name) || (sectionOf(name) && /^(json|rtf|docx?)$/.test(extensionOf(name))))
    return true;
  const text = mayBeWorld(name) && !folder.formatOf(file) && folder.textOf(file);
  return Boolean(
    text && (topFieldsOf(text).some(isTableName) || (sectionOf(name) && /^y/.test(extensionOf(name)))),
  );
}

function strays(folder: Folder, unused: readonly TextFile[], main: string, hasIndex: boolean): LeftOut[] {
  // A level that is one file may lie anywhere, and the folders near it are not its own.
  const subfolders = hasIndex || sectionOf(main) ? folder.subfolders() : [];
  const below = subfolders.flatMap((subfolder) => {
    const yamls = yamlsIn(subfolder);
    return indexOf(yamls) || yamls.some(hasIndex ? standsAlone : hasRooms)
      ? []
      : yamls.filter((file) => !isForeign(file));
  });
  const because = (reason: string, files: readonly { readonly name: string }[]): LeftOut[] =>
    files.map(({ name }) => ({ file: name, reason }));
  const unusedReason = hasIndex
    ? 'It has none of a level\'s sections, such as "objects:", or it is a copy of a file beside it.'
    : `If it goes with ${main}, put both in a folder with a level.yaml that has the title.`;
  return [
    ...because(unusedReason, unused),
    ...because(`A level's files lie in one folder. Move it beside ${main}, if it belongs.`, below),
    ...because(
      'Save it as plain text, with a name that ends in ".yaml".',
      folder.files.filter((file) => isMisnamed(file, folder)),
    ),
  ];
}

/** An index gathers every YAML file beside it but those that are whole levels in themselves. */
export function gatherLevel(file: TextFile, folder: Folder): WorldTexts {
  const yamls = yamlsIn(folder);
  const index = indexOf(yamls);
  if (index && !standsAlone(file)) {
    const others = yamls.filter((one) => one !== index && !standsAlone(one));
    const names = new Set(yamls.map(({ name }) => `${name}.txt`));
    const belongs = (one: TextFile): boolean => !isForeign(one) && !names.has(one.name);
    const unused = others.filter((one) => !belongs(one));
    return {
      main: index,
      parts: others.filter(belongs),
      leftOut: () => strays(folder, unused, baseNameOf(index.name), true),
    };
  }
  if (index) return { main: file, leftOut: () => [] };
  const sections = yamls.filter(({ name }) => sectionOf(name));
  const rooms = sections.find(hasRooms);
  const main = rooms && !hasRooms(file) ? rooms : file;
  if (rooms && rooms !== main) return { main, leftOut: () => [] };
  const parts = [...new Set([file, ...sections])].filter((one) => one !== main);
  const leftOut = (): LeftOut[] => {
    const unused = yamls.filter(
      (one) => one !== main && !parts.includes(one) && !hasRooms(one) && !isForeign(one),
    );
    const others = strays(
      folder,
      unused.filter((one) => topFieldsOf(one).length > 0),
      baseNameOf(main.name),
      false,
    );
    return others.filter((stray) => stray.file !== main.name);
  };
  return { main, parts, leftOut };
}
