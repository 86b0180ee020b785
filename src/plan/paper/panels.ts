import { floorName } from "../maps/chart.ts";
import { type Box, label, PRINT, type SheetPoint } from "./sheet.ts";

/** A floor's name stands over its panel. */
const HEADING = 6;

export interface PanelSize {
  readonly width: number;
  readonly height: number;
}

interface Row {
  width: number;
  height: number;
  top: number;
}

/**
 * Sets each floor in the first row with room for it, `gap` apart and centred in the area. Gives the top left corner of each, or
 * undefined if they do not fit.
 */
export function arranged(floors: readonly PanelSize[], gap: number, area: Box): SheetPoint[] | undefined {
  const heading = floors.length > 1 ? HEADING : 0;
  const rows: Row[] = [];
  const slots = floors.map(({ width, height }) => {
    const row = rows.find((one) => one.width + gap + width <= area.width) ?? {
      width: -gap,
      height: 0,
      top: 0,
    };
    if (!rows.includes(row)) rows.push(row);
    const offset = row.width + gap;
    row.width = offset + width;
    row.height = Math.max(row.height, height + heading);
    return { row, offset };
  });
  let depth = -gap;
  for (const row of rows) {
    row.top = depth + gap;
    depth = row.top + row.height;
  }
  if (depth > area.height || rows.some(({ width }) => width > area.width)) return undefined;
  return slots.map(({ row, offset }) => ({
    x: area.x + (area.width - row.width) / 2 + offset,
    y: area.y + (area.height - depth) / 2 + row.top + heading,
  }));
}

export function floorHeading(floor: number, { x, y }: SheetPoint): string {
  return label(floorName(floor), { x, y: y - HEADING / 2 }, 3.4, `font-style="italic" fill="${PRINT.lamp}"`);
}
