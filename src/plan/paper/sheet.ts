/** The page that a map or a puzzle is printed on. Every length in this folder is in millimetres. */
import { caption, escaped, wrapped } from "../maps/caption.ts";
import { SIGN_PATHS, type Sign } from "../maps/ink.ts";
import { PAPERS, type Paper } from "./papers.ts";

export const PRINT = {
  ink: "#292340",
  faint: "#6b6480",
  lamp: "#a8650f",
  answer: "#c8321e",
  paper: "#ffffff",
} as const;
/** Pale enough to write on, and to cost little ink. Nothing depends on telling them apart. */
export const TINTS = ["#fdf3dc", "#e3f0fa", "#e6f4e2", "#f9e6ec", "#ece7f9", "#dff4f0", "#fce8d8", "#eeeeea"];

const MARGIN = 12;
const HEADER = 25;
const FOOTER = 5;
const TITLE_SIZE = 8.5;
const SUBTITLE_SIZE = 3.8;
const NOTE_SIZE = 3.3;
const LEGEND_SIZE = 2.8;
const LEGEND_COLUMN = 45;
const LEGEND_INDENT = 8;
/** A legend of more entries than this is set smaller. */
const LONG_LEGEND = 16;
const LONG_LEGEND_SCALE = 0.78;
const LEADING = 1.3;
/** Of a letter's size, for Georgia and its stand-ins, erring on the wide side. */
const LETTER_WIDTH = 0.55;
const CAPITAL_WIDTH = 0.72;

/** Its message says why there is no such sheet. */
export class Unprintable extends Error {}

export function tooLarge(paper: Paper, mend: string): Unprintable {
  return new Unprintable(`This is too large to be read on one sheet of ${PAPERS[paper].name}. ${mend}`);
}

export interface SheetPoint {
  readonly x: number;
  readonly y: number;
}

export interface Box extends SheetPoint {
  readonly width: number;
  readonly height: number;
}

export interface LegendEntry {
  /** Drawn round the origin, within 3 mm of it. */
  readonly symbol: string;
  readonly text: string;
}

/** All that is on a sheet but its drawing. */
export interface SheetWording {
  readonly title: string;
  readonly subtitle: string;
  /** Paragraphs above the legend. */
  readonly notes: readonly string[];
  readonly legend: readonly LegendEntry[];
  readonly footer: string;
}

export function mm(length: number): number {
  return Math.round(length * 100) / 100;
}

export function xy({ x, y }: SheetPoint): string {
  return `${mm(x)} ${mm(y)}`;
}

export function moved({ x, y }: SheetPoint, by: SheetPoint, times = 1): SheetPoint {
  return { x: x + by.x * times, y: y + by.y * times };
}

export function placed(spot: SheetPoint, content: string, name = ""): string {
  return `<g${name && ` class="${name}"`} transform="translate(${xy(spot)})">${content}</g>`;
}

export function widthOf(text: string, size: number): number {
  const letters = [...text].map((one) =>
    one >= "\u2e80" ? 1 : /[\p{Lu}mw]/u.test(one) ? CAPITAL_WIDTH : LETTER_WIDTH,
  );
  return size * letters.reduce((sum, width) => sum + width, 0);
}

export function linesOf(text: string, size: number, width: number): string[] {
  return wrapped(caption(text), (line) => widthOf(line, size) <= width);
}

function clipped(text: string, size: number, width: number): string {
  const letters = [...text].slice(0, width);
  if (widthOf(text, size) <= width) return text;
  while (letters.length > 0 && widthOf(`${letters.join("")}…`, size) > width) letters.pop();
  return `${letters.join("")}…`;
}

/** `spot` is at half the height of its capitals. */
export function label(
  text: string,
  { x, y }: SheetPoint,
  size: number,
  more = 'text-anchor="middle"',
): string {
  return `<text x="${mm(x)}" y="${mm(y + size * 0.35)}" font-size="${mm(size)}" ${more}>${escaped(text)}</text>`;
}

export function sign(name: Sign, radius: number, colour: string = PRINT.ink): string {
  return `<path transform="scale(${Math.round(radius * 100) / 1000})" fill="${colour}" d="${SIGN_PATHS[name]}"/>`;
}

export function swatch(tint: string): string {
  return `<rect x="-2.6" y="-1.7" width="5.2" height="3.4" rx="0.6" fill="${tint}" stroke="${PRINT.faint}" stroke-width="0.15"/>`;
}

export function tintAt(index: number): string {
  return TINTS[Math.max(0, index) % TINTS.length] ?? PRINT.paper;
}

const NORTH =
  `<circle r="4.6" fill="none" stroke="${PRINT.lamp}" stroke-width="0.25"/>` +
  `<path d="M0-6.5L1.2-1.2 6.5 0 1.2 1.2 0 6.5-1.2 1.2-6.5 0-1.2-1.2z" fill="${PRINT.paper}" stroke="${PRINT.ink}" stroke-width="0.2"/>` +
  `<path d="M0 0V-6.5L1.2-1.2zH6.5L1.2 1.2zV6.5L-1.2 1.2zH-6.5L-1.2-1.2z"/>${label("N", { x: 0, y: -8.4 }, 2.8)}`;

