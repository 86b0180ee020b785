import { BufferAttribute, BufferGeometry, Vector3 } from "three";
import type { Stance } from "../../plan/measures.ts";
import type { Model, Triple } from "../models/model.ts";
import { AttributeBuffer } from "../sculpting/attribute-buffer.ts";
import { LAYERS, type Layer, TILE_METRES } from "../textures/layers.ts";
import type { Work } from "../work.ts";

export interface Paint {
  readonly layer: Layer;
  /** Multiplies the texture. Written 0xrrggbb. */
  readonly tint?: number;
  /** Shines by its own light, and brighter once the room is kindled. */
  readonly glow?: number;
  /** Turns the texture a quarter turn, to run a grain along a beam. */
  readonly turned?: boolean;
  /** Enlarges the pattern. */
  readonly scale?: number;
  /** Changes its colour in place, at each point of the room. It may be made brighter than white. */
  readonly stain?: (point: Vector3, colour: Vector3) => void;
}

/** A point of a surface, and where it lies on the texture, in metres. */
export type Knot = readonly [x: number, y: number, z: number, u: number, v: number];

/** Reshapes a point of the room, in place. */
export type Warp = (point: Vector3) => void;

/** Gives how open a point is to light, from 0 to 1, and may stain its colour in place. */
export type Weathering = (point: Vector3, normal: Vector3, colour: Vector3) => number;

export const MIDDLE: Stance = { x: 0, y: 0, z: 0, yaw: 0 };

/** At low quality light is worked out at the vertices, so they may be no further apart than this. */
export const MESH_METRES = 0.5;
/** Added to the layer of a vertex that the wind moves. */
const BLADE_TIP = 0.25;
const VERTICES_A_STEP = 250;

/** Even steps from one value to another, both included. */
export function steps(from: number, to: number, longest = MESH_METRES): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(to - from) / longest - 1e-6));
  const values: number[] = [];
  for (let step = 0; step <= count; step++) values.push(from + ((to - from) * step) / count);
  return values;
}

const [ahead, behind, along, across] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/**
 * Gathers a room's surfaces into one mesh. Everything is given in the current `frame`: for a wall, x runs to the
 * right along it, y up, and z out into the room.
 */
export class MeshBuilder {
  frame: Stance = MIDDLE;
  warp: Warp | undefined;
  private turn = { yaw: 0, sin: 0, cos: 1 };
  private readonly positions = new AttributeBuffer();
  private readonly normals = new AttributeBuffer();
  private readonly colours = new AttributeBuffer();
  private readonly surfaces = new AttributeBuffer();
  private readonly tiles = new AttributeBuffer(2);
  private readonly corners: number[] = [];

  /** From the current frame to the room's. */
  place(x: number, y: number, z: number, into = new Vector3()): Vector3 {
    const { frame } = this;
    if (frame.yaw !== this.turn.yaw)
      this.turn = { yaw: frame.yaw, sin: Math.sin(frame.yaw), cos: Math.cos(frame.yaw) };
    const { sin, cos } = this.turn;
    return into.set(frame.x + x * cos + z * sin, frame.y + y, frame.z + z * cos - x * sin);
  }

