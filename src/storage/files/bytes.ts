import { MAX_RECORD_BYTES } from "../../formats/record.ts";
import { PageError } from "../../session/page-error.ts";

/** One byte past the limit is enough for a reader to name it. */
export async function bytesOf(file: File, most = MAX_RECORD_BYTES + 1): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, most).arrayBuffer());
  } catch (error) {
    throw error instanceof DOMException ? new PageError(`${file.name} could not be read.`) : error;
  }
}
