/** What is drawn in a puzzle's squares and gaps, each round the origin and within `radius` of it. */
import { label, mm, PRINT, sign } from "./sheet.ts";

const ORIGIN = { x: 0, y: 0 };

function lettered(text: string, radius: number, colour: string): string {
  const size = radius * (text.length > 1 ? 1 : 1.35);
  return label(
    text,
    ORIGIN,
    size,
    `text-anchor="middle" font-family="Arial, sans-serif" font-weight="bold" fill="${colour}"`,
  );
}

function pen(radius: number): string {
  return `stroke="${PRINT.ink}" stroke-width="${mm(radius * 0.13)}" stroke-linejoin="round" stroke-linecap="round"`;
}

export function keyMark(letter: string, radius: number): string {
  const [bow, tip, tooth] = [radius * 0.78, radius * 1.45, radius * 0.42].map(mm) as [number, number, number];
  const shaft = `<path d="M${bow} 0H${mm(tip + 0.3 * radius)}v${tooth}M${mm(tip - 0.1 * radius)} 0v${tooth}" fill="none" ${pen(radius * 1.5)}/>`;
  const ring = `<circle r="${bow}" fill="${PRINT.paper}" ${pen(radius)}/>`;
  return `<g transform="translate(${mm(-radius * 0.48)})">${shaft}${ring}${lettered(letter, bow, PRINT.ink)}</g>`;
}

export function gateMark(letter: string, radius: number): string {
  const half = mm(radius * 0.8);
  const block = `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="${mm(half / 4)}"/>`;
  return block + lettered(letter, half * 1.05, PRINT.paper);
}

/** A triangle that points the way that stairs go, or a diamond for a fold. */
export function jumpMark(number: string, word: string, radius: number): string {
  const way = word === "up" ? 1 : -1;
  const [top, base, side] = [mm(-1.35 * way * radius), mm(0.7 * way * radius), mm(1.15 * radius)];
  const outline =
    word === "up" || word === "down"
      ? `M0 ${top}L${side} ${base}H${-side}z`
      : `M0 ${-side}L${side} 0 0 ${side} ${-side} 0z`;
  return `<path d="${outline}" fill="${PRINT.paper}" ${pen(radius)}/>${lettered(number, radius * 0.75, PRINT.ink)}`;
}

export function starMark(radius: number): string {
  return sign("star", radius * 1.15, PRINT.lamp);
}

export function startMark(radius: number): string {
  return `<circle r="${mm(radius)}" fill="${PRINT.lamp}"/>${sign("start", radius * 0.68, PRINT.paper)}`;
}

/** It points east, until it is turned so many degrees clockwise. */
export function arrowMark(degrees: number, radius: number, colour: string = PRINT.ink): string {
  return `<path transform="rotate(${degrees}) scale(${mm(radius)})" fill="${colour}" d="M1 0L.1-.7V-.24H-1V.24H.1V.7z"/>`;
}