  /** A smooth grid. Its front is the side from which columns run to the right and rows upward. */
  sheet<Column, Row>(
    paint: Paint,
    columns: readonly Column[],
    rows: readonly Row[],
    knotAt: (column: Column, row: Row) => Knot,
    keeps?: (column: Column, row: Row) => boolean,
  ): void {
    const first = this.positions.length / 3;
    const layer = LAYERS.indexOf(paint.layer);
    for (const row of rows) for (const column of columns) this.addVertex(paint, layer, knotAt(column, row));
    const width = columns.length;
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < width; x++) {
        const at = first + y * width + x;
        const lastColumn = x === width - 1;
        const lastRow = y === rows.length - 1;
        this.span(x === 0 ? at : at - 1, lastColumn ? at : at + 1, along);
        this.span(y === 0 ? at : at - width, lastRow ? at : at + width, across);
        if (along.cross(across).lengthSq() < 1e-14) along.set(0, 1, 0);
        along.normalize();
        this.normals.push(along.x, along.y, along.z);
        if (lastColumn || lastRow || keeps?.(columns[x] as Column, rows[y] as Row) === false) continue;
        // Where a sheet is drawn to a point, half of each square has no area.
        const [right, over, far] = [at + 1, at + width, at + width + 1];
        if (this.areApart(at, right) && this.areApart(right, far)) this.corners.push(at, right, far);
        if (this.areApart(at, over) && this.areApart(over, far)) this.corners.push(at, far, over);
      }
    }
  }

  /** A level, convex polygon, whose corners run anticlockwise as it is seen. */
  facet(paint: Paint, knots: readonly Knot[], facesUp: boolean): void {
    const first = this.positions.length / 3;
    this.sheet(paint, knots, [0], (knot) => knot);
    for (let corner = 0; corner < knots.length; corner++) {
      this.normals.values[(first + corner) * 3 + 1] = facesUp ? 1 : -1;
      if (corner > 1) this.corners.push(first, first + corner - 1, first + corner);
    }
  }

  /** All but its normal. */
  private addVertex(paint: Paint, layer: number, knot: Knot): void {
    const { tint = 0xffffff, glow = 0, turned } = paint;
    const tile = TILE_METRES[paint.layer] * (paint.scale ?? 1);
    this.place(knot[0], knot[1], knot[2], ahead);
    this.warp?.(ahead);
    this.positions.push(ahead.x, ahead.y, ahead.z);
    this.tiles.push(knot[turned ? 4 : 3] / tile, knot[turned ? 3 : 4] / tile);
    along.set((tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255);
    paint.stain?.(ahead, along);
    this.colours.push(along.x, along.y, along.z);
    this.surfaces.push(layer, glow, 1);
  }

  private areApart(one: number, other: number): boolean {
    this.span(one, other, across);
    return across.lengthSq() > 1e-12;
  }

  private span(from: number, to: number, into: Vector3): void {
    this.positions.read(to, into).sub(this.positions.read(from, behind));
  }

  /** A thin spike that shows from both sides. It is lit as the ground is, whichever way it faces. */
  blade(paint: Paint, [x, y, z]: Triple, tip: Triple, halfWidth: number): void {
    const first = this.positions.length / 3;
    const layer = LAYERS.indexOf(paint.layer);
    this.addVertex(paint, layer, [x - halfWidth, y, z, x, y]);
    this.addVertex(paint, layer, [x + halfWidth, y, z, x, y]);
    this.addVertex(paint, layer + BLADE_TIP, [tip[0], tip[1], tip[2], x, tip[1]]);
    for (let corner = 0; corner < 3; corner++) this.normals.push(0, 1, 0);
    this.corners.push(first, first + 1, first + 2, first + 1, first, first + 2);
  }

  /** Copies in a sculpted model, at rest, standing at the frame's origin. */
  stamp({ geometry }: Model, layer: Layer = "polished"): void {
    const [position, normal, colour, surface] = ["position", "normal", "color", "surface"].map((name) =>
      geometry.getAttribute(name),
    );
    if (!position || !normal || !colour || !surface) return;
    const origin = this.place(0, 0, 0);
    const index = LAYERS.indexOf(layer);
    const first = this.positions.length / 3;
    for (const corner of geometry.index?.array ?? []) this.corners.push(first + corner);
    for (let vertex = 0; vertex < position.count; vertex++) {
      const { x, y, z } = behind.fromBufferAttribute(position, vertex);
      this.place(x, y, z, ahead);
      this.positions.push(ahead.x, ahead.y, ahead.z);
      this.tiles.push(x + z, y);
      this.place(normal.getX(vertex), normal.getY(vertex), normal.getZ(vertex), along).sub(origin);
      this.normals.push(along.x, along.y, along.z);
      across.fromBufferAttribute(colour, vertex);
      this.colours.push(Math.sqrt(across.x), Math.sqrt(across.y), Math.sqrt(across.z));
      this.surfaces.push(index, surface.getY(vertex), 1);
    }
  }

  /** Shades and stains every vertex, pausing now and then. */
  *weather(weathering: Weathering): Work {
    const { positions, normals, colours, surfaces } = this;
    for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
      if (vertex % VERTICES_A_STEP === 0) yield;
      const colour = colours.read(vertex, across);
      surfaces.values[3 * vertex + 2] = weathering(
        positions.read(vertex, ahead),
        normals.read(vertex, along),
        colour,
      );
      colours.write(vertex, colour);
    }
  }

  finish(): BufferGeometry {
    const { positions, normals, colours, surfaces, tiles } = this;
    const geometry = new BufferGeometry();
    const attributes = { position: positions, normal: normals, color: colours, surface: surfaces, uv: tiles };
    for (const [name, buffer] of Object.entries(attributes))
      geometry.setAttribute(name, buffer.toAttribute());
    geometry.setIndex(new BufferAttribute(new Uint16Array(this.corners), 1));
    return geometry;
  }
}
