import type { Game } from "../../game/game.ts";
import type { Step } from "../../input/controls.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { compassOf } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { type Compass, turned } from "../../world/direction.ts";

const QUARTERS = { forward: 0, right: 1, back: 2, left: 3 } as const;

/** The word of the exit that is seen on one side of a room, which need not be that side's name. */
function exitToward(room: RoomPlan, side: Compass): string | undefined {
  const doorway = room.doorways.find(({ wall }) => compassOf(wall.yaw) === side);
  if (doorway) return doorway.word;
  if (room.staircase) return room.id === room.staircase.foot ? "up" : "down";
  return room.props.find(({ exit, yaw }) => exit && turned(compassOf(yaw), 2) === side)?.exit?.word;
}

/** In step mode, a press is a typed line. */
export function lineForStep(
  { game, plan }: { game: Game; plan: FloorPlan },
  facing: Compass,
  step: Step,
): string {
  if (step === "turnLeft") return "turn left";
  if (step === "turnRight") return "turn right";
  const side = turned(facing, QUARTERS[step]);
  return `go ${exitToward(plan.room(game.state.room.id), side) ?? side}`;
}
