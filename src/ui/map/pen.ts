import { INK, SIGN_PATHS, type Sign } from "../../plan/maps/ink.ts";
import type { FlatPoint } from "../../plan/measures.ts";
import type { Cell } from "../../world/direction.ts";

/** A rectangle of a canvas in pixels, the cell at its middle, and the pixels that a room takes. */
export interface MapViewport extends Cell {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** In rooms. */
export const OUTLINE_WIDTH = 0.035;
export const SIGN_PATH_SIZE = 20;
const LABEL_LEADING = 0.85;

/** Makes marks on a canvas, with places and lengths given in rooms. */
export class Pen {
  constructor(
    protected readonly context: CanvasRenderingContext2D,
    protected readonly view: MapViewport,
  ) {}

  /** Sets lines below a spot, or above it, in the context's font. */
  label(lines: readonly string[], at: FlatPoint, above = false): void {
    const { context } = this;
    context.textAlign = "center";
    context.textBaseline = "top";
    context.lineJoin = "round";
    context.strokeStyle = INK.ground;
    context.fillStyle = INK.line;
    const [x, y] = this.pixel(at);
    const lineHeight = context.measureText("").fontBoundingBoxDescent * LABEL_LEADING;
    const top = above ? y - lines.length * lineHeight : y;
    context.lineWidth = lineHeight / 3;
    for (const [index, line] of lines.entries()) context.strokeText(line, x, top + index * lineHeight);
    for (const [index, line] of lines.entries()) context.fillText(line, x, top + index * lineHeight);
  }

  protected badge(sign: Sign, at: FlatPoint, radius: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(...this.pixel(at), radius * this.view.scale, 0, 2 * Math.PI);
    context.fillStyle = INK.ground;
    context.fill();
    this.stroke(colour, OUTLINE_WIDTH);
    this.sign(sign, at, radius * 1.4, colour);
  }

  protected sign(sign: Sign, at: FlatPoint, size: number, colour: string, outlined = false): void {
    this.context.save();
    this.context.translate(...this.pixel(at));
    this.path(sign, size * this.view.scale, colour, outlined);
    this.context.restore();
  }

  protected path(sign: Sign, pixels: number, colour: string, outlined: boolean): void {
    const { context } = this;
    const path = new Path2D(SIGN_PATHS[sign]);
    context.scale(pixels / SIGN_PATH_SIZE, pixels / SIGN_PATH_SIZE);
    context.lineJoin = "round";
    context.lineWidth = 4;
    context.strokeStyle = INK.ground;
    if (outlined) context.stroke(path);
    context.fillStyle = colour;
    context.fill(path);
  }

  protected box(middle: FlatPoint, halfX: number, halfZ: number, radius: number): void {
    const { scale } = this.view;
    const corner = this.pixel({ x: middle.x - halfX, z: middle.z - halfZ });
    this.context.roundRect(...corner, 2 * halfX * scale, 2 * halfZ * scale, radius * scale);
  }

  /** A shape whose corners are measured from its middle, and are rounded. */
  protected polygon(middle: FlatPoint, corners: readonly FlatPoint[], radius: number): void {
    const pixels = corners.map(({ x, z }) => this.pixel({ x: middle.x + x, z: middle.z + z }));
    const at = (index: number): [number, number] => pixels.at(index % pixels.length) ?? [0, 0];
    const [first, last] = [at(0), at(-1)];
    this.context.moveTo((first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
    for (const index of pixels.keys())
      this.context.arcTo(...at(index), ...at(index + 1), radius * this.view.scale);
    this.context.closePath();
  }

  /** A box that runs so far before and after its middle, the way that `toward` points. */
  protected bar(
    middle: FlatPoint,
    toward: FlatPoint,
    halfLength: number,
    halfWidth: number,
    radius: number,
  ): void {
    const corner = (ahead: number, right: number): FlatPoint => ({
      x: toward.x * ahead * halfLength - toward.z * right * halfWidth,
      z: toward.z * ahead * halfLength + toward.x * right * halfWidth,
    });
    this.polygon(middle, [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)], radius);
  }

  protected stroke(style: string | CanvasGradient, width: number, cap: CanvasLineCap = "round"): void {
    this.context.strokeStyle = style;
    this.context.lineWidth = Math.max(1, width * this.view.scale);
    this.context.lineCap = cap;
    this.context.stroke();
  }

  protected pixel({ x, z }: FlatPoint): [number, number] {
    const { view } = this;
    return [
      view.left + view.width / 2 + (x - view.x) * view.scale,
      view.top + view.height / 2 + (z - view.z) * view.scale,
    ];
  }
}