export class Sheet {
  /** What is left for the drawing. */
  readonly area: Box;
  private readonly width: number;
  private readonly height: number;
  private readonly foot: string[] = [];

  constructor(
    paper: Paper,
    isLandscape: boolean,
    private readonly wording: SheetWording,
  ) {
    const { width, height } = PAPERS[paper];
    [this.width, this.height] = isLandscape ? [height, width] : [width, height];
    const across = this.width - 2 * MARGIN;
    const notes = this.writeNotes(across);
    const scale = wording.legend.length > LONG_LEGEND ? LONG_LEGEND_SCALE : 1;
    const [legend, legendDepth] = this.legendAcross(across / scale);
    this.foot.push(`<g transform="translate(0 ${mm(notes)}) scale(${scale})">${legend}</g>`);
    const depth = notes + legendDepth * scale;
    const top = MARGIN + HEADER;
    this.area = { x: MARGIN, y: top, width: across, height: this.height - MARGIN - FOOTER - depth - top };
  }

  /** Returns how far down they reach. */
  private writeNotes(across: number): number {
    let y = 6;
    this.foot.push(`<path d="M0 3H${mm(across)}" stroke="${PRINT.lamp}" stroke-width="0.2"/>`);
    for (const note of this.wording.notes) {
      for (const line of linesOf(note, NOTE_SIZE, across)) {
        this.foot.push(
          label(clipped(line, NOTE_SIZE, across), { x: 0, y: y + NOTE_SIZE / 2 }, NOTE_SIZE, ""),
        );
        y += NOTE_SIZE * LEADING;
      }
      y += 1.5;
    }
    return y;
  }

  /** It is read down each column in turn. */
  private legendAcross(across: number): [drawing: string, depth: number] {
    const parts: string[] = [];
    const { legend } = this.wording;
    const columns = Math.floor(across / LEGEND_COLUMN);
    const [rows, pitch] = [Math.ceil(legend.length / columns), across / columns];
    const room = pitch - LEGEND_INDENT - 1;
    const depths = Array.from({ length: columns }, () => 0);
    for (const [index, { symbol, text }] of legend.entries()) {
      const column = Math.floor(index / rows);
      const [x, y] = [column * pitch, (depths[column] ?? 0) + 2.6];
      const lines = linesOf(text, LEGEND_SIZE, room);
      parts.push(
        placed({ x: x + 3.2, y }, symbol),
        ...lines.map((line, at) =>
          label(
            clipped(line, LEGEND_SIZE, room),
            { x: x + LEGEND_INDENT, y: y + at * LEGEND_SIZE * 1.15 },
            LEGEND_SIZE,
            "",
          ),
        ),
      );
      depths[column] = y + 2.6 + (lines.length - 1) * LEGEND_SIZE * 1.15;
    }
    return [parts.join("\n"), Math.max(...depths)];
  }

  private header(): string[] {
    const { title, subtitle } = this.wording;
    const [right, room] = [this.width - MARGIN, this.area.width - 20];
    const size = Math.max(TITLE_SIZE / 2, Math.min(TITLE_SIZE, room / widthOf(title, 1)));
    const rule = (y: number, width: number): string =>
      `<path d="M${MARGIN} ${y}H${mm(right)}" stroke="${PRINT.lamp}" stroke-width="${width}"/>`;
    return [
      label(clipped(title, size, room + 1), { x: MARGIN, y: MARGIN + 5 }, size, ""),
      label(
        clipped(subtitle, SUBTITLE_SIZE, room),
        { x: MARGIN, y: MARGIN + 13.5 },
        SUBTITLE_SIZE,
        `font-style="italic" fill="${PRINT.lamp}"`,
      ),
      placed({ x: right - 7, y: MARGIN + 9.8 }, NORTH),
      rule(MARGIN + 18.5, 0.5),
      rule(MARGIN + 19.5, 0.15),
    ];
  }

  with(drawing: readonly string[]): string {
    const { width, height, area, wording } = this;
    const footer = clipped(wording.footer, 2.4, area.width);
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="Georgia, 'Times New Roman', serif" fill="${PRINT.ink}">`,
      `<title>${escaped(wording.title)}</title>`,
      `<rect width="${width}" height="${height}" fill="${PRINT.paper}"/>`,
      ...this.header(),
      `<g class="drawing">\n${drawing.join("\n")}\n</g>`,
      placed({ x: MARGIN, y: area.y + area.height }, this.foot.join("\n"), "legend"),
      label(footer, { x: width / 2, y: height - MARGIN }, 2.4, `text-anchor="middle" fill="${PRINT.faint}"`),
      "</svg>",
    ].join("\n");
  }
}
