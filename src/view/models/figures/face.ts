import { BufferGeometry, Matrix4, SphereGeometry, Vector3 } from "three";
import { loft, type Section, type Skin } from "../../sculpting/loft.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import type { Joint, Part, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES, TURN } from "../../sculpting/shapes.ts";
import type { Triple } from "../model.ts";

/** A place on an oval: radians toward +x from the front, and radians up from the middle. */
export type OvalPlace = readonly [round: number, up: number];

export const INK = "#22161a";
/** Thick enough to keep coats of paint apart from across a hall. */
const COAT_METRES = 0.0016;

export interface EyeStyle {
  /** Of the left eye. */
  readonly at: OvalPlace;
  readonly size: readonly [halfWidth: number, halfHeight: number];
  readonly iris: string;
  readonly white?: string;
  /** The colour of the line that a shut eye leaves. */
  readonly lashes?: string;
}

/** An oval, such as a head or a shell, with ways of setting features on its surface. */
export class Face {
  constructor(
    private readonly sculpt: Sculpt,
    readonly middle: Triple,
    readonly radii: Triple,
    readonly joint: Joint,
  ) {}

  /** The oval itself. */
  fill(part: Part): void {
    this.sculpt.ball(1, { sides: 18, at: this.middle, scale: this.radii, joint: this.joint, ...part });
  }

  point(bearing: OvalPlace, lift = 0): Triple {
    const point = directionOf(bearing).multiply(new Vector3(...this.radii));
    return point
      .addScaledVector(this.normal(bearing), lift)
      .add(new Vector3(...this.middle))
      .toArray();
  }

  private normal(bearing: OvalPlace): Vector3 {
    return directionOf(bearing)
      .divide(new Vector3(...this.radii))
      .normalize();
  }

  private frame(bearing: OvalPlace, lift: number): Matrix4 {
    const frame = new Matrix4().lookAt(this.normal(bearing), new Vector3(), new Vector3(0, 1, 0));
    return frame.setPosition(...this.point(bearing, lift));
  }

  /** Sets a shape that faces +z upright on the surface. */
  set(shape: BufferGeometry, bearing: OvalPlace, part: Part, lift = 0): void {
    this.sculpt.add(shape.applyMatrix4(this.frame(bearing, lift)), { joint: this.joint, ...part });
  }

  /** A low dome: a muzzle, a nose, a plate. */
  bump(bearing: OvalPlace, size: Triple, part: Part, lift = 0): void {
    this.set(dome(size, part.sides ?? 8), bearing, part, lift);
  }

  /** A line that follows the surface and tapers at both ends: a brow, a smile, a lock of hair. */
  stroke(bearings: readonly OvalPlace[], radius: number, skin: Skin, lift = 0): void {
    const last = bearings.length - 1;
    const sections = bearings.map(
      (bearing, index): Section => [...this.point(bearing, lift), index % last === 0 ? 0 : radius],
    );
    loft(this.sculpt, sections, { sides: 4, joint: this.joint, ...skin });
  }

  /** The same line on both sides, from the pairs of numbers that give its bearings on the left. */
  calls(numbers: readonly number[], radius: number, skin: Skin, lift = 0): void {
    for (const side of SIDES) {
      const bearings = cornersOf(numbers).map(([round, up]): OvalPlace => [side * round, up]);
      this.stroke(bearings, radius, skin, lift);
    }
  }

  /** A line across the front, as far as `reach` to either side, with its ends turned up. */
  smile(up: number, reach: number, lift: number, radius: number, colour: string): void {
    const line = [-1, -0.75, -0.4, 0, 0.4, 0.75, 1].map(
      (along): OvalPlace => [along * reach, up + lift * along * along],
    );
    this.stroke(line, radius, { colour, sides: 3 });
  }

