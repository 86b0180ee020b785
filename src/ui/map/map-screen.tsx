import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { floorName, mapCellOf } from "../../plan/maps/chart.ts";
import { sightsIn } from "../../plan/maps/workings.ts";
import type { Cell } from "../../world/direction.ts";
import type { Room } from "../../world/room.ts";
import { capitalised } from "../../world/wording.ts";
import type { World } from "../../world/world.ts";
import { Button, MenuItem, Tool } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { fitLetteredCanvas } from "./canvas.ts";
import { type ExploredMap, exploredMapOf } from "./explored-map.ts";
import { Gestures, type Offset } from "./gestures.ts";
import { Legend, Machinery } from "./legend.tsx";
import { MapCanvas } from "./map-canvas.ts";
import { trailOf } from "./trail.ts";
import { useSize } from "./use-size.ts";
import { fitting, panned, type Viewpoint, zoomed } from "./viewpoint.ts";

const ZOOM_STEP = 1.35;
const ZOOM_PER_WHEEL_PIXEL = 1.0015;
const PAN_PIXELS = 60;
const LEAST_SCALE_FOR_NAMES = { landmark: 44, other: 68 } as const;
/** Where all that is explored would be too small to read, the map opens around the player instead. */
const LEAST_OPENING_SCALE = 16;
const MOST_PLACES_LISTED = 40;

/** The arrows are left to move between the buttons. */
const KEY_MOVES: Readonly<Record<string, (viewpoint: Viewpoint) => Viewpoint>> = {
  KeyW: (viewpoint) => panned(viewpoint, 0, PAN_PIXELS),
  KeyS: (viewpoint) => panned(viewpoint, 0, -PAN_PIXELS),
  KeyA: (viewpoint) => panned(viewpoint, PAN_PIXELS, 0),
  KeyD: (viewpoint) => panned(viewpoint, -PAN_PIXELS, 0),
  Equal: (viewpoint) => zoomed(viewpoint, ZOOM_STEP),
  Minus: (viewpoint) => zoomed(viewpoint, 1 / ZOOM_STEP),
};

