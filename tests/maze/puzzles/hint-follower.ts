import { NUMBER_WORDS } from "../../../src/world/wording.ts";

/** The lines that a hint says to type. A hint that only nudges has none. */
export function linesIn(hint: string): string[] {
  if (hint.includes("(Ask again")) return [];
  const legs =
    /\b[Gg]o ((?:north|south|east|west|up|down)[^."]*)\./.exec(hint)?.[1].split(/, (?:then )?/) ?? [];
  const walk = legs.flatMap((leg) => {
    const words = leg.split(" ");
    const times =
      words.at(-1) === "twice" ? 2 : words.at(-1) === "times" ? NUMBER_WORDS.indexOf(words.at(-2)) : 1;
    return Array(times < 0 ? Number(words.at(-2)) : times).fill(words[0]);
  });
  return [...walk, ...[...hint.matchAll(/"([^"]+)"/g)].map(([, line]) => line)];
}

/** Types "hint", and what it says, until the game ends. Gives what was refused on the way. */
export function followHints(game, mostHints = 600): string[] {
  const refused: string[] = [];
  for (let asked = 0; asked < mostHints && !game.state.ending; asked++) {
    const hint = game
      .send("hint")
      .paragraphs.map(({ text }) => text)
      .join(" ");
    for (const line of linesIn(hint)) {
      const { paragraphs } = game.send(line);
      if (paragraphs.some(({ kind }) => kind === "refusal" || kind === "question"))
        refused.push(`${hint} > ${line}`);
    }
  }
  return refused;
}
