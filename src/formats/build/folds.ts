import { type Compass, isCompass } from "../../world/direction.ts";
import type { Passage } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { quoted } from "../problems.ts";
import type { Exit } from "./site.ts";

/** The exits that say where they arrive, and their ways back, which need not. */
export function settleFolds(exits: readonly Exit[]): Map<Exit, Passage> {
  const folds = new Map<Exit, Passage>();
  if (!exits.some(({ passage }) => passage.arrives)) return folds;
  const walls = new Map<string, Exit[]>();
  const waysIn = (room: Id, word: string): Exit[] => walls.get(`${word} ${room}`) ?? [];
  for (const exit of exits) {
    const { word } = exit.passage;
    if (isCompass(word)) walls.set(`${word} ${exit.from}`, [...waysIn(exit.from, word), exit]);
  }
  const settle = (end: Exit, side: Compass, other: Exit, arrives: Compass): void => {
    const { from, passage } = end;
    // A wall has one doorway, which cannot hold the doors of all its ways.
    const door = passage.door ?? (waysIn(from, side).length === 1 ? other.passage.door : undefined);
    folds.set(end, { ...passage, kind: "fold", side, arrives, door, mouth: passage.mouth ?? "fold" });
  };
  for (const exit of exits) {
    const { from, passage, site } = exit;
    const { word, to, arrives } = passage;
    if (!arrives || !isCompass(word) || site.scope.ids.get(to) === undefined) continue;
    const back = waysIn(to, arrives).find(
      (one) => one.passage.to === from && (one.passage.arrives ?? word) === word,
    );
    if (back) {
      settle(exit, word, back, arrives);
      settle(back, arrives, exit, word);
    } else {
      const mend = `Give ${quoted(to)} the exit "${arrives}: { to: ${from}, arrives: ${word} }".`;
      site.at("arrives").error(`A fold leads both ways, and this has no way back. ${mend}`);
    }
  }
  return folds;
}
