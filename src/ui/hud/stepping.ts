import type { Game } from "../../game/game.ts";
import type { Step } from "../../input/controls.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { compassOf, QUARTER_TURN, wrapAngle, yawOf } from "../../plan/measures.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import type { Session } from "../../session/session.ts";
import { type Compass, turned } from "../../world/direction.ts";

/** A step takes an exit that lies up to half way to the next side, and so a diagonal one. */
const WIDEST_AIM = QUARTER_TURN / 2 + 0.01;
const QUARTERS = { forward: 0, right: 1, back: 2, left: 3 } as const;

/** The word of the exit that lies most nearly one way, which need not be that side's name. */
function exitToward(room: RoomPlan, yaw: number): string | undefined {
  const errorOf = ({ sill }: Doorway): number => Math.abs(wrapAngle(sill.yaw - yaw));
  const [doorway] = room.doorways
    .filter((one) => !one.isInlet && errorOf(one) < WIDEST_AIM)
    .sort((one, other) => errorOf(one) - errorOf(other));
  if (doorway || !room.staircase) return doorway?.word;
  return room.id === room.staircase.foot ? "up" : "down";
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
  const word = exitToward(room, yawOf(side)) ?? (step === "back" ? otherEnd(room, facing) : undefined);
  return `go ${word ?? side}`;
}
