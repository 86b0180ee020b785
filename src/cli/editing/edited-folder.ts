import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { FolderListing, TextChange } from "../../formats/editing/folder-protocol.ts";
import { textsOf } from "../../formats/files/folder.ts";
import { isPictureName, pictureTypeOf } from "../../formats/files/pictures.ts";
import { decodeText } from "../../formats/files/text-file.ts";
import type { WorldFile } from "../../formats/files/world-file.ts";
import { WorldFinder } from "../../formats/find-worlds.ts";
import { hasRooms, isLevelIndex, isYaml, sectionOf } from "../../formats/level/level-files.ts";
import { MAX_PICTURE_BYTES, MAX_WRITTEN_BYTES, TOO_MUCH_TEXT } from "../../formats/limits.ts";
import { quoted } from "../../formats/problems.ts";
import { atPath, Failure } from "../failure.ts";
import { filesAt } from "../levels/disk.ts";
import { stampOfFile } from "../levels/watch.ts";
import { type Claim, claimFile, isPresent, removeClaimed, writeClaimed } from "../safe-write.ts";
import { shellWord } from "../shell.ts";

const BYTE_ORDER_MARK = "\ufeff";
const NEW_PICTURE = /^[\p{L}\p{N}-]+\.[a-z]+$/u;

/** The editor makes a file of such a name when it needs one, and removes it again when that is undone. */
function isUsualName(name: string): boolean {
  return /^[a-z]+\.yaml$/.test(name) && (isLevelIndex(name) || sectionOf(name) !== undefined);
}

/** The one level in a folder. It reads and writes that level's files and no others, and never over a change. */
export class EditedFolder {
  readonly path: string;
  /** Every text that has been part of the level. A slip in one must not take it out of its author's hands. */
  private readonly own = new Set<string>();

  /** Throws a Failure unless the folder holds one level, written in YAML. */
  constructor(readonly name: string) {
    this.path = atPath(name, () => realpathSync(name));
    const worlds = this.findOwn(this.files());
    if (worlds.length > 1)
      throw new Failure(
        `${name}: This holds ${worlds.length} worlds (${worlds.join(", ")}). Give each a folder.`,
      );
    if (this.own.size > 0) return;
    throw new Failure(
      worlds.length === 0
        ? `${name}: No level is in this folder. Name a level's own folder, or a new or empty one.`
        : `${name}: This world is not in Lampwalk's YAML. Make a copy that is: lampwalk convert ${shellWord(name)} --out NEW`,
    );
  }

  /** Named from the folder. A link that leads out of it is not among them. */
  private files(): WorldFile[] {
    const found: readonly WorldFile[] = filesAt(this.path)?.files ?? [];
    return found.map((file) => ({
      name: file.name.slice(this.path.length + 1),
      get bytes(): Uint8Array {
        return file.bytes;
      },
    }));
  }

  /** Gives the main file of each world at the top of the folder, but for maps that lie beside a level. */
  private findOwn(files: readonly WorldFile[]): string[] {
    const worlds = new WorldFinder(files.filter(({ name }) => !name.includes("/"))).worlds();
    // The finder takes any YAML for a level with a mistake in it, though it may be another program's.
    const levels = worlds.filter(
      ({ main }) =>
        isYaml(main.name) && (isUsualName(main.name) || isLevelIndex(main.name) || hasRooms(main)),
    );
    const others = worlds.filter(({ main }) => !isYaml(main.name));
    const isFirst = this.own.size === 0 && levels.length === 1;
    for (const level of levels) {
      const names = textsOf(level).map(({ name }) => name);
      if (isFirst || names.some((name) => this.own.has(name))) for (const name of names) this.own.add(name);
    }
    return (levels.length > 0 ? levels : others).map(({ main }) => main.name);
  }

  private pictures(files: readonly WorldFile[]): WorldFile[] {
    return files.filter(({ name }) => isPictureName(name));
  }

  list(): FolderListing {
    const files = this.files();
    this.findOwn(files);
    const texts = files
      .filter(({ name }) => this.own.has(name))
      .map(({ name }) => [name, this.textOf(name)] as const);
    if (texts.length === 0)
      throw new Failure(`${this.name}: The world's files are no longer there. Put them back.`);
    const pictures = this.pictures(files).map(
      ({ name }) => [name, stampOfFile(join(this.path, name))] as const,
    );
    return { path: this.name, texts, pictures };
  }

  private bytesOf(name: string): Buffer {
    const bytes = atPath(name, () => readFileSync(join(this.path, name)));
    if (bytes.length > MAX_WRITTEN_BYTES) throw new Failure(`${name}: ${TOO_MUCH_TEXT}`);
    return bytes;
  }

  private textOf(name: string): string {
    return decodeText(this.bytesOf(name));
  }

  picture(name: string): Uint8Array {
    const picture = this.pictures(this.files()).find((file) => file.name === name);
    if (!picture) throw new Failure(`${quoted(name)} is not a picture in this folder.`);
    return picture.bytes;
  }

  /** False if the name is taken. */
  addPicture(name: string, bytes: Uint8Array): boolean {
    if (
      !NEW_PICTURE.test(name) ||
      !isPictureName(name) ||
      !pictureTypeOf(bytes) ||
      bytes.length > MAX_PICTURE_BYTES
    )
      throw new Failure(`${quoted(name)} is not a picture that a world can have.`);
    const claim = this.claim(name, this.files());
    return !claim.found && writeClaimed(claim, bytes);
  }

  private claim(name: string, files: readonly WorldFile[]): Claim {
    const path = join(this.path, name);
    if (isPresent(path) && files.every((file) => file.name !== name))
      throw new Failure(`${name}: Something that is not the world's own has this name. Move it away.`);
    return claimFile(path, () => true);
  }

  /** False if a file is not as it was `before`, and then that file is left alone. */
  write(changes: readonly TextChange[]): boolean {
    const files = this.files();
    this.findOwn(files);
    const claims = changes.map((change) => {
      const { name, after } = change;
      const mayBeOwn = isUsualName(name) || (this.own.has(name) && after !== undefined);
      const claim = mayBeOwn ? this.claim(name, files) : undefined;
      if (!claim || (claim.found && !this.own.has(name)))
        throw new Failure(`${quoted(name)} is not one of this world's files, so it was left alone.`);
      return { ...change, claim };
    });
    if (claims.some(({ name, before, claim }) => before !== (claim.found && this.textOf(name)))) return false;
    return claims.every(({ name, after, claim }) => {
      this.own.add(name);
      if (after === undefined) return removeClaimed(claim);
      const hasMark = claim.found && this.bytesOf(name).toString("utf8", 0, 3) === BYTE_ORDER_MARK;
      return writeClaimed(claim, hasMark ? BYTE_ORDER_MARK + after : after);
    });
  }
}
