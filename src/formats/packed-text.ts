import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MAX_RECORD_BYTES, RecordError, tooLarge } from "./record.ts";

/** Every host has these, but the engine compiles without any host's types. */
declare const btoa: (binary: string) => string;
declare const atob: (base64: string) => string;

/** Deflate can swell a thousandfold, so it is fed little enough at a time to stop near the limit. */
const BYTES_PER_PUSH = 4096;

export const DAMAGED_LINK = "This link is cut off or damaged. Copy the whole of it again.";

/** Its letters mean nothing in an address or in a page. */
export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

/** Deflated, in base64url. */
export function packText(text: string): string {
  return toBase64Url(deflateSync(strToU8(text), { level: 9 }));
}

/** Throws a RecordError. */
export function unpackText(packed: string): string {
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    length += part.length;
  });
  try {
    const bytes = fromBase64Url(packed);
    for (let at = 0; at < bytes.length && length <= MAX_RECORD_BYTES; at += BYTES_PER_PUSH) {
      inflate.push(bytes.subarray(at, at + BYTES_PER_PUSH), at + BYTES_PER_PUSH >= bytes.length);
    }
  } catch {
    throw new RecordError(1, DAMAGED_LINK);
  }
  if (length > MAX_RECORD_BYTES) throw new RecordError(1, tooLarge("link"));
  const whole = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return strFromU8(whole);
}
