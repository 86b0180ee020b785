import { COMPASS, type Compass } from "../world/direction.ts";
import type { RoomFinder } from "../world/geography.ts";
import type { Shape } from "../world/kit.ts";
import type { Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Fixture } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { exitsOf } from "./exits.ts";
import { footprintOf, modelFor, type Piece, placeProps, shelvesIn } from "./furnish.ts";
import {
  type Block,
  BODY_RADIUS,
  blockBetween,
  CENTRE_PROP_RADIUS,
  DOORWAY_HALF_WIDTH,
  HALF_WIDTH,
  HEIGHT,
  offset,
  PITCH,
  type Point,
  STOREY,
} from "./measures.ts";
import type { Doorway, Exit, RoomPlan, Staircase } from "./room-plan.ts";
import { stairHeight, stairWalls } from "./staircase.ts";

const CACHED_ROOMS = 512;
const WALL_THICKNESS = 0.6;

/** A world in metres. Rooms are planned when first asked for, so the world's size does not matter. */
export class FloorPlan {
  private readonly cache = new Map<Id, RoomPlan>();
  private readonly find: RoomFinder = (id) => (this.world.isRoom(id) ? this.world.room(id).spec : undefined);

  constructor(readonly world: World) {}

  room(id: Id): RoomPlan {
    const cached = this.cache.get(id);
    if (cached) return cached;
    if (this.cache.size >= CACHED_ROOMS) this.cache.clear();
    const plan = this.draw(this.world.room(id));
    this.cache.set(id, plan);
    return plan;
  }

  private draw(room: Room): RoomPlan {
    const centre = centreOf(room);
    const shape = shapeOf(room);
    const { doorways, others } = exitsOf(this.find, room.spec, centre);
    const openSides = doorways.map(({ side }) => side);
    const [entrance = "south"] = openSides;
    const props = placeProps(
      { centre, shape, openSides, plots: room.spec.plots ?? [] },
      this.piecesOf(room, others),
    );
    const staircase = staircaseOf(room, centre, entrance);
    return {
      id: room.id,
      centre,
      shape,
      scene: room.spec.scene ?? "cellar",
      halfWidth: HALF_WIDTH[shape],
      height: HEIGHT[shape],
      doorways,
      props,
      staircase,
      walls: [
        ...COMPASS.flatMap((side) => this.wallsOn(side, centre, shape, doorways)),
        ...props.filter(({ spot }) => spot === "standing").map(footprintOf),
        ...(staircase ? stairWalls(staircase) : []),
      ],
      pillars: props
        .filter(({ spot }) => spot === "centre")
        .map(() => ({ centre, radius: CENTRE_PROP_RADIUS })),
      shelves: shelvesIn(centre, shape, entrance),
    };
  }

  /** In the order in which they are given places: exits, fixtures, the picture, and mere scenery. */
  private piecesOf({ id, spec: { picture, dressing = [] } }: Room, exits: readonly Exit[]): Piece[] {
    const fixtures = this.world.startingContents(id).flatMap((thing): Piece[] => {
      const fixture = this.world.entity(thing);
      return fixture instanceof Fixture && fixture.spec.look
        ? [{ thing, model: fixture.spec.look.model }]
        : [];
    });
    return [
      ...exits.map((exit) => ({ thing: `${id}~${exit.word}`, model: modelFor(exit), exit })),
      ...fixtures,
      ...(picture === undefined ? [] : [{ thing: `${id}~picture`, model: "picture", picture } as const]),
      ...dressing.map((model) => ({ thing: `${id}~${model}`, model })),
    ];
  }

  /** The wall on either side of a doorway is one block right through to the next room, with no joint to catch on. */
  private wallsOn(side: Compass, centre: Point, shape: Shape, doorways: readonly Doorway[]): Block[] {
    const face = HALF_WIDTH[shape];
    const span = (near: number, far: number, left: number, right: number): Block =>
      blockBetween(offset(centre, side, near, left, -1), offset(centre, side, far, right, STOREY - 1));
    const doorway = doorways.find((one) => one.side === side);
    if (!doorway) return [span(face, face + WALL_THICKNESS, -PITCH / 2, PITCH / 2)];
    const { neighbour } = doorway;
    const far = neighbour
      ? PITCH - HALF_WIDTH[shapeOf(this.world.room(neighbour))]
      : PITCH / 2 + WALL_THICKNESS;
    const jambs = [-1, 1].map((sign) => span(face, far, sign * DOORWAY_HALF_WIDTH, (sign * PITCH) / 2));
    return neighbour ? jambs : [...jambs, span(PITCH / 2, far, -PITCH / 2, PITCH / 2)];
  }
}

/** The height of the floor under a point of this room. */
export function groundHeight({ id, staircase, centre }: RoomPlan, point: Point): number {
  return staircase ? stairHeight(staircase, point, id === staircase.head) : centre.y;
}

/** Whether feet at this point stand in this room, or in the near half of one of its passages. */
export function isWithin({ centre }: RoomPlan, { x, y, z }: Point): boolean {
  const reach = Math.max(Math.abs(x - centre.x), Math.abs(z - centre.z));
  return reach <= PITCH / 2 + BODY_RADIUS && Math.abs(y - centre.y) <= STOREY / 2 + BODY_RADIUS;
}

function centreOf({ spec: { cell } }: Room): Point {
  return { x: (cell?.x ?? 0) * PITCH, y: (cell?.floor ?? 0) * STOREY, z: (cell?.z ?? 0) * PITCH };
}

function shapeOf(room: Room): Shape {
  return room.spec.shape ?? "chamber";
}

function staircaseOf(room: Room, centre: Point, side: Compass): Staircase | undefined {
  const stairs = room.passages.find(({ kind }) => kind === "stairs");
  if (!stairs || room.spec.shape !== "stairwell") return undefined;
  if (stairs.word === "up") return { base: centre, side, foot: room.id, head: stairs.to };
  return { base: { ...centre, y: centre.y - STOREY }, side, foot: stairs.to, head: room.id };
}
