import type { TextFile } from "./files/text-file.ts";
import { FILE_FORMATS, type FileFormat } from "./readers.ts";

/** Undefined for a file that is no world in itself, such as an objects file, nor anything else that is known. */
export function detectFormat(file: TextFile): FileFormat | undefined {
  return (Object.keys(FILE_FORMATS) as FileFormat[]).find((format) => FILE_FORMATS[format].detect(file));
}
