import { type Problems, quoted } from "../problems.ts";
import { attribute, type Drawn, type DrawnLine } from "./drawing.ts";
import { middleOf } from "./positions.ts";

/** Clockwise from north. */
const POINTS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
const PORTS = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw".split(" ");
const WRITTEN_WAYS = ["up", "down", "in", "out"];

/** A line, followed from one of its ends. */
export interface DrawnWay {
  readonly line: DrawnLine;
  readonly from: Drawn;
  readonly to: Drawn;
  readonly word: string;
  /** Of its port, in eighths of a turn from north. */
  readonly bearing: number;
  /** Its port, or its text, names just this direction. */
  readonly isExact: boolean;
}

interface End {
  readonly room: Drawn;
  readonly port: string;
  readonly text: string;
}

function bearingOf({ room, port }: End, other: End): number {
  if (PORTS.includes(port)) return PORTS.indexOf(port) / 2;
  // A line may be docked at a room's centre, and then it leads the way that it is drawn.
  const [here, there] = [middleOf(room), middleOf(other.room)];
  return (Math.atan2(there.x - here.x, here.y - there.y) / Math.PI) * 4 || 0;
}

function directionFrom(end: End, other: End): Pick<DrawnWay, "word" | "bearing" | "isExact"> {
  const bearing = bearingOf(end, other);
  if (WRITTEN_WAYS.includes(end.text)) return { word: end.text, bearing, isExact: true };
  const isExact = PORTS.indexOf(end.port) % 2 === 0;
  // A port between two points counts as the cardinal one.
  const point = bearing % 1 === 0.5 ? 2 * Math.round(bearing / 2) : Math.round(bearing);
  return { word: POINTS[point & 7] ?? "north", bearing, isExact };
}

function endsOf(line: DrawnLine, rooms: ReadonlyMap<string, Drawn>, problems: Problems): End[] {
  const indexOf = (vertex: Drawn): number => Number(attribute(vertex, "index"));
  const vertices = line.vertices.toSorted((one, other) => indexOf(one) - indexOf(other));
  return [vertices[0], vertices.at(-1)].flatMap((vertex, end) => {
    if (!vertex?.isDocked) return [];
    const [id, port] = [attribute(vertex, "id"), attribute(vertex, "port").toLowerCase()];
    const room = rooms.get(id);
    if (!room)
      problems.warn(
        vertex.place,
        `No room has the id ${quoted(id)}, so this line was left out. Draw it again.`,
      );
    return room
      ? [{ room, port, text: attribute(line, end === 0 ? "startText" : "endText").toLowerCase() }]
      : [];
  });
}

/** The ways that a line gives, between the rooms as they are drawn. */
export function waysAlong(
  line: DrawnLine,
  rooms: ReadonlyMap<string, Drawn>,
  problems: Problems,
): DrawnWay[] {
  const [first, last] = endsOf(line, rooms, problems);
  if (!first || !last || (first.room === last.room && first.port === last.port)) return [];
  const way = (from: End, to: End): DrawnWay => ({
    line,
    from: from.room,
    to: to.room,
    ...directionFrom(from, to),
  });
  const isOneWay = attribute(line, "flow").toLowerCase() === "oneway";
  return isOneWay ? [way(first, last)] : [way(first, last), way(last, first)];
}

/** The points of the compass, the nearest to a bearing first. */
function pointsNear(bearing: number): string[] {
  const turn = (point: string): number => 4 - Math.abs(4 - (Math.abs(POINTS.indexOf(point) - bearing) % 8));
  return POINTS.toSorted((one, other) => turn(one) - turn(other));
}

/** Of the ways that want one direction, an exact one has it, or else the first. The rest take the nearest that is free. */
export function withoutRivals(ways: readonly DrawnWay[], problems: Problems): DrawnWay[] {
  const held = new Map<Drawn, Map<string, DrawnWay>>();
  const settled = new Map<DrawnWay, DrawnWay>();
  const wordsFrom = ({ from }: DrawnWay): Map<string, DrawnWay> => {
    const words = held.get(from) ?? new Map<string, DrawnWay>();
    held.set(from, words);
    return words;
  };
  const settle = (way: DrawnWay, word: string): void => {
    wordsFrom(way).set(word, way);
    settled.set(way, { ...way, word });
  };
  for (const way of ways.toSorted((one, other) => Number(other.isExact) - Number(one.isExact)))
    if (!wordsFrom(way).has(way.word)) settle(way, way.word);
  for (const way of ways) {
    const { from, to, word, line, bearing } = way;
    if (wordsFrom(way).get(word)?.to === to) continue;
    const free = pointsNear(bearing).find((point) => !wordsFrom(way).has(point));
    if (free) settle(way, free);
    const [here, there] = [from, to].map((room) => quoted(attribute(room, "name")));
    const outcome = free ? `leads ${free}` : "was left out";
    problems.warn(
      line.place,
      `${here} has another way ${word}, so this one to ${there} ${outcome}. Dock it at a free port.`,
    );
  }
  return ways.flatMap((way) => settled.get(way) ?? []);
}
