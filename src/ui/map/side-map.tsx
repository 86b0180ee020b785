import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { floorName, mapCellOf } from "../../plan/maps/chart.ts";
import { yawOf } from "../../plan/measures.ts";
import type { RunProps } from "../parts/run-props.ts";
import { fitCanvas } from "./canvas.ts";
import { exploredMapOf } from "./explored-map.ts";
import { MapCanvas } from "./map-canvas.ts";
import { RECENT_ROOMS, trailOf } from "./trail.ts";
import { useSize } from "./use-size.ts";
import { fitting } from "./viewpoint.ts";

/** Where all that is explored would need more rooms across than this, the map follows the player instead. */
const MOST_ROOMS_ACROSS = 8;

export function SideMap({ run: { game } }: RunProps): JSX.Element {
  const explored = exploredMapOf(game);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const { spec } = game.state.room;
  const cell = useMemo(() => mapCellOf(spec), [spec]);
  const floor = cell?.floor ?? 0;

  useLayoutEffect(() => {
    if (!canvas.current || size.width === 0 || !cell) return;
    const context = fitCanvas(canvas.current, size);
    if (!context) return;
    const whole = fitting(explored.extentOf(floor), size.width, size.height);
    const leastScale = size.width / MOST_ROOMS_ACROSS;
    const viewpoint = whole.scale < leastScale ? { x: cell.x, z: cell.z, scale: leastScale } : whole;
    const drawing = new MapCanvas(context, { ...viewpoint, ...size, floor, left: 0, top: 0 });
    drawing.explored(explored, trailOf(game, RECENT_ROOMS));
    drawing.player(cell, yawOf(game.facing));
  }, [game, explored, size, cell, floor, game.state.hash, game.facing]);

  return (
    <figure class="side-map">
      <canvas ref={canvas} role="img" aria-label="A map of the rooms explored near here" />
      {explored.floors.length > 1 && <figcaption class="floor-label">{floorName(floor)}</figcaption>}
    </figure>
  );
}
