/** The short and long texts of a rooms file, which may have been written without the short ones. */
import type { Line } from "../files/text-file.ts";
import { type Problems, quoted } from "../problems.ts";
import type { CourseRoom } from "./course.ts";
import { reflow } from "./long-text.ts";

const SENTENCE_END = /[.!?:]["'”’)]*$/;
/** A shorter line is a heading, though the text below it starts in lower case. */
const LEAST_WRAPPED_CHARACTERS = 30;

/** `lines` are those below a room's id. */
function withoutStrayDash(lines: readonly Line[], problems: Problems): Line[] {
  const filled = lines.slice(0, lines.findLastIndex(({ text }) => text !== "") + 1);
  const last = filled.at(-1);
  if (!last || filled.length < 2 || !/(^|[\s.!?])-$/.test(last.text)) return filled;
  if (filled.length > 2 || last.text !== "-")
    problems.warn(last, 'A stray "-" that ends this text was left out.');
  return filled.with(-1, { ...last, text: last.text.slice(0, -1).trimEnd() });
}

/** Whether the first line stops in the middle of a sentence that the second carries on. */
function runsOn([first, second]: readonly Line[]): boolean {
  if (!first || !second || first.text.length < LEAST_WRAPPED_CHARACTERS) return false;
  const isOpen = /(,|\b(a|an|the|of|and|with|to|is|are))$/.test(first.text);
  return isOpen || (/^\s*\p{Lu}.*[\p{L};]$/u.test(first.text) && /^\p{Ll}/u.test(second.text));
}

/** Every room's first line reads as prose, and most cannot be a short text with a long one below it. */
function lacksShortTexts(texts: readonly (readonly Line[])[]): boolean {
  const isProse = (lines: readonly Line[]): boolean =>
    runsOn(lines) || SENTENCE_END.test(lines[0]?.text ?? "");
  const undivided = texts.filter((lines) => lines.length === 1 || runsOn(lines));
  return texts.every(isProse) && undivided.length * 2 >= texts.length;
}

export function readRoomTexts(
  written: readonly (readonly Line[])[],
  problems: Problems,
): Pick<CourseRoom, "short" | "long">[] {
  const texts = written.map((lines) => withoutStrayDash(lines, problems));
  const hasNoShort = lacksShortTexts(texts);
  const [example] = texts.find((lines) => lines.length > 1) ?? [];
  if (hasNoShort && example) {
    const mend = 'Put a short text, or "-" for none, below each id.';
    problems.warn(
      example,
      `These rooms seem to have no short text, so all their lines were taken for the long. ${mend}`,
    );
  }
  return texts.map((lines) => {
    const [first, ...rest] = lines;
    const all = lines.map(({ text }) => text);
    if (!first || (hasNoShort && example)) return { short: "", long: reflow(all) };
    const short = first.text.trim();
    if (runsOn(lines)) {
      problems.warn(
        first,
        'This was taken to start the long text. Put a short text, or "-" for none, above it.',
      );
      return { short: "", long: reflow(all) };
    }
    if (/[.!]$/.test(short) && rest.length === 1 && rest[0]?.text.endsWith("?")) {
      const mend = 'If it starts the long text, put a line with "-" above it.';
      problems.warn(
        first,
        `${quoted(short)} is the short text, so a return does not show the question. ${mend}`,
      );
    }
    return { short: short === "-" ? "" : short, long: reflow(all.slice(1)) };
  });
}
