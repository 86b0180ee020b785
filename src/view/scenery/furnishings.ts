/** What a written world's words build into a house or a hall. All of it is overhead or flat on a wall. */
import { offset, stanceAt, turnedBy } from "../../plan/measures.ts";
import { spanThrough } from "../../plan/outline.ts";
import type { BuildingFeature } from "../../world/interiors.ts";
import type { Triple } from "../models/model.ts";
import { type Corner, cornersOf } from "../sculpting/outline.ts";
import { CORD, linear } from "./lamps.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { HEADROOM } from "./shell.ts";
import { box, disc, line, pipe, turned } from "./solids.ts";
import type { Decoration } from "./style.ts";
import { GILT, INK, timetable } from "./timetable.ts";

const TIMBER: Paint = { layer: "timber", tint: 0xb08050, turned: true };
const CLOTHS = [0xc83c40, 0x3468b8, 0xf0b840, 0x3c9860, 0x8850b0];

function cloth(index: number): Paint {
  return { layer: "polished", tint: CLOTHS[index % CLOTHS.length], glow: 0.72 };
}

function paper(glow = 0.8): Paint {
  return { layer: "plaster", glow };
}

/** Builds something on each of some lines across the room, in a frame that faces away from the entrance. */
function across(
  draft: RoomDraft,
  apart: number,
  build: (left: number, right: number, index: number) => void,
): void {
  const middle = turnedBy(stanceAt(draft.centre, draft.fromEntrance(0).yaw), 2);
  const most = Math.floor(20 / apart);
  for (const index of steps(-most, most, 1)) {
    const frame = offset(middle, (index + 0.3) * apart);
    const span = spanThrough(draft, frame);
    draft.builder.frame = frame;
    if (span && span[1] - span[0] > 2) build(span[0], span[1], index + most);
  }
}

/** Builds something at each bare place on the walls, so far apart. */
function alongWalls(
  draft: RoomDraft,
  half: number,
  isHigh: boolean,
  build: (x: number, index: number) => void,
): void {
  let index = 0;
  for (const wall of draft.walls) {
    const count = Math.floor(wall.halfLength / (half + 0.15)) || +(wall.halfLength > half * 0.75);
    for (let place = 0; place < count; place++) {
      const x = ((2 * place + 1) / count - 1) * wall.halfLength;
      draft.builder.frame = wall;
      const isOverDoorway = wall.doorway && Math.abs(x) < half + 1.3;
      if (!isOverDoorway && (isHigh || draft.isFree(x - half, x + half))) build(x, index++);
    }
  }
}

/** A flat shape that faces +z, or both ways. */
function panel(
  { builder }: RoomDraft,
  paint: Paint,
  [x, y, z]: Triple,
  [wide, high]: Corner,
  faces = "f",
): void {
  box(builder, paint, [x - wide, y - high, z], [x + wide, y + high, z], faces, 2);
}

function rafters(draft: RoomDraft): void {
  const { builder, height } = draft;
  const y = Math.max(2.95, height * 0.62);
  across(draft, 2.4, (left, right) => {
    box(builder, TIMBER, [left, y, -0.11], [right, y + 0.26, 0.11], "fbd");
    const middle = (left + right) / 2;
    for (const x of height - y > 1.2 ? [left, middle, right] : [])
      pipe(builder, TIMBER, line([x, y + 0.2, 0], [middle + (x - middle) * 0.1, height, 0], 2), 0.11);
  });
}

/** The stalls themselves are props. This is their bunting. */
function stalls(draft: RoomDraft): void {
  const { builder } = draft;
  across(draft, 2.6, (left, right, row) => {
    const yAt = (x: number): number => 3.6 - (2 * (x - left) * (right - x)) / (right - left) ** 2;
    pipe(
      builder,
      CORD,
      steps(left, right, 0.8).map((x): Triple => [x, yAt(x), 0]),
      0.01,
    );
    for (const [index, x] of steps(left + 0.3, right - 0.3, 0.45).entries())
      builder.blade(cloth(index + row), [x, yAt(x), 0], [x, yAt(x) - 0.42, 0], 0.17);
  });
}

function quilts(draft: RoomDraft): void {
  const sew = ([x, y, z]: Triple, half: number, index: number, faces: string): void => {
    const side = (2 * half) / 7;
    for (const row of steps(-3, 3, 1)) {
      for (const column of steps(-3, 3, 1)) {
        const ring = index % 2 ? Math.abs(row) + Math.abs(column) : Math.max(Math.abs(row), Math.abs(column));
        const paint = ring % 3 === 1 ? paper() : cloth(index + ring);
        panel(draft, paint, [x + column * side, y + row * side, z], [side / 2, side / 2], faces);
      }
    }
  };
  alongWalls(draft, 0.95, false, (x, index) => index < 10 && sew([x, 2.05, 0.09], 0.9, index, "f"));
  const half = Math.min(1.1, (draft.height - HEADROOM - 0.8) / 2);
  across(draft, 7, (left, right, row) => {
    const y = HEADROOM + 0.6 + half * 2;
    pipe(draft.builder, GILT, line([left, y, 0], [right, y, 0], 3), 0.025);
    for (const side of half > 0.5 ? [-1, 0, 1] : [])
      sew([side * half * 2.4, y - half, 0], half, row + side + 1, "fb");
  });
}

