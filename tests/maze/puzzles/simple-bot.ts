import type { TextGame } from "../../../src/library/index.ts";

/** Whatever only moves about, or undoes what the bot has done. */
const IDLE = /^(go|wait|drop|shut|close|open|unlock|switch|ask|Wren|Robin)\b|(to (Wren|Robin)|in the nest)$/;
const LOOKING = /^(examine|read) /;
/** It can be led in circles, as by the watchman, so a round ends after this many steps for each room found. */
const STEPS_A_ROOM = 12;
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
  const handled = new Map<string, string[]>();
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
      const { actions, exits, room, inventory, turn } = game.status();
      const { visible } = game.state;
      const hasFriend = visible.some(({ name }) => name === "Wren");
      const lines = actions.filter((line) => !IDLE.test(line));
      if (row && lines.some((line) => line.startsWith("ring"))) lines.push(`ring ${row}`);
      if (visible.some(({ name }) => name.endsWith("plate")) && hasFriend) lines.push("Wren, stay");
      const keyOf = (line: string): string => {
        if (LOOKING.test(line)) return line;
        if (line.startsWith("take")) return `${line} ${turn}`;
        // With something new in hand, a pump or a slot machine is worth another try. A lever is not.
        return `${room} ${line} ${/^(put|work|water)/.test(line) ? inventory : ""}`;
      };
      for (const line of lines.filter((one) => LOOKING.test(one))) once(line);
      if (!lines.some((line) => here() === room && once(line, keyOf(line)))) return exits;
    }
  }

  /** A room is gone through again only if it has changed, or had a way that could not be taken. */
  function exitsAfterHandling(): string[] {
    const sight = (): string => {
      const { room, visible, inventory } = game.state;
      return [room, ...visible, ...inventory]
        .map(({ id }) => id)
        .sort()
        .join();
    };
    const known = handled.get(sight());
    if (known?.every((way) => ways.get(here())?.has(way))) return known;
    const exits = handleEverything();
    handled.set(sight(), exits);
    return exits;
  }

  function goRound(): void {
    const untried = new Map<string, string[]>();
    for (let steps = 0; !game.state.ending && steps <= STEPS_A_ROOM * untried.size; steps++) {
      const room = here();
      if (!untried.has(room)) untried.set(room, [...exitsAfterHandling()]);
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
    }
  }

  for (let before = -1; !game.state.ending && done.size + ways.size > before; ) {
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
