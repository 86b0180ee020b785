// The page that scripts/screenshots.mjs drives: it poses one shot at a time and hands back the picture.

import { EYE_HEIGHT, flatDistance, yawToward } from "../../src/plan/measures.ts";
import { playTurn } from "../../src/rules/play.ts";
import { addWrittenKit } from "../../src/view/kit.ts";
import { GRADES, type QualityLevel } from "../../src/view/quality.ts";
import { paintInWorker } from "../../src/view/textures/painting.ts";
import { WorldView } from "../../src/view/world-view.ts";
import { WRITTEN_KIT } from "../../src/view/written-kit.ts";
import { arrivalsIn } from "./arrivals.ts";
import { MECHANISM_SHOTS, poseOfMechanism } from "./mechanisms.ts";
import { type Pose, poseOf, SHOTS } from "./shots.ts";
import { poseInWorld, shotsOfWorld, type Written } from "./worlds.ts";

addWrittenKit(WRITTEN_KIT);

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
/** Long enough for things to be caught in mid-movement. */
const SETTLE_SECONDS = 0.5;
const SHEET_PIXELS = 1920;
const ON_ITS_SIDE = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };
let worldView: WorldView | undefined;

async function draw(pose: Pose, shot: string, quality: QualityLevel, width: number, height: number) {
  if (worldView?.level !== quality) {
    worldView?.dispose();
    worldView = await WorldView.create(canvas, quality, paintInWorker(GRADES[quality].textureSize));
    await worldView.startBaking();
  }
  const { state, plan, room, eye, sitter, dropped, action } = pose;
  worldView.setWorld(state, plan, {
    poseOf: (item, where) => {
      const { itemSpots, centre } = plan.room(where);
      if (item === dropped) return { ...centre, y: centre.y + 0.1, rotation: ON_ITS_SIDE };
      return itemSpots[state.itemsIn(where).findIndex(({ id }) => id === item)] ?? centre;
    },
  });
  worldView.resize(16, 9);
  worldView.draw(eye, room, 0);
  await worldView.baked();
  worldView.draw(eye, room, SETTLE_SECONDS);
  worldView.draw(eye, room, SETTLE_SECONDS);
  let view = eye;
  if (sitter !== undefined) {
    // A character chooses where to stand on first being seen, so a glimpse comes before the portrait.
    worldView.resize(16, 9);
    worldView.draw(eye, room, SETTLE_SECONDS);
    const feet = worldView.positionOf(sitter) ?? eye;
    const pitch = Math.atan2(1.1 - EYE_HEIGHT, flatDistance(eye, feet));
    view = { ...eye, yaw: yawToward(eye, feet), pitch };
    for (let frame = 0; frame < 4; frame++) worldView.draw(view, room, SETTLE_SECONDS);
  }
  if (shot === "ghost") {
    worldView.showGhost({ room, stance: { ...plan.room(room).centre, yaw: eye.yaw + 2.4 } });
  }
  if (action) {
    worldView.resize(16, 9);
    worldView.draw(view, room, SETTLE_SECONDS);
    worldView.react(playTurn(state, action.command).events);
    for (let left = action.seconds; left > 0; left -= SETTLE_SECONDS)
      worldView.draw(view, room, Math.min(left, SETTLE_SECONDS));
  }
  worldView.resize(width, height);
  worldView.draw(view, room, action ? 0 : SETTLE_SECONDS);
  return worldView.stats();
}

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

Object.assign(window, { gallery: { listShots, shoot, contactSheet } });
