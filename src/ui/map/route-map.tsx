import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Chart, Extent, floorName, mapCellOf } from "../../plan/maps/chart.ts";
import { INK } from "../../plan/maps/ink.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";
import { fitLetteredCanvas } from "./canvas.ts";
import { MapCanvas } from "./map-canvas.ts";
import { type Size, useSize } from "./use-size.ts";
import { fitting } from "./viewpoint.ts";

const FLOOR_NAME_SHARE = 0.1;

interface RouteMapProps {
  readonly world: World;
  readonly route: readonly Id[];
  /** The rooms to draw under it. Routes that are to be compared are given the same. */
  readonly rooms: readonly Id[];
  readonly caption: string;
}

/** A whole run's route, with the floors side by side. */
export function RouteMap({ world, route, rooms, caption }: RouteMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  useLayoutEffect(() => {
    if (canvas.current && size.width > 0) paint(canvas.current, world, route, rooms);
  }, [world, route, rooms, size]);
  return (
    <figure class="route">
      <canvas ref={canvas} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function paint(canvas: HTMLCanvasElement, world: World, route: readonly Id[], ids: readonly Id[]): void {
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  const context = fitLetteredCanvas(canvas, size);
  if (!context) return;
  const chart = new Chart(world);
  const rooms = ids.flatMap((id) => chart.room(world.room(id)) ?? []);
  const floors = [...new Set(rooms.map(({ cell }) => cell.floor))].sort((one, other) => one - other);
  const extent = new Extent();
  for (const { cell } of rooms) extent.add(cell);
  const cells = route.map((id) => mapCellOf(world.room(id).spec));
  const columns = bestColumns(floors.length, size);
  const width = size.width / columns;
  const rowHeight = size.height / Math.ceil(floors.length / columns);
  const height = rowHeight * (floors.length > 1 ? 1 - FLOOR_NAME_SHARE : 1);

  for (const [index, floor] of floors.entries()) {
    const corner = { left: (index % columns) * width, top: Math.floor(index / columns) * rowHeight };
    const viewpoint = fitting(extent, width, height);
    const drawing = new MapCanvas(context, { ...viewpoint, ...corner, floor, width, height });
    const onFloor = rooms.filter(({ cell }) => cell.floor === floor);
    drawing.silhouette(onFloor);
    drawing.route(cells, INK.lamp);
    for (const room of onFloor) {
      const ways = room.ways.filter(({ kind }) => kind === "ending");
      drawing.signs({ ...room, ways }, room.room.id === world.start);
    }
    const foot = { x: viewpoint.x, z: extent.south + 0.6 };
    if (floors.length > 1) drawing.label([floorName(floor)], foot);
  }
}

/** The number of columns that gives each floor the largest square. */
function bestColumns(floors: number, { width, height }: Size): number {
  const side = (columns: number): number => Math.min(width / columns, height / Math.ceil(floors / columns));
  let best = 1;
  for (let columns = 2; columns <= floors; columns++) if (side(columns) > side(best)) best = columns;
  return best;
}
