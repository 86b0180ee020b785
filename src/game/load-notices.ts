import { quoted } from "../formats/quoted.ts";
import { counted } from "../language/text.ts";
import type { Divergence } from "./journal.ts";

/** What a player is told when a save does not simply go on from where it was. */

export const EDITED = "The game goes on from an edited save.";

const CAUSES = {
  state: EDITED,
  world: "This save's world, or the state that it began in, has been changed since it was played.",
  journal: "This save's journal of turns has been changed or damaged.",
};

/** Which part of a save is not as it was written. */
export type ChangedPart = keyof typeof CAUSES;

export function setAsideNotice(part: ChangedPart, hasTurns: boolean): string {
  if (!hasTurns) return CAUSES[part];
  return `${CAUSES[part]} Its earlier turns are set aside: undo stops here, and its replay begins here.`;
}

function playedOtherwise({ turn, command }: Divergence): string {
  const how = `turn ${turn}, ${quoted(command)}, no longer does what it did`;
  return `This game was saved by a version of Lampwalk that plays differently: ${how}.`;
}

export function outdatedNotice(divergence: Divergence): string {
  const kept = "The game goes on as it was saved, and its saves keep every turn.";
  return `${playedOtherwise(divergence)} ${kept} But undo and its replay reach back only to where it was loaded.`;
}

/** For an autosave's last turns, after which it holds no state. */
export function replayedNotice(divergence: Divergence, unplayed: number): string {
  const but = unplayed > 0 ? `, but for the last ${counted(unplayed, "turn")}, which cannot be` : "";
  return `${playedOtherwise(divergence)} Your latest moves have been played again as they go now${but}.`;
}
