import { startMark } from "./puzzle-marks.ts";
import type { RoomBox } from "./room-lines.ts";
import { type Box, label, linesOf, mm, PRINT, placed, widthOf, xy } from "./sheet.ts";

const LARGEST_NAME = 3.8;
/** A little over five points. */
const SMALLEST_NAME = 1.8;
const NAME_STEP = 0.1;
const LEADING = 1.12;
const PADDING = 0.5;

export interface FittedName {
  readonly lines: readonly string[];
  readonly size: number;
}

function numberSize({ height }: Box): number {
  return Math.min(2.5, Math.max(1.6, height * 0.17));
}

/** Undefined if it cannot be read in the box. */
export function nameIn(box: Box, name: string): FittedName | undefined {
  const [width, height] = [box.width * 0.96 - PADDING, box.height - numberSize(box) - PADDING];
  for (
    let size = Math.min(LARGEST_NAME, Math.max(2.2, box.width / 6.5));
    size >= SMALLEST_NAME - NAME_STEP / 2;
    size -= NAME_STEP
  ) {
    const lines = linesOf(name, size, width);
    if (lines.length * size * LEADING <= height && lines.every((line) => widthOf(line, size) <= width))
      return { lines, size };
  }
  return undefined;
}

export function darkCorner({ x, y, width }: Box, size: number): string {
  return `<path d="M${xy({ x: x + width - size, y })}h${mm(size)}v${mm(size)}z"/>`;
}

/** Without a name, its number is written large. */
export function boxOf(
  box: RoomBox,
  name: FittedName | undefined,
  { tint, isStart, isDark }: { readonly tint: string; readonly isStart: boolean; readonly isDark: boolean },
): string {
  const { x, y, width, height, number } = box;
  const small = numberSize(box);
  const sans = 'font-family="Arial, sans-serif"';
  const middle = { x: x + width / 2, y: y + height / 2 };
  const edge = `stroke="${isStart ? PRINT.lamp : PRINT.ink}" stroke-width="${isStart ? 0.7 : 0.3}"`;
  const words = name
    ? [
        label(String(number), { x: x + 0.7, y: y + small * 0.7 }, small, `${sans} fill="${PRINT.faint}"`),
        ...name.lines.map((line, at) =>
          label(
            line,
            {
              x: middle.x,
              y: middle.y + small * 0.3 + (at - (name.lines.length - 1) / 2) * name.size * LEADING,
            },
            name.size,
          ),
        ),
      ]
    : [
        label(
          String(number),
          middle,
          Math.min(3.2, height * 0.6, width * 0.42),
          `text-anchor="middle" ${sans}`,
        ),
      ];
  return [
    `<rect x="${mm(x)}" y="${mm(y)}" width="${mm(width)}" height="${mm(height)}" rx="0.8" fill="${tint}" ${edge}/>`,
    isDark ? darkCorner(box, small * 1.3) : "",
    isStart ? placed({ x: x + width - small * 0.75, y: y + small * 0.75 }, startMark(small * 0.6)) : "",
    ...words,
  ].join("");
}
