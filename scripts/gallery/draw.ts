import { EYE_HEIGHT, flatDistance, yawToward } from "../../src/plan/measures.ts";
import { playTurn } from "../../src/rules/play.ts";
import { GRADES, type QualityLevel } from "../../src/view/quality.ts";
import { paintInWorker } from "../../src/view/textures/painting.ts";
import { WorldView } from "../../src/view/world-view.ts";
import type { Pose } from "./shots.ts";

export const canvas = document.querySelector("canvas") as HTMLCanvasElement;
/** Long enough for things to be caught in mid-movement. */
const SETTLE_SECONDS = 0.5;
const ON_ITS_SIDE = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };
let worldView: WorldView | undefined;

/** Leaves the picture on the canvas. Copy it at once: the browser clears it after showing it. */
export async function draw(pose: Pose, shot: string, quality: QualityLevel, width: number, height: number) {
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
