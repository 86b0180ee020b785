// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it finds.
const TERMINAL_ESCAPE = /(?:\u001b\[|\u009b)[0-?]*[ -/]*[@-~]|\u001b\][^\u0007\u001b\n]*(?:\u0007|\u001b\\)/g;
/** Control characters but for the line feed, and the marks that reorder or hide text. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u200b\u2028-\u202e\u2066-\u2069\ufeff]/gu;
/** Most text has none of these, and is passed at a glance. */
const UNUSUAL = /[^\n -~]/;

/** Text from anywhere, made safe to show: nothing is left that a terminal would act on. */
export function plain(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(TERMINAL_ESCAPE, "").replaceAll("\t", " ").replace(UNPRINTABLE, "");
}

/** "1 point", "5 points". */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : `${noun}s`}`;
}

/** The plural of a noun, which is also the form of a verb that goes with "she". */
export function withS(word: string): string {
  if (/(s|x|z|ch|sh|go|do)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

export function withoutFullStop(text: string): string {
  return text.endsWith(".") ? text.slice(0, -1) : text;
}

/** Rows of two cells, with the second cells in line. */
export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = rows.reduce((widest, [left]) => Math.max(widest, left.length), 0);
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
