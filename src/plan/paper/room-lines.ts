/** The lines between a written world's rooms. One that would run under another room is a numbered tag at each end. */
import type { Id } from "../../world/script.ts";
import type { GridLink, MappedWay } from "./room-grid.ts";
import { type Box, label, mm, moved, PRINT, placed, type SheetPoint, widthOf, xy } from "./sheet.ts";

export interface RoomBox extends Box {
  readonly number: number;
  readonly floor: number;
}

/** Where a line meets a box, and the way that it sets out. */
interface Port {
  readonly spot: SheetPoint;
  readonly out: SheetPoint;
}

/** Its name is empty where its place on the box says which way it is. */
interface NamedPort extends Port {
  readonly name: string;
}

/** From a box's middle, in halves of its size. */
const COMPASS_PORTS = new Map<string, SheetPoint>([
  ["north", { x: 0, y: -1 }],
  ["northeast", { x: 1, y: -1 }],
  ["east", { x: 1, y: 0 }],
  ["southeast", { x: 1, y: 1 }],
  ["south", { x: 0, y: 1 }],
  ["southwest", { x: -1, y: 1 }],
  ["west", { x: -1, y: 0 }],
  ["northwest", { x: -1, y: -1 }],
]);
const SPARE_PORTS: readonly SheetPoint[] = [-1, 1].flatMap((side) =>
  [0.55, -0.55].flatMap((along) => [
    { x: along, y: side },
    { x: side, y: along },
  ]),
);
const SHORT_WORDS = new Map([
  ["up", "U"],
  ["down", "D"],
]);
/** The size of a tag's letters, to its radius. */
const TEXT_SHARE = 1.35;
const SAMPLES = 24;
/** In boxes. A longer line is harder to follow than a pair of numbers. */
const LONGEST_LINE = 6.5;
const LINE_WIDTH = 0.35;

export function pen(isConditional: boolean): string {
  return `fill="none" stroke="${PRINT.ink}" stroke-width="${LINE_WIDTH}"${isConditional ? ' stroke-dasharray="1 0.8"' : ""}`;
}

export function routePen(radius: number): string {
  return `fill="none" stroke="${PRINT.answer}" stroke-width="${mm(radius)}" stroke-linecap="round" opacity="0.4"`;
}

export function closureMark(closure: "door" | "locked", radius: number): string {
  const shape =
    closure === "door"
      ? `<path d="M-.55.8V-.25a.55.55 0 0 1 1.1 0V.8z" fill="${PRINT.paper}" stroke="${PRINT.ink}" stroke-width=".16"/><circle cx=".22" cy=".2" r=".1"/>`
      : `<path d="M-.4 0V-.4a.4.4 0 0 1 .8 0V0" fill="${PRINT.paper}" stroke="${PRINT.ink}" stroke-width=".2"/><rect x="-.68" y="-.15" width="1.36" height="1" rx=".15"/>`;
  return `<g transform="scale(${mm(radius)})">${shape}</g>`;
}

/** Its tip is at the origin. */
export function arrowhead({ x, y }: SheetPoint, radius: number): string {
  const degrees = Math.round((Math.atan2(y, x) * 180) / Math.PI);
  return `<path transform="rotate(${degrees}) scale(${mm(radius)})" d="M0 0L-1.2-.55V.55z"/>`;
}

function tagWidth(text: string, radius: number): number {
  return Math.max(2 * radius, widthOf(text, radius * TEXT_SHARE) + radius * 0.9);
}

export function tag(text: string, radius: number, isConditional = false): string {
  const width = tagWidth(text, radius);
  const edge = `stroke="${PRINT.ink}" stroke-width="0.2"${isConditional ? ' stroke-dasharray="0.6 0.4"' : ""}`;
  const pill = `<rect x="${mm(-width / 2)}" y="${mm(-radius)}" width="${mm(width)}" height="${mm(2 * radius)}" rx="${mm(radius)}" fill="${PRINT.paper}" ${edge}/>`;
  return (
    pill +
    label(text, { x: 0, y: 0 }, radius * TEXT_SHARE, 'text-anchor="middle" font-family="Arial, sans-serif"')
  );
}

