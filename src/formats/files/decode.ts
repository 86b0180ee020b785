import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import detect from "charset-detector";

/** UTF-8 and both orders of UTF-16. The others guess at a language, which is slow and fails on a short text. */
const UNICODE = detect.DEFAULT_CS_RECOGNIZERS.slice(0, 3);
/** What the library gives to an encoding that it has no evidence for or against. */
const NO_EVIDENCE = 10;
const LINE_FEED = 10;

/** Undefined for bytes in a legacy code page. */
export function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  // Without a line end, the library would take a last "é" for the start of a UTF-8 sequence.
  const ended = new Uint8Array(bytes.length + 1).fill(LINE_FEED, -1);
  ended.set(bytes);
  return detect(ended, UNICODE).find(({ confidence }) => confidence > NO_EVIDENCE)?.charsetName;
}

export function decodeAs(bytes: Uint8Array, encoding = "windows-1252"): string {
  return legacyHookDecode(bytes, encoding);
}