export function MapScreen({ ui, run }: RunProps): JSX.Element {
  const { game } = run;
  const explored = exploredMapOf(game);
  const here = game.state.room;
  const hereCell = mapCellOf(here.spec);
  const hereFloor = hereCell?.floor ?? 0;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const gestures = useMemo(() => new Gestures(), []);
  const trail = useMemo(() => trailOf(game), [game, here.id]);
  const [floor, setFloor] = useState(hereFloor);
  const [pointedAt, setPointedAt] = useState<Room>();
  /** Until the player moves it, the map fits what is explored. */
  const [moved, setMoved] = useState<Viewpoint>();
  const fitted = useMemo(() => {
    const whole = fitting(explored.extentOf(floor), size.width, size.height);
    const cell = mapCellOf(here.spec);
    return whole.scale < LEAST_OPENING_SCALE && cell?.floor === floor
      ? { x: cell.x, z: cell.z, scale: LEAST_OPENING_SCALE }
      : whole;
  }, [explored, floor, size, here]);
  const viewpoint = moved ?? fitted;

  const move = useCallback(
    (change: (from: Viewpoint) => Viewpoint): void => setMoved((from) => change(from ?? fitted)),
    [fitted],
  );
  const onKey = useCallback(
    ({ code }: KeyboardEvent): boolean => {
      const change = KEY_MOVES[code];
      if (change) move(change);
      return change !== undefined;
    },
    [move],
  );
  const showFloor = (next: number): void => {
    setFloor(next);
    setMoved(undefined);
    setPointedAt(undefined);
  };
  const roomUnder = (event: MouseEvent): Room | undefined => {
    const { right, down } = offsetOf(event);
    const { x, z } = panned(viewpoint, -right, -down);
    return explored.roomAt({ x: Math.round(x), z: Math.round(z), floor });
  };
  const canTravel = (room: Room | undefined): room is Room =>
    room !== undefined && room.id !== here.id && run.mode === "play";
  const travel = (room: Room): void => {
    ui.leave();
    ui.travelTo(room.id);
  };

  useLayoutEffect(() => {
    if (!canvas.current || size.width === 0) return;
    const context = fitLetteredCanvas(canvas.current, size);
    if (!context) return;
    const drawing = new MapCanvas(context, { ...viewpoint, ...size, floor, left: 0, top: 0 });
    const rooms = drawing.explored(explored, trail);
    const named = rooms.filter(({ room }) => viewpoint.scale >= leastScaleToName(game.world, room));
    for (const room of named) drawing.roomName(room);
    const pointedCell = mapCellOf(pointedAt?.spec);
    if (pointedCell) drawing.highlight(pointedCell);
    const { eye, room } = run.camera;
    if (hereCell?.floor === floor) drawing.player(spotOf(hereCell, run.plan.onMap(room, eye)), eye.yaw);
  });

  const places = explored
    .roomsOn(floor)
    .filter((room) => isNamed(game.world, room) && canTravel(room))
    .slice(0, MOST_PLACES_LISTED);
  return (
    <Dialog ui={ui} kind="map" heading="Map" toggle="map" onKey={onKey}>
      <div class="row map-floors">
        {explored.floors.map((one) => (
          <Button key={one} pressed={one === floor} onPress={() => showFloor(one)}>
            {floorName(one)}
          </Button>
        ))}
      </div>
      <div class="map-sheet">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`The rooms explored on ${floorName(floor)}`}
          class={canTravel(pointedAt) ? "pointing" : undefined}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            gestures.press(event.pointerId, offsetOf(event));
          }}
          onPointerMove={(event) => {
            const drag = gestures.move(event.pointerId, offsetOf(event));
            if (drag) move((from) => zoomed(panned(from, drag.right, drag.down), drag.spread));
            else setPointedAt(roomUnder(event));
          }}
          onPointerUp={(event) => {
            const room = roomUnder(event);
            if (gestures.release(event.pointerId) && canTravel(room)) travel(room);
          }}
          onPointerCancel={({ pointerId }) => gestures.release(pointerId)}
          onPointerLeave={() => setPointedAt(undefined)}
          onWheel={(event) => {
            event.preventDefault();
            const { right, down } = offsetOf(event);
            move((from) => zoomed(from, ZOOM_PER_WHEEL_PIXEL ** -event.deltaY, right, down));
          }}
        />
        <div class="map-zoom">
          <Tool icon="plus" label="Zoom in" onPress={() => move((from) => zoomed(from, ZOOM_STEP))} />
          <Tool icon="minus" label="Zoom out" onPress={() => move((from) => zoomed(from, 1 / ZOOM_STEP))} />
          <Tool icon="centre" label="Find me" onPress={() => showFloor(hereFloor)} />
        </div>
      </div>
      <Caption explored={explored} room={pointedAt} canTravel={run.mode === "play"} />
      <div class="map-side">
        {places.length > 0 && (
          <nav class="menu" aria-label="Walk to">
            <h2 class="eyebrow">Walk to</h2>
            {places.map((room) => (
              <MenuItem key={room.id} onPress={() => travel(room)}>
                {capitalised(room.name)}
              </MenuItem>
            ))}
          </nav>
        )}
        <Machinery explored={explored} />
        <h2 class="eyebrow">Legend</h2>
        <Legend world={game.world} rooms={explored.roomsOn(floor)} />
      </div>
    </Dialog>
  );
}

function Caption({
  explored,
  room,
  canTravel,
}: {
  explored: ExploredMap;
  room?: Room;
  canTravel: boolean;
}): JSX.Element {
  const advice = canTravel ? "Choose a room to walk there. Drag to move the map." : "Drag to move the map.";
  const sights = room ? sightsIn(explored.state, room.id).map(({ name }) => name) : [];
  return (
    <p class="map-caption">
      {room ? <b>{capitalised(room.name)}</b> : advice} {sights.join(", ")}
    </p>
  );
}

function isNamed(world: World, { spec }: Room): boolean {
  return spec.landmark === true || world.spec.mapStyle?.namesRooms === true;
}

function leastScaleToName(world: World, room: Room): number {
  if (!isNamed(world, room)) return Number.POSITIVE_INFINITY;
  return room.spec.landmark ? LEAST_SCALE_FOR_NAMES.landmark : LEAST_SCALE_FOR_NAMES.other;
}

/** The camera trails a typed walk, so its place counts only once it has caught up with the player. */
function spotOf(cell: Cell, camera: Cell): Cell {
  const spot = { ...camera, floor: cell.floor };
  return Math.hypot(spot.x - cell.x, spot.z - cell.z) < Math.SQRT1_2 ? spot : cell;
}

function offsetOf({ currentTarget, clientX, clientY }: MouseEvent): Offset {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  return { right: clientX - left - width / 2, down: clientY - top - height / 2 };
}
