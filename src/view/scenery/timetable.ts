import { type Stance, stanceAt, turnedBy } from "../../plan/measures.ts";
import type { Triple } from "../models/model.ts";
import { CORD } from "./lamps.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { HEADROOM } from "./shell.ts";
import { box, disc, line, pipe } from "./solids.ts";

export const GILT: Paint = { layer: "polished", tint: 0xf0c058, glow: 0.6 };
export const INK: Paint = { layer: "polished", tint: 0x2c2830 };
const DIAL: Paint = { layer: "polished", tint: 0xf4e8c8, glow: 0.7 };
const SLAT = { width: 1.88, height: 0.47, gap: 0.08 } as const;
/** A row of slats for each pair, as far as there is height for them. */
const TRAINS = [
  ["Platform 1 · 4.10 Express", "Platform 2 · 4.25 Stopping"],
  ["Platform 3 · 5.05 Mail", "Platform 4 · 9.40 Sleeper"],
] as const;
const HALF_WIDTH = SLAT.width + 1.5 * SLAT.gap;
const CLOCK_RADIUS = 0.8;

function clock({ builder }: RoomDraft, y: number): void {
  const toward = (hour: number, metres: number): Triple => {
    const angle = (hour * Math.PI) / 6;
    return [Math.sin(angle) * metres, y + Math.cos(angle) * metres, 0.08];
  };
  disc(builder, GILT, [0, y, 0.05], [CLOCK_RADIUS - 0.1, CLOCK_RADIUS]);
  disc(builder, DIAL, [0, y, 0.05], [0, CLOCK_RADIUS - 0.1]);
  for (const hour of steps(0, 11, 1))
    pipe(builder, INK, [toward(hour, hour % 3 ? 0.56 : 0.48), toward(hour, 0.65)], 0.022);
  pipe(builder, INK, [toward(4, 0.34), toward(0, 0)], 0.034);
  pipe(builder, INK, [toward(0.6, 0.54), toward(0, 0)], 0.026);
}

/** A board of departures hangs across the room, under a great clock. */
export function timetable(draft: RoomDraft): void {
  const { builder, height } = draft;
  const facing: Stance = turnedBy(stanceAt(draft.centre, draft.fromEntrance(0).yaw), 2);
  const [foot, pitch] = [HEADROOM + 0.5, SLAT.height + SLAT.gap];
  const rows = TRAINS.slice(0, Math.max(1, Math.floor((height - 0.2 - foot) / pitch)));
  const top = foot + rows.length * pitch + SLAT.gap;
  for (const quarters of [0, 2]) {
    builder.frame = turnedBy(facing, quarters);
    box(builder, GILT, [-HALF_WIDTH - 0.05, foot - 0.05, 0], [HALF_WIDTH + 0.05, top + 0.05, 0.06], "flrd");
    box(builder, INK, [-HALF_WIDTH, foot, 0.07], [HALF_WIDTH, top, 0.07], "f", 2);
    for (const [row, trains] of rows.entries()) {
      for (const [column, content] of trains.entries()) {
        const [x, y] = [(column - 0.5) * (SLAT.width + SLAT.gap), top - SLAT.gap / 2 - (row + 0.5) * pitch];
        const stance = stanceAt(builder.place(x, y, 0.085), builder.frame.yaw);
        draft.letterings.push({ content, stance, width: SLAT.width, height: SLAT.height });
      }
    }
    if (top + 2 * CLOCK_RADIUS + 0.1 <= height) clock(draft, top + CLOCK_RADIUS + 0.05);
  }
  for (const x of [-1.7, 1.7]) pipe(builder, CORD, line([x, top, 0], [x, height + 0.3, 0], 3), 0.02);
}
