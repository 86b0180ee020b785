export const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[], conjunction = "and"): string {
  if (parts.length < 2) return parts.join("");
  return `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}
