// The page that scripts/screenshots.mjs and scripts/catalogue.mjs drive: it poses one shot at a time and hands back the picture.

import { addWrittenKit } from "../../src/view/kit.ts";
import type { QualityLevel } from "../../src/view/quality.ts";
import { WRITTEN_KIT } from "../../src/view/written-kit.ts";
import { arrivalsIn } from "./arrivals.ts";
import { CATALOGUE, cataloguePicture } from "./catalogue.ts";
import { canvas, draw } from "./draw.ts";
import { MECHANISM_SHOTS, poseOfMechanism } from "./mechanisms.ts";
import { poseOf, SHOTS } from "./shots.ts";
import { poseInWorld, shotsOfWorld, type Written } from "./worlds.ts";

addWrittenKit(WRITTEN_KIT);

const SHEET_PIXELS = 1920;

async function shoot(shot: string, quality: QualityLevel, width: number, height: number) {
  const pose = poseInWorld(shot) ?? poseOfMechanism(shot) ?? poseOf(shot);
  const stats = await draw(pose, shot, quality, width, height);
  return { picture: canvas.toDataURL("image/jpeg", 0.92), ...stats };
}

/** The view on arriving in each room of a world, with its id, all in one picture. */
async function contactSheet(
  name: string,
  pattern: string,
  quality: QualityLevel,
  width: number,
  height: number,
) {
  const arrivals = arrivalsIn(name).filter(({ room }) => new RegExp(pattern).test(room));
  const columns = Math.min(arrivals.length, Math.floor(SHEET_PIXELS / width));
  const sheet = Object.assign(document.createElement("canvas"), {
    width: columns * width,
    height: Math.ceil(arrivals.length / columns) * height,
  });
  const pen = sheet.getContext("2d") as CanvasRenderingContext2D;
  const stats: { calls: number; triangles: number; leftOut: number }[] = [];
  for (const [index, pose] of arrivals.entries()) {
    const { calls, triangles, leftOut } = await draw(pose, "", quality, width, height);
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    pen.drawImage(canvas, x, y, width - 2, height - 2);
    Object.assign(pen, { font: "bold 14px sans-serif", fillStyle: "#fff", lineWidth: 3 });
    for (const write of [pen.strokeText, pen.fillText]) write.call(pen, pose.caption, x + 5, y + 16);
    stats.push({ calls, triangles, leftOut });
  }
  const most = (field: keyof (typeof stats)[number]): number => Math.max(...stats.map((one) => one[field]));
  return {
    picture: sheet.toDataURL("image/jpeg", 0.88),
    calls: most("calls"),
    triangles: most("triangles"),
    leftOut: most("leftOut"),
  };
}

function listShots(worlds: readonly Written[]): string[] {
  return [...SHOTS, ...MECHANISM_SHOTS, ...worlds.flatMap(shotsOfWorld)];
}

Object.assign(window, { gallery: { listShots, shoot, contactSheet, CATALOGUE, cataloguePicture } });
