import type { Game } from "../../game/game.ts";
import type { Reply } from "../../game/reply.ts";
import type { Paragraph, ParagraphKind } from "../../language/paragraph.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";

export interface NoticeLine {
  readonly kind: ParagraphKind;
  readonly text: string;
  readonly speaker?: { readonly id: Id; readonly name: string };
}

/** What the strip shows of a reply. The transcript keeps all of it. */
export interface Notice {
  /**
   * `news` is gone in a moment. `talk`, which is speech, an opening or something looked at, waits to be read until the
   * player leaves the room. `advice` is a hint, which stays while they follow its directions.
   */
  readonly type: "news" | "talk" | "advice";
  readonly heading?: string;
  readonly lines: readonly NoticeLine[];
}

export interface PlaceName {
  readonly text: string;
  readonly region?: string;
  readonly grand: boolean;
}

/** The picture already shows these happening, so a sentence that only reports them is not repeated over it. */
const SELF_EVIDENT = ["moved", "arrived", "opened", "closed", "awarded", "said", "told", "guided"];
const READING_KINDS: readonly ParagraphKind[] = ["description", "listing", "figure", "speech"];

/** `examined` names the thing that the player chose to look at, if that is what the reply answers. */
export function noticeOf(reply: Reply, state: State, examined?: string): Notice | undefined {
  const { input, events, paragraphs, question } = reply;
  const own = events.filter((event) => !("actor" in event) || event.actor === state.player.id);
  const isEvident = own.length > 0 && own.every(({ type }) => SELF_EVIDENT.includes(type));
  const isShown = ({ kind }: Paragraph, index: number): boolean => {
    if (kind === "title") return false;
    if (kind === "reply") return !isEvident;
    if (kind === "question") return !question?.choices.length;
    if (events.length === 0 || (kind !== "description" && kind !== "listing")) return true;
    // A place's description waits in the log, but one with no title is a message met on the way, told only once.
    return kind === "description" && paragraphs[index - 1]?.kind !== "title";
  };
  const lines = paragraphs.filter(isShown).map((paragraph) => lineOf(paragraph, state));
  if (lines.length === 0 || state.ending) return undefined;
  const isTalk = examined !== undefined || lines.some(({ kind }) => READING_KINDS.includes(kind));
  if (input === "hint") return { type: "advice", lines };
  return { type: isTalk ? "talk" : "news", heading: examined, lines };
}

function lineOf({ kind, text, speech }: Paragraph, { world }: State): NoticeLine {
  if (!speech) return { kind, text };
  const { speaker: id, words } = speech;
  return { kind, text: words, speaker: { id, name: world.entity(id)?.name ?? "" } };
}

export function placeNameOf({ events, paragraphs }: Reply, { room, world }: State): PlaceName | undefined {
  const text = paragraphs.findLast(({ kind }) => kind === "title")?.text;
  if (text === undefined) return undefined;
  const first = events.some((event) => event.type === "arrived" && event.first);
  const step = events.find((event) => event.type === "moved" && event.to === room.id);
  const regionBefore = step?.type === "moved" ? world.room(step.from).spec.region : undefined;
  const { region, landmark = false } = room.spec;
  const newRegion = region !== regionBefore;
  return { text, region: newRegion ? region : undefined, grand: first && (landmark || newRegion) };
}

/** Of the opening: the HUD shows the goal at all times, and every maze has the same introduction. */
export function worthShowing(game: Game): Reply {
  const isNews = ({ kind, text }: Paragraph): boolean =>
    text !== game.goal() && !("recipe" in game.source && kind === "description");
  return { ...game.opening, paragraphs: game.opening.paragraphs.filter(isNews) };
}
