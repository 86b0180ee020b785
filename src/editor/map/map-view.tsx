import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { LevelOutline, OutlinedRoom } from "../../formats/editing/outline.ts";
import { useSize } from "../../ui/map/use-size.ts";
import type { Cell } from "../../world/direction.ts";
import type { Id } from "../../world/script.ts";
import { listed } from "../../world/wording.ts";
import { pictureOf } from "../parts/catalogue.ts";
import {
  cellsInView,
  centreShowing,
  fitting,
  HALF_ROOM,
  type MapPoint,
  placeAt,
  spotOf,
} from "./geometry.ts";
import { Gesture, pressKey, ZOOM_STEP } from "./gestures.ts";
import type { MapState } from "./map-state.ts";
import { Ways } from "./ways.tsx";

/** Any smaller, and names cannot be read. */
const LEAST_FIRST_ZOOM = 0.7;

interface MapViewProps {
  readonly map: MapState;
  readonly outline: LevelOutline;
  readonly chosen: OutlinedRoom | undefined;
  /** Where the author is, in the Walk pane. */
  readonly walker: Id | undefined;
}

function boxAt(cell: Cell): Record<string, string> {
  const { x, y } = spotOf(cell);
  const sides = {
    left: x - HALF_ROOM.x,
    top: y - HALF_ROOM.y,
    width: 2 * HALF_ROOM.x,
    height: 2 * HALF_ROOM.y,
  };
  return Object.fromEntries(Object.entries(sides).map(([side, pixels]) => [side, `${pixels}px`]));
}

/** What is under the cursor, and what can be done there. */
function captionOf(map: MapState): string {
  const cursor = map.cursor.value;
  const [room, carried] = [map.roomAt(cursor), map.room(map.carried.value)];
  const square = `${cursor.x}, ${cursor.z}`;
  if (carried && room === carried)
    return `Put ${carried.name} on another room to join them, or on an empty square to move it.`;
  if (carried) return room ? `Join ${carried.name} to ${room.name}.` : `Move ${carried.name} to ${square}.`;
  if (!room) return `Square ${square} is empty. Press it to add a room.`;
  const exits = room.exits.length > 0 ? `Exits: ${listed(room.exits.map(({ word }) => word))}.` : "No exits.";
  return `${room.name}. ${exits} Drag it onto a room to join them, or onto an empty square to move it.`;
}

function marksOf({ id, cell, exits, ending }: OutlinedRoom, { start, rooms }: LevelOutline): string {
  const climbs = exits.map(
    ({ to = "" }) => (rooms.get(to)?.cell?.floor ?? cell?.floor ?? 0) - (cell?.floor ?? 0),
  );
  const marks = [
    id === start && "start",
    ending !== undefined && "end",
    climbs.some((floors) => floors > 0) && "▲",
    climbs.some((floors) => floors < 0) && "▼",
  ];
  return marks.filter(Boolean).join(" ");
}

/** Only the squares in view are drawn, so a world of any size costs the same. */
export function MapView({ map, outline, chosen, walker }: MapViewProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>(undefined);
  const hasOpened = useRef(false);
  const captionId = useId();
  const size = useSize(pane);
  const [centre, zoom, cursor] = [map.centre.value, map.zoom.value, map.cursor.value];
  const view = { ...size, centre, zoom };

  useLayoutEffect(() => {
    if (size.width === 0 || gesture.current?.isDragging) return;
    if (hasOpened.current || !chosen?.cell) {
      map.centre.value = centreShowing(view, cursor);
      return;
    }
    hasOpened.current = true;
    const cells = [...outline.rooms.values()].flatMap(
      ({ cell }) => (cell?.floor === chosen.cell?.floor && cell) || [],
    );
    const fit = fitting(cells, size);
    map.zoom.value = Math.max(LEAST_FIRST_ZOOM, fit.zoom);
    map.centre.value = fit.zoom < LEAST_FIRST_ZOOM ? chosen.cell : fit.centre;
    map.cursor.value = chosen.cell;
  }, [cursor, size]);

  const pointOf = ({ clientX, clientY }: PointerEvent): MapPoint => {
    const { left = 0, top = 0 } = pane.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  };
  const finish = (end: (gesture: Gesture) => void): void => {
    const { current } = gesture;
    gesture.current = undefined;
    if (current) end(current);
  };
  const onPointerDown = (event: PointerEvent): void => {
    finish((earlier) => earlier.cancel());
    if (event.button !== 0 || !event.isPrimary) return;
    pane.current?.setPointerCapture(event.pointerId);
    const room = (event.target as Element).closest<HTMLElement>(".room")?.dataset.room;
    gesture.current = new Gesture(map, view, pointOf(event), room);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.ctrlKey) map.zoomBy(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)));
    else
      map.centre.value = placeAt(view, {
        x: size.width / 2 + event.deltaX,
        y: size.height / 2 + event.deltaY,
      });
  };

  const cells = cellsInView(view, cursor.floor);
  const rooms = cells.flatMap((cell) => map.roomAt(cell) ?? []);
  const carried = map.room(map.carried.value);
  const middle = spotOf(centre);
  const transform = `translate(${size.width / 2}px, ${size.height / 2}px) scale(${zoom}) translate(${-middle.x}px, ${-middle.y}px)`;
  return (
    <>
      <div
        ref={pane}
        class="map"
        role="application"
        aria-label="Map. Arrows move, Enter chooses or adds a room, and Space picks one up and puts it down."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own.
        tabIndex={0}
        aria-describedby={captionId}
        onKeyDown={(event) =>
          !event.ctrlKey && !event.metaKey && pressKey(map, event.key) && event.preventDefault()
        }
        onPointerDown={onPointerDown}
        onPointerMove={(event) => gesture.current?.move(pointOf(event))}
        onPointerUp={(event) => finish((current) => current.end(pointOf(event)))}
        onPointerCancel={() => finish((current) => current.cancel())}
        // A tap that opens a dialog must not press what comes under the finger.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onWheel={onWheel}
      >
        <div class="sheet" style={{ transform }}>
          {cells.map(
            (cell) =>
              !map.roomAt(cell) && <div key={`${cell.x} ${cell.z}`} class="square" style={boxAt(cell)} />,
          )}
          <Ways
            outline={outline}
            rooms={rooms}
            thread={carried?.cell && [spotOf(carried.cell), spotOf(cursor)]}
          />
          {rooms.map((room) => (
            <button
              key={room.id}
              type="button"
              class={room.id === walker ? "room walked" : "room"}
              tabIndex={-1}
              aria-label={room.name}
              aria-current={room === chosen}
              data-room={room.id}
              style={{ ...boxAt(room.cell ?? cursor), "--scene": `url(${pictureOf("scene", room.scene)})` }}
              // The pane has every pointer, so this is a screen reader's.
              onClick={({ detail }) => detail === 0 && map.choose(room.id)}
            >
              <span>{room.name}</span> <small>{marksOf(room, outline)}</small>
            </button>
          ))}
          <div class="cursor" style={boxAt(cursor)} aria-hidden="true">
            {!map.roomAt(cursor) && (carried?.name ?? <b>+</b>)}
          </div>
        </div>
      </div>
      <p id={captionId} class="caption" role="status">
        {captionOf(map)}
      </p>
    </>
  );
}
