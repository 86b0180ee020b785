import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { floorName } from "../../plan/maps/chart.ts";
import type { Run } from "../../session/run.ts";
import type { RunProps } from "../parts/run-props.ts";
import { useFrame } from "../parts/use-frame.ts";
import { fitCanvas } from "./canvas.ts";
import { exploredMapOf } from "./explored-map.ts";
import { MapCanvas } from "./map-canvas.ts";
import { RECENT_ROOMS, trailOf } from "./trail.ts";
import { useSize } from "./use-size.ts";

/** The camera's floor, which trails the player's on a trip. */
export function floorInView({ plan, camera }: Run): number {
  return plan.onMap(camera.room, camera.eye).floor;
}

/** `rooms` is how many fit across it. The canvas is painted only when a room or a turn changes. Between times it slides under the arrow. */
export function Minimap({ ui, run, rooms }: RunProps & { rooms: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const arrow = useRef<HTMLSpanElement>(null);
  const shown = useRef({ painting: "", x: Number.NaN, z: Number.NaN, yaw: Number.NaN });
  const { width } = useSize(canvas);
  const explored = exploredMapOf(run.game);
  const { state } = run.game;
  // A turn's own frame is busy enough, so the map follows after it.
  const [hash, setHash] = useState(state.hash);
  useEffect(() => setHash(state.hash), [state.hash]);
  // A room more each way than the window shows.
  const canvasRooms = rooms + 2;
  const [floor, setFloor] = useState(() => floorInView(run));

  const follow = useCallback(
    ({ camera, plan }: Run): void => {
      const { x, z, yaw } = camera.eye;
      const before = shown.current;
      const subject = `${hash} ${width} ${floor}`;
      const still = x === before.x && z === before.z && yaw === before.yaw;
      if ((still && before.painting.startsWith(subject)) || width === 0 || !canvas.current || !arrow.current)
        return;
      const at = plan.onMap(camera.room, camera.eye);
      setFloor(floorInView(run));
      const middle = { x: Math.round(at.x), z: Math.round(at.z) };
      const painting = `${subject} ${middle.x} ${middle.z}`;
      if (painting !== before.painting) {
        const context = fitCanvas(canvas.current, { width, height: width });
        const view = { ...middle, floor, scale: width / canvasRooms, left: 0, top: 0, width, height: width };
        if (context) new MapCanvas(context, view).explored(explored, trailOf(run.game, RECENT_ROOMS));
      }
      const slide = (from: number, to: number): string => `${((from - to) * 100) / canvasRooms}%`;
      canvas.current.style.transform = `translate(${slide(middle.x, at.x)}, ${slide(middle.z, at.z)})`;
      arrow.current.style.transform = `rotate(${-yaw}rad)`;
      shown.current = { painting, x, z, yaw };
    },
    [run, explored, hash, floor, canvasRooms, width],
  );
  useFrame(ui, follow);

  return (
    <div class="minimap" aria-hidden="true" onPointerUp={() => ui.press("map")}>
      <div class="minimap-window" style={`--overhang: ${100 / rooms}%`}>
        <canvas ref={canvas} />
        <span ref={arrow} class="minimap-arrow" />
      </div>
      {explored.floors.length > 1 && <span class="floor-label">{floorName(floor)}</span>}
    </div>
  );
}
