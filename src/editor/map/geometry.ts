import type { Size } from "../../ui/map/use-size.ts";
import { type Cell, isCompass, STEP, wordBack } from "../../world/direction.ts";

/** Half of a room's box, and the way from one square to the next, in pixels before zooming. */
export const HALF_ROOM = { x: 50, y: 31 };
const PITCH = { x: 136, y: 98 };
/** How far a way goes straight on before it bends toward its room. */
const BEND_PIXELS = 34;

export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

export interface MapWindow extends Size {
  readonly centre: { readonly x: number; readonly z: number };
  readonly zoom: number;
}

export function spotOf({ x, z }: MapWindow["centre"]): MapPoint {
  return { x: x * PITCH.x, y: z * PITCH.y };
}

/** The place on the map, in squares, of a point in the pane. */
export function placeAt({ centre, zoom, width, height }: MapWindow, { x, y }: MapPoint): MapWindow["centre"] {
  return {
    x: centre.x + (x - width / 2) / (PITCH.x * zoom),
    z: centre.z + (y - height / 2) / (PITCH.y * zoom),
  };
}

export function cellAt(view: MapWindow, point: MapPoint, floor: number): Cell {
  const { x, z } = placeAt(view, point);
  return { x: Math.round(x) || 0, z: Math.round(z) || 0, floor };
}

/** With a border of those whose ways may reach into it. */
export function cellsInView(view: MapWindow, floor: number): Cell[] {
  const [first, last] = [
    cellAt(view, { x: 0, y: 0 }, floor),
    cellAt(view, { x: view.width, y: view.height }, floor),
  ];
  const cells: Cell[] = [];
  for (let z = first.z - 1; z <= last.z + 1; z++)
    for (let x = first.x - 1; x <= last.x + 1; x++) cells.push({ x, z, floor });
  return cells;
}

/** The nearest centre from which all of a square shows. */
export function centreShowing(view: MapWindow, cell: Cell): MapWindow["centre"] {
  const corner = placeAt(view, { x: view.width, y: view.height });
  const within = (axis: "x" | "z"): number => {
    const reach = Math.max(0, corner[axis] - view.centre[axis] - 0.5);
    return Math.min(cell[axis] + reach, Math.max(cell[axis] - reach, view.centre[axis]));
  };
  return { x: within("x"), z: within("z") };
}

/** The centre and zoom that show these squares, and a border of empty ones to add to. */
export function fitting(cells: readonly Cell[], { width, height }: Size): Pick<MapWindow, "centre" | "zoom"> {
  const span = (axis: "x" | "z"): [number, number] => [
    cells.reduce((least, cell) => Math.min(least, cell[axis]), Number.POSITIVE_INFINITY),
    cells.reduce((most, cell) => Math.max(most, cell[axis]), Number.NEGATIVE_INFINITY),
  ];
  const [[west, east], [north, south]] = [span("x"), span("z")];
  const zoom = Math.min(1, width / ((east - west + 2) * PITCH.x), height / ((south - north + 2) * PITCH.y));
  return { centre: { x: (west + east) / 2, z: (north + south) / 2 }, zoom };
}

function headingOf(word: string | undefined): MapPoint | undefined {
  const parts = (/^(north|south)(east|west)$/.exec(word ?? "")?.slice(1) ?? [word ?? ""]).filter(isCompass);
  if (parts.length === 0) return undefined;
  return parts.reduce((sum, part) => ({ x: sum.x + STEP[part].x, y: sum.y + STEP[part].z }), { x: 0, y: 0 });
}

/** A way leaves by the side that its word names, and arrives by the opposite one. */
export function curveOf(
  from: Cell,
  to: Cell,
  word: string,
): { readonly path: string; readonly middle: MapPoint } {
  const toward = { x: Math.sign(to.x - from.x), y: Math.sign(to.z - from.z) };
  const end = (cell: Cell, heading: MapPoint): [MapPoint, MapPoint] => {
    const { x, y } = spotOf(cell);
    const edge = { x: x + heading.x * HALF_ROOM.x, y: y + heading.y * HALF_ROOM.y };
    return [edge, { x: edge.x + heading.x * BEND_PIXELS, y: edge.y + heading.y * BEND_PIXELS }];
  };
  const [start, out] = end(from, headingOf(word) ?? toward);
  const [finish, back] = end(to, headingOf(wordBack(word)) ?? { x: -toward.x, y: -toward.y });
  const middleOf = (axis: "x" | "y"): number =>
    (start[axis] + 3 * out[axis] + 3 * back[axis] + finish[axis]) / 8;
  const path = `M${start.x} ${start.y}C${[out, back, finish].map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  return { path, middle: { x: middleOf("x"), y: middleOf("y") } };
}
