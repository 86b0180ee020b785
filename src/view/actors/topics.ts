import type { Point } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";
import type { ActorViews } from "./actor-views.ts";

/** What happened in a turn, and the words that the player was told it in. */
interface Telling {
  readonly events: readonly GameEvent[];
  readonly paragraphs: readonly { readonly speech?: { readonly speaker: Id; readonly words: string } }[];
}

const BEARING = /\b((?:north|south)?(?:east|west)|north|south)\b/;
/** Directions begin with "go". Failing that, words such as "up" and "out" are too common to be taken for ways. */
const WAY_PATTERNS = [/\bgo (?:to the |through the )?(\w+)/, BEARING];

const FAR_METRES = 100;

/** Where a way leaves a room, at the height that one points at. A bearing with no doorway is far off. */
function placeOfWay({ doorways, staircase, centre }: RoomPlan, word: string): Point | undefined {
  const doorway = doorways.find(({ words }) => words.includes(word));
  if (doorway) return { ...doorway.sill, y: doorway.sill.y + 1.4 };
  const [x, z] = [
    +word.endsWith("east") - +word.endsWith("west"),
    +word.startsWith("south") - +word.startsWith("north"),
  ];
  if (BEARING.test(word))
    return { x: centre.x + x * FAR_METRES, y: centre.y + 0.2 * FAR_METRES, z: centre.z + z * FAR_METRES };
  const rise = word === "up" ? 4 : word === "down" ? -1 : 0;
  return staircase && rise ? { ...centre, y: centre.y + rise } : undefined;
}

/** Where the things are that a line speaks of: the first that it names in the room, and then the first way out. */
function topicsOf(
  line: string,
  room: RoomPlan,
  state: State,
  positionOf: (item: Id) => Point | undefined,
): Point[] {
  const plain = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")} `;
  const words = plain(line);
  const things = [
    ...room.props.map(({ thing, x, y, z }) => ({ id: thing, place: { x, y: y + 1, z } })),
    ...room.doorways.map(({ door, word }) => ({ id: door, place: placeOfWay(room, word) })),
    ...state.itemsIn(room.id).map(({ id }) => ({ id, place: positionOf(id) })),
  ];
  const [named] = things
    .map(({ id = "", place }) => {
      const name = state.world.entity(id)?.name;
      return { place, at: name ? words.indexOf(plain(name)) : -1 };
    })
    .filter(({ place, at }) => place && at >= 0)
    .sort((one, other) => one.at - other.at);
  const way = WAY_PATTERNS.map((pattern) => pattern.exec(words)?.[1]).find(Boolean);
  return [named?.place, way && placeOfWay(room, way)].flatMap((place) => place || []);
}

/** Has whoever has just spoken, or been told of as showing a way, point at what was meant. */
export function pointOutTopics(actors: ActorViews, { events, paragraphs }: Telling): void {
  for (const event of events) {
    if (event.type !== "said" && event.type !== "told") continue;
    const { source, way } = event;
    if (way) actors.pointOut(source, (room) => [placeOfWay(room, way) ?? []].flat());
  }
  const positionOf = (item: Id): Point | undefined => actors.positionOf(item);
  for (const { speech } of paragraphs) {
    if (speech)
      actors.pointOut(speech.speaker, (room, state) => topicsOf(speech.words, room, state, positionOf));
  }
}
