import { BufferAttribute, BufferGeometry, Color, Matrix3, type Matrix4, Triangle, Vector3 } from "three";
import { FINISHES, type Finish } from "../models/model.ts";
import { AttributeBuffer } from "./attribute-buffer.ts";

/** How a shape is painted. */
export interface Coat {
  readonly colour: string;
  readonly finish?: Finish;
  readonly glow?: number;
  /** Shows its facets instead of being smoothed. */
  readonly faceted?: boolean;
  /** The colour at the top of the shape, before it is turned. `colour` is then that of its foot. */
  readonly fade?: string;
  /** How far each corner strays from true, in metres, as in rock or foliage. */
  readonly rough?: number;
}

/** Without `normals` it is faceted, and without `corners` each three points are a triangle. */
export interface ShapeData {
  readonly points: ArrayLike<number>;
  readonly normals?: ArrayLike<number>;
  readonly corners?: ArrayLike<number>;
}

export interface ModelPiece {
  readonly shape: () => ShapeData;
  readonly placement: Matrix4;
  readonly coat: Coat;
  readonly joint: number;
}

/** In square metres. A smaller triangle is only the seam at the tip of a cone, and is left out. */
const SLIVER = 1e-9;
/** The cosine of the widest angle between two triangles of one facet. */
const SAME_FACET = 0.9999;

// Pieces are baked by the hundred, so the working space is shared.
const [point, facing, hue, face] = [new Vector3(), new Vector3(), new Color(), new Triangle()];
const bending = new Matrix3();
const placed = new AttributeBuffer();
const colours = new Map<string, Color>();

/** Each name is parsed once, and its colour shared. */
export function colourOf(name: string): Readonly<Color> {
  const colour = colours.get(name) ?? new Color(name);
  colours.set(name, colour);
  return colour;
}

/** From -1 to 1, and always the same for the same seed. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 12.9898 + 4.1) * 43758.5453;
  return 2 * (wave - Math.floor(wave)) - 1;
}

export function shapeOf({ attributes, index }: BufferGeometry): ShapeData {
  return {
    points: attributes.position?.array ?? [],
    normals: attributes.normal?.array,
    corners: index?.array,
  };
}

/** Corners that coincide stray together, so the surface never tears. */
function roughen(corner: Vector3, metres: number): void {
  const { x, y, z } = corner;
  const seed = Math.round(x * 997) * 0.31 + Math.round(y * 997) * 0.73 + Math.round(z * 997) * 1.37;
  corner.set(x + metres * scatter(seed), y + metres * scatter(seed + 1), z + metres * scatter(seed + 2));
}

/** Gives the colour of each vertex of a shape that has not yet been placed. It lasts until the next call. */
function colouringOf({ points }: ShapeData, { colour, fade }: Coat): (vertex: number) => Color {
  const foot = colourOf(colour);
  if (!fade) return () => foot;
  const top = colourOf(fade);
  const heights = Array.from({ length: points.length / 3 }, (_, vertex) => points[vertex * 3 + 1] ?? 0);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return (vertex) => hue.lerpColors(foot, top, ((heights[vertex] ?? 0) - low) / (high - low || 1));
}

/** Turns a model's pieces into one mesh. That is most of the work of a model, so it can be spread over frames. */
export class ModelBaker {
  private readonly waiting: ModelPiece[];
  private readonly corners: number[] = [];
  private readonly attributes = {
    position: new AttributeBuffer(),
    normal: new AttributeBuffer(),
    color: new AttributeBuffer(),
    surface: new AttributeBuffer(),
  };

  constructor(pieces: readonly ModelPiece[]) {
    this.waiting = pieces.toReversed();
  }

  /** Bakes one piece. False if there was none left. */
  step(): boolean {
    const piece = this.waiting.pop();
    if (piece) this.bake(piece);
    return piece !== undefined;
  }

  finish(): BufferGeometry {
    while (this.step());
    const geometry = new BufferGeometry();
    for (const [name, buffer] of Object.entries(this.attributes))
      geometry.setAttribute(name, buffer.toAttribute());
    geometry.setIndex(new BufferAttribute(new Uint16Array(this.corners), 1));
    geometry.computeBoundingBox();
    return geometry;
  }

  private bake(piece: ModelPiece): void {
    const { placement, coat } = piece;
    const shape = piece.shape();
    placed.length = 0;
    for (let at = 0; at < shape.points.length; at += 3) {
      point.fromArray(shape.points, at);
      if (coat.rough) roughen(point, coat.rough);
      point.applyMatrix4(placement);
      placed.push(point.x, point.y, point.z);
    }
    this.addFaces(shape, piece);
  }

  /** Light is worked out for each vertex, so faces share one wherever they agree about it. */
  private addFaces(shape: ShapeData, { placement, coat, joint }: ModelPiece): void {
    const { position, normal, color, surface } = this.attributes;
    const { corners } = shape;
    const normals = coat.faceted ? undefined : shape.normals;
    const paint = colouringOf(shape, coat);
    const finish = FINISHES.indexOf(coat.finish ?? "plain");
    const shared = new Map<number, number>();
    const cornerAt = (index: number): number => corners?.[index] ?? index;
    const add = (vertex: number): number => {
      const { r, g, b } = paint(vertex);
      if (normals) facing.fromArray(normals, vertex * 3).applyNormalMatrix(bending);
      placed.read(vertex, point);
      position.push(point.x, point.y, point.z);
      normal.push(facing.x, facing.y, facing.z);
      color.push(r, g, b);
      surface.push(finish, coat.glow ?? 0, joint);
      shared.set(vertex, position.length / 3 - 1);
      return position.length / 3 - 1;
    };
    bending.getNormalMatrix(placement);
    for (let first = 0; first < (corners?.length ?? placed.length / 3); first += 3) {
      placed.read(cornerAt(first), face.a);
      placed.read(cornerAt(first + 1), face.b);
      placed.read(cornerAt(first + 2), face.c);
      if (face.getArea() < SLIVER) continue;
      if (!normals && face.getNormal(point).dot(facing) < SAME_FACET) shared.clear();
      if (!normals) face.getNormal(facing);
      for (let index = first; index < first + 3; index++) {
        this.corners.push(shared.get(cornerAt(index)) ?? add(cornerAt(index)));
      }
    }
  }
}