function middleOf({ x, y, width, height }: Box): SheetPoint {
  return { x: x + width / 2, y: y + height / 2 };
}

function distance(one: SheetPoint, other: SheetPoint): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function portAt(box: Box, at: SheetPoint): Port {
  const [x, y] = [Math.trunc(at.x), Math.trunc(at.y)];
  const spot = moved(middleOf(box), { x: at.x * box.width, y: at.y * box.height }, 0.5);
  return { spot, out: { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) } };
}

function along(
  [a, b, c, d]: readonly [SheetPoint, SheetPoint, SheetPoint, SheetPoint],
  t: number,
): SheetPoint {
  const at = (axis: keyof SheetPoint): number =>
    (1 - t) ** 3 * a[axis] +
    3 * (1 - t) ** 2 * t * b[axis] +
    3 * (1 - t) * t ** 2 * c[axis] +
    t ** 3 * d[axis];
  return { x: at("x"), y: at("y") };
}

export class RoomLines {
  /** What lies under the boxes, and what over them. */
  readonly lines: string[] = [];
  readonly marks: string[] = [];
  /** The kinds of thing that have been drawn, for the legend. */
  readonly used = new Set<"oneWay" | "tag" | "door" | "locked" | "conditional" | "ending" | "climb">();
  private readonly taken = new Set<string>();
  private readonly radius: number;

  constructor(
    private readonly boxes: ReadonlyMap<Id, RoomBox>,
    private readonly gutter: number,
    links: readonly GridLink[],
    isOnRoute: (way: MappedWay) => boolean,
  ) {
    this.radius = Math.min(1.9, Math.max(1.15, gutter * 0.25));
    for (const link of links)
      this.draw(
        link,
        link.some((way) => way && isOnRoute(way)),
      );
  }

  private boxOf(room: Id | undefined): RoomBox {
    return this.boxes.get(room ?? "") as RoomBox;
  }

  /** A point of the compass has its own port, the first time. Any other way takes a free one, and is named there. */
  private claim(room: Id, word: string, facing: Id | undefined): NamedPort {
    const [box, other] = [this.boxOf(room), this.boxes.get(facing ?? "")];
    const isFree = (at: SheetPoint): boolean => !this.taken.has(`${room} ${xy(at)}`);
    const own = COMPASS_PORTS.get(word);
    const lean = own ?? { x: 0.4, y: word === "down" || word === "out" ? 1 : -1 };
    const aim =
      other && other !== box && other.floor === box.floor ? middleOf(other) : portAt(box, lean).spot;
    const spares = SPARE_PORTS.toSorted(
      (one, next) => distance(portAt(box, one).spot, aim) - distance(portAt(box, next).spot, aim),
    );
    const at = own && isFree(own) ? own : (spares.find(isFree) ?? lean);
    this.taken.add(`${room} ${xy(at)}`);
    if (SHORT_WORDS.has(word)) this.used.add("climb");
    const short =
      SHORT_WORDS.get(word) ?? (own ? word.replace(/(n|s)...h|(e|w).st/g, "$1$2").toUpperCase() : word);
    return { ...portAt(box, at), name: at === own ? "" : short };
  }

