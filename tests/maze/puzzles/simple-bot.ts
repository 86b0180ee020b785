import type { TextGame } from "../../../src/library/index.ts";

/** Whatever only moves about, or undoes what the bot has done. */
const IDLE = /^(go|wait|drop|shut|close|open|unlock|switch|ask|Wren|Robin)\b|(to (Wren|Robin)|in the nest)$/;
const MOST_STEPS = 5000;
/** A row of words, as on a mural. */
const ROW = /: ((?:\w+, ){2,}\w+)\./;

/**
 * Plays by the library alone, with no thought. It tries every exit, takes everything, and works each thing once.
 * It rings any row of words that it has read, and leaves its companion on each plate. Then it goes round again,
 * until a round turns up nothing new. True if it wins.
 */
export function playSimply(game: TextGame): boolean {
  const done = new Set<string>();
  const ways = new Map<string, Map<string, string>>();
  let row: string | undefined;
  const here = () => game.state.room.id;
  const once = (line: string, key = line): boolean => {
    if (done.has(key)) return false;
    done.add(key);
    row =
      ROW.exec(
        game
          .respond(line)
          .paragraphs.map(({ text }) => text)
          .join(" "),
      )?.[1] ?? row;
    return true;
  };

  function handleEverything(): string[] {
    for (;;) {
      const { actions, exits, room, inventory } = game.status();
      const { visible } = game.state;
      const hasFriend = visible.some(({ name }) => name === "Wren");
      const lines = actions.filter((line) => !IDLE.test(line));
      if (row && lines.some((line) => line.startsWith("ring"))) lines.push(`ring ${row}`);
      if (visible.some(({ name }) => name.endsWith("plate")) && hasFriend) lines.push("Wren, stay");
      // With something new in hand, a pump or a slot machine is worth another try. A lever is not.
      const keyOf = (line: string) =>
        `${room} ${line} ${/^(put|work|water|wind the music)/.test(line) ? inventory : line.startsWith("take") ? game.state.turn : ""}`;
      if (!lines.some((line) => here() === room && once(line, keyOf(line)))) return exits;
    }
  }

  function goRound(): void {
    const untried = new Map<string, string[]>();
    while (!game.state.ending) {
      const room = here();
      if (!untried.has(room)) untried.set(room, [...handleEverything()]);
      if (here() !== room) continue;
      const way =
        untried.get(room)?.shift() ?? firstStep(ways, room, (one) => (untried.get(one)?.length ?? 0) > 0);
      if (way === undefined) return;
      const { paragraphs } = game.respond(`go ${way}`);
      if (paragraphs.some(({ kind }) => kind === "question")) game.respond("yes");
      const known = ways.get(room) ?? new Map<string, string>();
      ways.set(room, known);
      if (here() === room) known.delete(way);
      else known.set(way, here());
      // It can be led in circles, as by the watchman.
      if (++steps > MOST_STEPS) return;
    }
  }

  let steps = 0;
  for (let before = -1; !game.state.ending && done.size + ways.size > before && steps <= MOST_STEPS; ) {
    before = done.size + ways.size;
    goRound();
  }
  return game.state.ending === "won";
}

/** The first move of the shortest known walk to a room that is wanted. */
function firstStep(ways, start: string, isWanted: (room: string) => boolean): string | undefined {
  const firsts = new Map<string, string | undefined>([[start, undefined]]);
  for (const [room, first] of firsts) {
    if (first !== undefined && isWanted(room)) return first;
    for (const [way, next] of ways.get(room) ?? []) if (!firsts.has(next)) firsts.set(next, first ?? way);
  }
  return undefined;
}