  /** Wraps a flat shape that faces +z round the surface, like paint. Higher coats lie over lower ones. */
  paint(shape: BufferGeometry, bearing: OvalPlace, part: Part, coat = 1): void {
    const [middle, radii] = [new Vector3(...this.middle), new Vector3(...this.radii)];
    shape.applyMatrix4(this.frame(bearing, 0));
    const [points, normals] = [shape.getAttribute("position"), shape.getAttribute("normal")];
    for (let index = 0; index < points.count; index++) {
      const direction = new Vector3()
        .fromBufferAttribute(points, index)
        .sub(middle)
        .divide(radii)
        .normalize();
      const normal = direction.clone().divide(radii).normalize();
      const point = direction
        .multiply(radii)
        .add(middle)
        .addScaledVector(normal, coat * COAT_METRES);
      points.setXYZ(index, point.x, point.y, point.z);
      normals.setXYZ(index, normal.x, normal.y, normal.z);
    }
    this.sculpt.add(shape, { joint: this.joint, ...part });
  }

  /** Gives the joint that `blink` shuts. The line of each shut lid lies under its eye all the while. */
  eyes({ at: [round, up], size: [width, height], iris, white, lashes = INK }: EyeStyle): Joint {
    const joint = this.sculpt.joint([0, this.point([round, up])[1], this.middle[2]], this.joint);
    const shine = { joint, glow: 0.2 };
    for (const side of SIDES) {
      const bearing: OvalPlace = [side * round, up];
      const layer = (share: number, x: number, y: number, part: Part, coat: number): void => {
        const shape = oval(width * share, height * share, share < 0.3 ? 8 : 14);
        this.paint(shape.translate(x * width, y * height, 0), bearing, part, coat);
      };
      const inward = white ? -side * 0.13 : -side * 0.06;
      const lid = oval(0.95 * width, 0.665 * height, 6, [0.56, 0.94], 0.78);
      this.paint(lid.translate(0, 0.2 * height, 0), bearing, { colour: lashes }, 0.8);
      layer(1.08, side * 0.03, 0.12, { colour: INK, joint }, 1.6);
      if (white) layer(1, 0, 0, { colour: white, ...shine }, 2.2);
      layer(white ? 0.82 : 0.97, white ? inward : 0, white ? 0.1 : 0, { colour: iris, ...shine }, 2.8);
      layer(white ? 0.56 : 0.7, inward * 1.2, 0.12, { colour: INK, joint }, 3.4);
      layer(0.24, inward - 0.26, 0.42, { colour: "#ffffff", glow: 0.8, joint }, 4);
    }
    return joint;
  }

  /** A mouth that `talk` opens from its top edge. */
  mouth(bearing: OvalPlace, width: number, height: number): Joint {
    const joint = this.sculpt.joint(this.point(bearing, 2 * COAT_METRES), this.joint);
    const gape = oval(width, height, 8, [0.5, 1]);
    // A wide shape sags between its corners, and must be lifted further to clear the skin.
    const coat = 1.5 + 45 * width;
    this.paint(gape, bearing, { colour: "#5a1a22", joint }, coat);
    const tongue = oval(width * 0.5, height * 0.26, 8).translate(0, -height * 0.68, 0);
    this.paint(tongue, bearing, { colour: "#e8737c", joint }, coat + 1);
    return joint;
  }
}

/** Flat, and facing +z. It may span only part of a turn from +x, and have a hole of some share of its size. */
export function oval(
  halfWidth: number,
  halfHeight: number,
  sides = 12,
  [from, to] = [0, 1],
  hole = 0,
): BufferGeometry {
  const points: Vector3[] = [];
  const corners: number[] = [];
  for (let side = 0; side <= sides; side++) {
    const angle = TURN * (from + ((to - from) * side) / sides);
    const rim = new Vector3(halfWidth * Math.cos(angle), halfHeight * Math.sin(angle));
    const at = 2 * side;
    points.push(rim, rim.clone().multiplyScalar(hole));
    if (side > 0) corners.push(at - 2, at, hole ? at - 1 : 1);
    if (side > 0 && hole) corners.push(at - 1, at, at + 1);
  }
  const shape = new BufferGeometry().setFromPoints(points).setIndex(corners);
  shape.computeVertexNormals();
  return shape;
}

function directionOf([round, up]: OvalPlace): Vector3 {
  return new Vector3(Math.sin(round) * Math.cos(up), Math.sin(up), Math.cos(round) * Math.cos(up));
}

function dome(size: Triple, sides: number): BufferGeometry {
  const shape = new SphereGeometry(1, sides, 2, 0, 2 * Math.PI, 0, Math.PI / 2);
  return shape.rotateX(Math.PI / 2).scale(...size);
}
