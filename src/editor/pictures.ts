import { isPictureName, pictureTypeOf } from "../formats/files/pictures.ts";
import { stemOf } from "../formats/files/world-file.ts";
import { MAX_PICTURE_BYTES, MEGABYTE } from "../formats/limits.ts";
import { PageError } from "../session/page-error.ts";
import { bytesOf } from "../storage/files/bytes.ts";
import type { Id } from "../world/script.ts";
import type { Editor } from "./editor.ts";

const LONGEST_STEM = 60;

/** Adds a picture to the world's files, under a name that no other has, and hangs it in a room. */
export async function hangPicture(editor: Editor, room: Id, file: File): Promise<void> {
  if (file.size > MAX_PICTURE_BYTES)
    throw new PageError(
      `${file.name} is over the limit of ${MAX_PICTURE_BYTES / MEGABYTE} MB. Make it smaller.`,
    );
  const bytes = await bytesOf(file, file.size);
  const type = pictureTypeOf(bytes);
  if (!type) throw new PageError(`${file.name} cannot be shown. Save it as PNG, JPEG, GIF, WebP or BMP.`);

  const { pictures } = editor.work;
  const words = stemOf(file.name.toLowerCase().normalize("NFC")).match(/[\p{L}\p{N}]+/gu) ?? ["picture"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  const ending = (isPictureName(file.name) ? file.name.split(".") : type.split("/")).at(-1)?.toLowerCase();
  const taken = new Set([...pictures.peek().keys()].map((one) => one.toLowerCase()));
  let name = `${stem}.${ending}`;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}.${ending}`;
  pictures.value = new Map(pictures.peek()).set(name, bytes);
  await editor.edit({ kind: "set", entry: ["rooms", room], fields: { picture: name } });
}
