import { DOORWAY_HALF_WIDTH, offset, type Stance, turnedBy, wrapAngle } from "../../plan/measures.ts";
import type { Doorway, RoomPlan, Wall } from "../../plan/room-plan.ts";
import { steps } from "./mesh-builder.ts";
import type { Style } from "./style.ts";

/** The arch between two bays of a hall curves this many times as much as one over a doorway. */
const GREAT_ARCH = 2.3;

/** An opening's sides rise straight to `spring`, and then curve over by `rise`. */
export interface Arch {
  readonly half: number;
  readonly spring: number;
  readonly rise: number;
}

/** A wall of the plan, measured as the mesh is. It serves as the frame of whatever is built on it. */
export interface DraftWall extends Wall {
  /** Or its window. */
  readonly doorway?: Doorway;
  readonly arch: Arch;
  /** How far the outline turns to the right at its right end, in radians. It is negative where a corner juts into the room. */
  readonly turn: number;
  /** From the outline's first corner to its middle, along the walls. */
  readonly girth: number;
}

/** An unbroken run of wall, in the room or along a passage, between two values of its frame's x. */
export interface Stretch {
  readonly frame: Stance;
  readonly from: number;
  readonly to: number;
  readonly inPassage: boolean;
}

/** The frame of the back of a wall, where its sill is. */
export function backOf(wall: DraftWall): Stance {
  return offset(wall, wall.thickness, 0, riseOf(wall));
}

/** How far the passage through a wall climbs to its sill. */
export function riseOf({ doorway }: DraftWall): number {
  return doorway ? doorway.sill.y - doorway.wall.y : 0;
}

/** Half the length of the back of a wall, where its corners are square. */
export function halfBackOf({ halfLength, thickness }: Wall): number {
  return halfLength + thickness;
}

function archOf({ arch }: Style, doorway: Doorway | undefined): Arch {
  if (!doorway?.isJoin) return { half: DOORWAY_HALF_WIDTH, ...arch };
  const rise = arch.rise * GREAT_ARCH;
  return { half: doorway.halfWidth, spring: doorway.height - rise, rise };
}

/** The curve of an arch, from left to right, as [x, y]. */
export function curveOf({ half, spring, rise }: Arch): (readonly [number, number])[] {
  if (rise === 0) return steps(-half, half).map((x) => [x, spring]);
  return steps(0, Math.PI, Math.PI / (rise < 0.6 ? 8 : 12)).map((angle) => [
    -Math.cos(angle) * half,
    spring + Math.sin(angle) * rise,
  ]);
}

export function stretchesOf(wall: DraftWall): Stretch[] {
  const { halfLength, thickness, distance, doorway, arch } = wall;
  if (!doorway) return [{ frame: wall, from: -halfLength, to: halfLength, inPassage: false }];
  // A passage with steps has no level run of wall.
  const side = (sign: number): Stance => turnedBy(offset(wall, -distance, sign * arch.half), sign);
  const sides = [
    { frame: side(-1), from: distance, to: distance + thickness, inPassage: true },
    { frame: side(1), from: -distance - thickness, to: -distance, inPassage: true },
  ];
  return [
    { frame: wall, from: -halfLength, to: -arch.half, inPassage: false },
    { frame: wall, from: arch.half, to: halfLength, inPassage: false },
    ...(riseOf(wall) === 0 ? sides : []),
  ];
}

/** `local` measures a wall as the mesh is. */
export function draftWallsOf(plan: RoomPlan, style: Style, local: (wall: Wall) => Wall): DraftWall[] {
  // Written out, because objects that are made by spreading are slow to read, and these are read for every vertex.
  let girth = 0;
  return plan.walls.map((wall, index) => {
    const { x, y, z, yaw, outward, halfLength, distance, thickness } = local(wall);
    const doorway = [...plan.doorways, ...(plan.windows ?? [])].find((one) => one.wall === wall);
    const turn = wrapAngle(yaw - (plan.walls[(index + 1) % plan.walls.length] ?? wall).yaw);
    girth += 2 * halfLength;
    return {
      x,
      y,
      z,
      yaw,
      outward,
      halfLength,
      distance,
      thickness,
      doorway,
      arch: archOf(style, doorway),
      turn,
      girth: girth - halfLength,
    };
  });
}
