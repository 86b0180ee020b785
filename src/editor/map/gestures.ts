import type { Id } from "../../world/script.ts";
import { cellAt, type MapPoint, type MapWindow, placeAt } from "./geometry.ts";
import { keyOf, type MapState } from "./map-state.ts";

/** A press that strays less than this is not a drag. */
const SLACK_PIXELS = 6;
export const ZOOM_STEP = 1.25;

const STEPS: Readonly<Record<string, Parameters<MapState["step"]>[0]>> = {
  ArrowUp: { z: -1 },
  ArrowDown: { z: 1 },
  ArrowLeft: { x: -1 },
  ArrowRight: { x: 1 },
  PageUp: { floor: 1 },
  PageDown: { floor: -1 },
};

/** False for a key that means nothing on the map. */
export function pressKey(map: MapState, key: string): boolean {
  const [step, room] = [STEPS[key], map.roomAt(map.cursor.peek())];
  if (step) map.step(step);
  else if (key === " " && room && map.carried.peek() === undefined) map.pickUp(room.id);
  else if (key === " " || key === "Enter") map.press();
  else if (key === "Escape") map.pickUp(undefined);
  else if (key === "F2" && room) map.rename(room);
  else if (key === "Delete" && room) void map.delete(room);
  else if (key === "+" || key === "=" || key === "-") map.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else return false;
  return true;
}

/** One press of a mouse, pen or finger. Dragged, it carries the room that it began on, or else slides the map. */
export class Gesture {
  isDragging = false;

  constructor(
    private readonly map: MapState,
    private readonly view: MapWindow,
    private readonly start: MapPoint,
    private readonly room: Id | undefined,
  ) {}

  private aimAt(point: MapPoint): boolean {
    const { map } = this;
    const cell = cellAt({ ...this.view, centre: map.centre.peek() }, point, map.cursor.peek().floor);
    const hasMoved = keyOf(cell) !== keyOf(map.cursor.peek());
    if (hasMoved) map.cursor.value = cell;
    return hasMoved;
  }

  move(point: MapPoint): void {
    const { map, view, start, room } = this;
    if (!this.isDragging && Math.hypot(point.x - start.x, point.y - start.y) < SLACK_PIXELS) return;
    if (!this.isDragging && room !== undefined) map.pickUp(room);
    this.isDragging = true;
    if (room !== undefined) this.aimAt(point);
    else
      map.centre.value = placeAt(view, {
        x: view.width / 2 + start.x - point.x,
        y: view.height / 2 + start.y - point.y,
      });
  }

  /** The first press on an empty square only shows its +. */
  end(point: MapPoint): void {
    const { map } = this;
    if (this.isDragging) {
      if (this.room !== undefined) void map.putDown();
    } else if (!this.aimAt(point) || map.roomAt(map.cursor.peek()) || map.carried.peek() !== undefined)
      map.press();
  }

  cancel(): void {
    if (this.isDragging && this.room !== undefined) this.map.pickUp(undefined);
  }
}