/** Pulleys and belts under the ceiling, and chutes down the walls. */
function millwork(draft: RoomDraft): void {
  const { builder, height } = draft;
  const belt: Paint = { layer: "polished", tint: 0x74401c };
  const y = Math.min(height - 0.55, 3.1);
  across(draft, 2.2, (left, right, row) => {
    pipe(builder, TIMBER, line([left, y, 0], [right, y, 0], 1.5), 0.05);
    const wheels = [
      [-1.1 + (row % 2) * 0.7, 0.5],
      [1.2 + (row % 2) * 0.5, 0.3],
    ] as const;
    for (const [x, radius] of wheels) {
      const rim = steps(0, 2 * Math.PI, Math.PI / 6).map(
        (angle): Triple => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 0.12],
      );
      pipe(builder, TIMBER, rim, 0.06);
      for (const spoke of [0, 2, 4]) pipe(builder, TIMBER, [rim[spoke], rim[spoke + 6]] as Triple[], 0.028);
    }
    const [[from, large], [to, small]] = wheels;
    for (const side of [-1, 1])
      pipe(
        builder,
        belt,
        line([from, y + side * (large + 0.05), 0.12], [to, y + side * (small + 0.05), 0.12]),
        0.04,
      );
  });
  alongWalls(draft, 0.45, false, (x) => {
    box(builder, { layer: "timber", tint: 0xf0d0a0 }, [x - 0.17, 1, 0], [x + 0.17, height, 0.15], "flrd");
    box(builder, TIMBER, [x - 0.22, 0.9, 0], [x + 0.22, 1.12, 0.16]);
    turned(builder, paper(0), [x, 0, 0], cornersOf([0.55, 0, 0.3, 0.14, 0.12, 0.3, 0.03, 0.36, 0.03, 0.9]));
  });
}

/** Printed sheets, pegged out to dry. */
function pages(draft: RoomDraft): void {
  across(draft, 1.3, (left, right) => {
    const y = HEADROOM + 0.62;
    pipe(draft.builder, CORD, line([left, y, 0], [right, y, 0], 3), 0.008);
    for (const x of steps(left + 0.5, right - 0.5, 0.62)) {
      if (draft.luck() < 0.15) continue;
      panel(draft, paper(0.7 + draft.luck() * 0.25), [x, y - 0.29, 0], [0.2, 0.29], "fb");
      for (const [down, wide, high] of [
        [0.12, 0.1, 0.02],
        [0.25, 0.15, 0.007],
        [0.33, 0.15, 0.007],
        [0.41, 0.15, 0.007],
      ] as const)
        box(
          draft.builder,
          INK,
          [x - wide, y - down - high, -0.004],
          [x + wide, y - down + high, 0.004],
          "fb",
        );
    }
  });
}

/** A chandelier, and swags round the walls. */
function banquet(draft: RoomDraft): void {
  const { builder, height } = draft;
  const y = Math.max(HEADROOM + 0.3, height * 0.58);
  builder.frame = draft.centre;
  turned(
    builder,
    GILT,
    [0, y, 0],
    [
      [0, -0.3],
      [0.16, -0.15],
      [0.05, 0.05],
      [0.11, 0.35],
      [0.02, 0.6],
      [0.02, height - y],
    ],
  );
  for (const arm of steps(0, 9, 1)) {
    builder.frame = stanceAt(draft.centre, arm * 0.628);
    const [out, up] = arm % 2 ? [0.6, y + 0.35] : [1, y + 0.08];
    pipe(
      builder,
      GILT,
      [
        [0, up, 0],
        [out * 0.5, up - 0.2, 0],
        [out * 0.9, up - 0.15, 0],
        [out, up, 0],
      ],
      0.022,
    );
    turned(
      builder,
      paper(1.1),
      [out, up, 0],
      [
        [0.07, 0],
        [0.025, 0.02],
        [0.025, 0.2],
      ],
      4,
    );
    draft.lamps.push({
      at: builder.place(out, up + 0.26, 0),
      colour: linear("#ffc274"),
      reach: 0,
      halo: 0.3,
    });
  }
  alongWalls(draft, 0.7, true, (x) =>
    builder.sheet({ ...cloth(0), glow: 0.55 }, steps(-1, 1, 0.25), [1, 0.3], (along, sag) => [
      x + along * 0.85,
      draft.eaves - 0.45 - sag * (0.12 + 0.45 * (1 - along * along)),
      0.12,
      along,
      sag,
    ]),
  );
}

/** Charts on the walls, each with a hill on it and a route that wanders round that. */
function maps(draft: RoomDraft): void {
  const { builder } = draft;
  alongWalls(draft, 0.6, true, (x, index) => {
    const y = 2.6;
    if (index % 2 || draft.lamps.some(({ at }) => at.distanceTo(builder.place(x, y, 0)) < 0.9)) return;
    panel(draft, { ...paper(0.6), tint: 0xffe8b8 }, [x, y, 0.07], [0.45, 0.32]);
    for (const [ring, tint] of [0x88a860, 0x608848].entries())
      disc(builder, { ...paper(0.6), tint }, [x + 0.08, y, 0.075 + ring * 0.005], [0, 0.24 - ring * 0.11]);
    for (const angle of steps(0, 7, 0.5))
      panel(
        draft,
        cloth(0),
        [x + Math.cos(angle) * (0.4 - angle * 0.04), y + Math.sin(angle) * 0.25, 0.09],
        [0.016, 0.016],
      );
  });
}

export const FURNISHINGS: Readonly<Record<BuildingFeature, Decoration>> = {
  rafters,
  stalls,
  quilts,
  timetable,
  millwork,
  pages,
  banquet,
  maps,
};
