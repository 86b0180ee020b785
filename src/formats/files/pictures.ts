import { MAX_PICTURE_BYTES, MEGABYTE } from "../limits.ts";
import { didYouMean, Names } from "../names.ts";
import { type Place, type Problems, quoted } from "../problems.ts";
import type { WorldFile } from "./world-file.ts";

export interface Picture {
  /** The media type, told from the content. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

const SIGNATURES = [
  ["image/png", /^\x89PNG/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/gif", /^GIF8/],
  ["image/webp", /^RIFF.{4}WEBP/s],
  ["image/bmp", /^BM/],
] as const;

export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

export function isPictureName(name: string): boolean {
  return /\.(png|jpe?g|gif|webp|bmp)$/i.test(name);
}

/** A path within the world's folder, or undefined if the name points anywhere else. */
export function picturePath(name: string): string | undefined {
  const parts = name.split(/[/\\]/).filter((part) => part !== ".");
  const strays =
    parts.length === 0 || parts.some((part) => part === "" || part === ".." || part.includes(":"));
  return strays ? undefined : parts.join("/");
}

/** The pictures that a world's rooms ask for, from the world's own folder only. */
export class Album {
  readonly pictures = new Map<string, Picture>();
  private readonly files = new Names<WorldFile>();

  constructor(
    files: readonly WorldFile[],
    folder: string,
    private readonly problems: Problems,
  ) {
    for (const file of files) {
      // macOS keeps a letter and its accent apart in a file's name.
      if (file.name.startsWith(folder)) this.files.add(file.name.slice(folder.length).normalize("NFC"), file);
    }
  }

  /** `path` is a room's `picture`. */
  add(path: string, place: Place): void {
    const warn = (why: string): void => this.problems.warn(place, `The picture ${quoted(path)} ${why}`);
    const wanted = path.normalize("NFC");
    const name = this.files.find(wanted) ?? wanted;
    const file = this.files.get(name);
    if (!file) {
      const mend = didYouMean(this.files.suggest(path), "Put it in the world's folder.");
      warn(`is missing, so the room has none. ${mend}`);
      return;
    }
    if (name !== wanted && this.files.hasTwins(name))
      warn(`could be either of two files, and was taken for ${quoted(name)}. Spell it exactly.`);
    const { bytes } = file;
    const type = pictureTypeOf(bytes);
    if (bytes.length > MAX_PICTURE_BYTES) {
      warn(`is over the limit of ${MAX_PICTURE_BYTES / MEGABYTE} MB and was left out. Make it smaller.`);
    } else if (type) {
      this.pictures.set(path, { type, bytes });
    } else {
      warn("was left out. Save it as PNG, JPEG, GIF, WebP or BMP.");
    }
  }
}