  private curveBetween(
    one: Port,
    other: Port,
    { floor, width }: RoomBox,
  ): [SheetPoint, SheetPoint, SheetPoint, SheetPoint] | undefined {
    const length = distance(one.spot, other.spot);
    if (length > LONGEST_LINE * width) return undefined;
    const near = [...this.boxes.values()].filter((box) => box.floor === floor);
    const isClear = (spot: SheetPoint, margin: number): boolean =>
      near.every(
        (box) =>
          Math.abs(spot.x - middleOf(box).x) > box.width / 2 + margin ||
          Math.abs(spot.y - middleOf(box).y) > box.height / 2 + margin,
      );
    return [length / 3, this.gutter, length / 1.5, this.gutter / 2]
      .map((reach): [SheetPoint, SheetPoint, SheetPoint, SheetPoint] => [
        one.spot,
        moved(one.spot, one.out, reach),
        moved(other.spot, other.out, reach),
        other.spot,
      ])
      .find((curve) =>
        Array.from({ length: SAMPLES - 1 }, (_, index) => along(curve, (index + 1) / SAMPLES)).every((spot) =>
          isClear(spot, Math.min(distance(spot, one.spot), distance(spot, other.spot), this.gutter) * 0.2),
        ),
      );
  }

  private draw([way, back]: GridLink, isOnRoute: boolean): void {
    const { radius, used } = this;
    const [here, there] = [this.boxOf(way.from), this.boxes.get(way.to ?? "")];
    const isNear = there !== undefined && there !== here && there.floor === here.floor;
    const start = this.claim(way.from, way.word, way.to);
    const end = back
      ? this.claim(back.from, back.word, back.to)
      : isNear
        ? this.claim(way.to ?? "", "", way.from)
        : undefined;
    const curve = isNear && end && this.curveBetween(start, end, here);
    if (!curve) {
      this.addTag(way, start, isOnRoute);
      if (back && end) this.addTag(back, end, isOnRoute);
      return;
    }
    const path = `M${xy(curve[0])}C${curve.slice(1).map(xy).join(" ")}`;
    const [closure, isConditional] = [
      way.closure ?? back?.closure,
      way.isConditional || back?.isConditional === true,
    ];
    if (isOnRoute) this.lines.push(`<path class="answer" ${routePen(radius)} d="${path}"/>`);
    this.lines.push(`<path ${pen(isConditional)} d="${path}"/>`);
    if (isConditional) used.add("conditional");
    if (closure) this.addClosure(closure, along(curve, 0.5));
    if (!back) this.marks.push(placed(end.spot, arrowhead({ x: -end.out.x, y: -end.out.y }, radius)));
    if (!back) used.add("oneWay");
    for (const port of [start, end]) if (port.name !== "") this.addName(port);
  }

  /** It is written on the line, just outside the box. */
  private addName({ name, spot, out }: NamedPort): void {
    const size = this.radius * TEXT_SHARE;
    const middle = moved(spot, { x: out.x * (widthOf(name, size) / 2 + 0.4), y: out.y * size * 0.7 });
    const halo = `stroke="${PRINT.paper}" stroke-width="${mm(size * 0.4)}" stroke-linejoin="round" paint-order="stroke"`;
    this.marks.push(label(name, middle, size, `text-anchor="middle" font-style="italic" ${halo}`));
  }

  private addClosure(closure: "door" | "locked", spot: SheetPoint): void {
    this.used.add(closure);
    this.marks.push(placed(spot, closureMark(closure, this.radius)));
  }

  private addTag(
    { to, closure, isConditional }: MappedWay,
    { spot, out, name }: NamedPort,
    isOnRoute: boolean,
  ): void {
    const { radius, used } = this;
    const text = [name, to === undefined ? "end" : this.boxOf(to).number].join(" ").trim();
    const middle = moved(spot, { x: (out.x * tagWidth(text, radius)) / 2, y: out.y * radius });
    used.add(to === undefined ? "ending" : "tag");
    if (isConditional) used.add("conditional");
    if (isOnRoute) this.lines.push(`<path class="answer" ${routePen(radius * 3)} d="M${xy(middle)}h0"/>`);
    this.marks.push(placed(middle, tag(text, radius, isConditional)));
    const aside =
      out.y === 0
        ? { x: 0, y: -1.9 * radius }
        : { x: (Math.sign(out.x) || -1) * (tagWidth(text, radius) / 2 + 0.8 * radius), y: 0 };
    if (closure) this.addClosure(closure, moved(middle, aside));
  }
}
