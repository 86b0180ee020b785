import type { Game } from "../../game/game.ts";
import type { Step } from "../../input/controls.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { compassOf } from "../../plan/measures.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { Session } from "../../session/session.ts";
import { type Compass, turned } from "../../world/direction.ts";

const QUARTERS = { forward: 0, right: 1, back: 2, left: 3 } as const;

/** The word of the exit that is seen on one side of a room, which need not be that side's name. */
function exitToward(room: RoomPlan, side: Compass): string | undefined {
  const doorway = room.doorways.find(({ wall }) => compassOf(wall.yaw) === side);
  if (doorway) return doorway.word;
  if (room.staircase) return room.id === room.staircase.foot ? "up" : "down";
  return room.props.find(({ exit, yaw }) => exit && turned(compassOf(yaw), 2) === side)?.exit?.word;
}

/** A step into a bend turns one to face the way on, so the way back is to the side. */
function otherEnd({ shape, doorways }: RoomPlan, facing: Compass): string | undefined {
  const others = doorways.filter(({ wall }) => compassOf(wall.yaw) !== facing);
  return shape === "corridor" && others.length < doorways.length ? others[0]?.word : undefined;
}

/** In step mode, a press is a typed line. */
export function takeStep(session: Session, step: Step): void {
  const run = session.playing;
  if (run) void session.send(lineForStep(run, run.avatar.facing, step), step === "back");
}

export function lineForStep(
  { game, plan }: { game: Game; plan: FloorPlan },
  facing: Compass,
  step: Step,
): string {
  if (step === "turnLeft") return "turn left";
  if (step === "turnRight") return "turn right";
  const side = turned(facing, QUARTERS[step]);
  const room = plan.room(game.state.room.id);
  const word = exitToward(room, side) ?? (step === "back" ? otherEnd(room, facing) : undefined);
  return `go ${word ?? side}`;
}
