/** A word of a command that is offered as advice, written so that a shell passes it on as it is. */
export function shellWord(word: string): string {
  if (process.platform === "win32") return /^[\p{L}\p{N}_./\\:-]+$/u.test(word) ? word : `"${word}"`;
  return /^[\p{L}\p{N}_./:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
