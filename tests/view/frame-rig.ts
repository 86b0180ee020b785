import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { EYE_HEIGHT, offset, stanceAt, yawOf } from "../../src/plan/measures.ts";
import { State } from "../../src/rules/state.ts";
import { Air } from "../../src/view/frame/air.ts";
import { Camera } from "../../src/view/frame/camera.ts";
import { Composer } from "../../src/view/frame/composer.ts";
import "./whole-kit.ts";

export function rig(world, state = new State(world), layout = undefined) {
  const [plan, camera] = [new FloorPlan(world, layout), new Camera()];
  const items = { poseOf: (_item, room) => plan.room(room).itemSpots[0] };
  return { state, plan, camera, composer: new Composer(state, plan, items, camera, new Air(camera)) };
}

/** The doorways as they are planned, with the doors that `blocks` names shut. */
export const plannedWays = (blocks = () => false) => ({ now: (_room, doorway) => doorway, blocks });

/** Stands `back` metres from the middle of a room, facing a side. */
export function eyeIn(room, side, back = 0, right = 0) {
  return { ...offset(stanceAt(room.centre, yawOf(side)), -back, right, EYE_HEIGHT), pitch: 0 };
}
