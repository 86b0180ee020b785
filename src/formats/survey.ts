import type { CourseFiles } from "./courses/read-course.ts";
import { isRoomsFile } from "./courses/rooms-file.ts";
import { isSixExitFile, isSixExitObjectsFile } from "./courses/six-exit.ts";
import { isTabbedFile } from "./courses/tabbed.ts";
import { isXmlFile } from "./courses/xml.ts";
import { readText, type TextFile } from "./files/text-file.ts";
import { extensionOf, folderOf, stemOf, type WorldFile } from "./files/world-file.ts";
import { isTableName } from "./level/schema.ts";

export interface LevelFiles {
  readonly kind: "level";
  readonly main: TextFile;
  readonly parts: readonly TextFile[];
}

/** One world's files. `unread` are those that look as if they were meant to belong to it. */
export type Found = (LevelFiles | CourseFiles) & { readonly unread: readonly string[] };
type Kind = Found["kind"];

const NEVER_A_WORLD =
  /^(png|jpe?g|gif|webp|bmp|svg|ico|pdf|docx?|xlsx?|pptx?|mp[34]|wav|ogg|mov|jar|class|exe|gz|zip|woff2?|ttf)$/;
/** These often quote a world, so one is opened only when it is asked for by name. */
const RARELY_A_WORLD = /^(md|rst|java|py|[cm]?js|tsx?|c|cpp|h|css|bak|orig)$|~$/;
const ROOMS_SECTION = /^["']?rooms["']?[ \t]*:[ \t]*($|[#{[&])/im;
const ROOMS_IN_JSON = /"rooms"\s*:\s*\{/;
const COMPANION = /(objects|items|synonyms)$/;
const TITLE_FIELD = /^["']?title["']?[ \t]*:/m;

function isYaml(name: string): boolean {
  return /^ya?ml$/.test(extensionOf(name));
}

function isLevelIndex(name: string): boolean {
  return isYaml(name) && stemOf(name).toLowerCase() === "level";
}

function hasRooms({ name, text }: TextFile): boolean {
  if (name.endsWith(".schema.json")) return false;
  if (text.trimStart().startsWith("{"))
    return ROOMS_IN_JSON.test(text) || (isYaml(name) && /\brooms:/.test(text));
  return ROOMS_SECTION.test(text) || (isYaml(name) && stemOf(name).toLowerCase() === "rooms");
}

function kindOf(file: TextFile): Kind | undefined {
  if (isYaml(file.name) && (isLevelIndex(file.name) || hasRooms(file))) return "level";
  if (isXmlFile(file)) return "xml";
  if (isSixExitFile(file)) return "six-exit";
  if (isRoomsFile(file, /room/i.test(stemOf(file.name)))) return "rooms";
  if (isTabbedFile(file)) return "tabbed";
  return hasRooms(file) ? "level" : undefined;
}

/** For a file that was asked for by name, and so is likely a world with a mistake in it. */
function likeliestKindOf(file: TextFile): Kind | undefined {
  if (isYaml(file.name)) return "level";
  return isRoomsFile(file, true) ? "rooms" : undefined;
}

/** What stands before and after "Rooms" in a file's name, in lower case. */
export function affixesOf(name: string): { prefix: string; suffix: string } {
  const stem = stemOf(name).toLowerCase();
  const [, prefix = stem, suffix = ""] = /^(.*)(?:rooms?|adv$)(.*)$/.exec(stem) ?? [];
  return { prefix, suffix };
}

/** The files of one folder, which are read and told apart only as far as is needed. */
class Folder {
  private readonly texts = new Map<WorldFile, TextFile | undefined>();
  private readonly kinds = new Map<WorldFile, Kind | undefined>();

  constructor(private readonly files: readonly WorldFile[]) {}

  private text(file: WorldFile): TextFile | undefined {
    if (!this.texts.has(file)) this.texts.set(file, readText(file));
    return this.texts.get(file);
  }

  private kind(file: WorldFile): Kind | undefined {
    const text = this.text(file);
    if (!this.kinds.has(file)) this.kinds.set(file, text && kindOf(text));
    return this.kinds.get(file);
  }

  private get candidates(): WorldFile[] {
    return this.files.filter(({ name }) => !RARELY_A_WORLD.test(extensionOf(name)));
  }

  worlds(): Found[] {
    const found = this.candidates.flatMap((file) => (this.kind(file) ? (this.worldOf(file) ?? []) : []));
    return [...new Map(found.map((world) => [world.main.name, world])).values()];
  }

  /** The world whose rooms, or whose level.yaml, this file is. */
  worldOf(file: WorldFile): Found | undefined {
    const main = this.text(file);
    const kind = this.kind(file) ?? (main && likeliestKindOf(main));
    if (!main || !kind) return undefined;
    if (kind === "level") return this.levelOf(main);
    return kind === "xml" ? { kind, main, unread: [] } : this.courseOf(kind, main);
  }

  /** A level.yaml gathers every YAML file beside it but those that are whole levels in themselves. */
  private levelOf(file: TextFile): Found {
    const yamls = this.files.filter(({ name }) => isYaml(name));
    const standsAlone = (one: TextFile): boolean =>
      !isLevelIndex(one.name) && (!isYaml(one.name) || (hasRooms(one) && TITLE_FIELD.test(one.text)));
    const index = yamls.filter(({ name }) => isLevelIndex(name)).flatMap((one) => this.text(one) ?? [])[0];
    if (index && !standsAlone(file)) {
      const parts = yamls
        .flatMap((one) => this.text(one) ?? [])
        .filter((one) => one !== index && !standsAlone(one));
      return { kind: "level", main: index, parts, unread: [] };
    }
    const sections = yamls.filter(({ name }) => isTableName(stemOf(name).toLowerCase()));
    const parts = index ? [] : sections.flatMap((one) => this.text(one) ?? []);
    const rooms = parts.find(hasRooms);
    const main = rooms && !hasRooms(file) ? rooms : file;
    const belongs = (one: TextFile): boolean => one !== main && (!rooms || rooms === main);
    return { kind: "level", main, parts: [...new Set([file, ...parts])].filter(belongs), unread: [] };
  }

  private courseOf(kind: CourseFiles["kind"], main: TextFile): Found {
    const { prefix, suffix } = affixesOf(main.name);
    const others = this.candidates.filter(({ name }) => name !== main.name && !isYaml(name));
    const named = (...stems: string[]): WorldFile[] =>
      stems.flatMap((stem) => others.filter(({ name }) => stemOf(name).toLowerCase() === stem));
    const sibling = (...roles: string[]): WorldFile[] =>
      named(...roles.map((role) => prefix + role + suffix));
    const [byName] = kind === "tabbed" ? [] : sibling("objects", "items", "object", "item");
    const objects = byName ?? (kind === "six-exit" ? this.sixExitObjects(prefix, others) : undefined);
    const [synonyms] = [...sibling("synonyms", "synonym"), ...(kind === "tabbed" ? named("synonyms") : [])];
    const unused = others.filter((file) => file !== objects && file !== synonyms);
    return {
      kind,
      main,
      objects: objects && this.text(objects),
      synonyms: synonyms && this.text(synonyms),
      unread: this.strays(prefix, unused).map(({ name }) => name),
    };
  }

  /** The dialect gives this file no name, so it is known by its content, and by its prefix if need be. */
  private sixExitObjects(prefix: string, others: readonly WorldFile[]): WorldFile | undefined {
    const lists = others.filter((file) => {
      const text = this.text(file);
      return text !== undefined && isSixExitObjectsFile(text);
    });
    const isAlone = !others.some((file) => this.kind(file) === "six-exit");
    const kin = lists.find(({ name }) => prefix !== "" && stemOf(name).toLowerCase().startsWith(prefix));
    return kin ?? (isAlone ? lists[0] : undefined);
  }

  /** The files that share a world's prefix or are named like companions, and that no other world would claim. */
  private strays(prefix: string, unused: readonly WorldFile[]): WorldFile[] {
    const texts = unused.filter(({ name }) => /^(txt|dat)$/.test(extensionOf(name)));
    const rivals = texts.filter((file) => this.kind(file)).map(({ name }) => affixesOf(name).prefix);
    return texts.filter((file) => {
      const stem = stemOf(file.name).toLowerCase();
      const hasPrefix = prefix !== "" && stem.startsWith(prefix);
      if (this.kind(file) || !(hasPrefix || COMPANION.test(stem))) return false;
      return !rivals.some((rival) => stem.startsWith(rival) && (!hasPrefix || rival.length >= prefix.length));
    });
  }
}

function foldersOf(files: readonly WorldFile[]): Map<string, WorldFile[]> {
  const folders = new Map<string, WorldFile[]>();
  const sorted = [...files].sort((one, other) => (one.name < other.name ? -1 : 1));
  for (const file of sorted) {
    const isHidden = /(^|\/)(__MACOSX\/|\.[^/]*$)/.test(file.name);
    if (isHidden || NEVER_A_WORLD.test(extensionOf(file.name))) continue;
    const siblings = folders.get(folderOf(file.name)) ?? [];
    siblings.push(file);
    folders.set(folderOf(file.name), siblings);
  }
  return folders;
}

/** Every world among these files, told from their content. */
export function findWorlds(files: readonly WorldFile[]): Found[] {
  const folders = [...foldersOf(files).values()];
  const worlds = folders.flatMap((siblings) => new Folder(siblings).worlds());
  if (worlds.length > 0) return worlds;
  // A YAML file without rooms is most likely a level with a mistake in it, which its reader can point to.
  const yaml = folders.flat().find(({ name }) => isYaml(name));
  const world = yaml && findWorldOf(yaml, files);
  return world ? [world] : [];
}

/** The world that has this file for its rooms, with its companions from among `files`. */
export function findWorldOf(file: WorldFile, files: readonly WorldFile[]): Found | undefined {
  return new Folder(foldersOf(files).get(folderOf(file.name)) ?? []).worldOf(file);
}
