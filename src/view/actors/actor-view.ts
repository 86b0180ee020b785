import { MathUtils, Matrix4 } from "three";
import { doorwayBetween } from "../../plan/doorways.ts";
import {
  BODY_RADIUS,
  EYE_HEIGHT,
  flatDistance,
  type Point,
  type Stance,
  wrapAngle,
  yawToward,
} from "../../plan/measures.ts";
import { isWithin } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { insideDoorway } from "../../plan/stances.ts";
import { Random } from "../../rules/random.ts";
import type { State } from "../../rules/state.ts";
import { type Actor, Adventurer } from "../../world/actor.ts";
import type { Pose } from "../../world/kit.ts";
import { FORCED } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { figureOf } from "../models/catalogue.ts";
import { type Figure, STROLL } from "../models/figures/figure.ts";
import type { Model, ModelInstance, ModelLight } from "../models/model.ts";
import { Lean } from "./lean.ts";
import { PathFollower } from "./path-follower.ts";
import { thresholdIn } from "./places.ts";
import { type ActorContext, PERCH, Positioning } from "./positioning.ts";
import { Posture } from "./posture.ts";

/** Of its full speed. */
const STROLL_SHARE = 0.4;
const SHUFFLE_GAIT = 0.3;
const FOLLOWING_METRES_PER_SECOND = 3.3;
const HASTE_PER_QUEUED_MOVE = 0.6;
const MOST_HASTE = 3;
/** The rules cross a county in a turn, so whatever is left of a walk past this length is covered at a run. */
const LONG_WAY = { metres: 11, seconds: 1.5 } as const;
const REST_SECONDS = [6, 14] as const;
const RETHINK_SECONDS = 0.5;
/** How long it waits for the player to go first, or to get out of the way. */
const PATIENCE_SECONDS = { leading: 3, giveWay: 1 } as const;
const NOTICE_METRES = 8;
/** It goes farther than this to its station, or after the player, at its fast gait. */
const HURRY_METRES = 2;

interface Move {
  readonly to: Id;
  /** The word of the passage taken, unless a script moved it. */
  readonly word?: string;
}

/** Whether a move can be walked all the way, with no threshold to pass. */
function isOnFoot(room: RoomPlan, { to, word }: Move): boolean {
  if (word === undefined) return false;
  const { staircase } = room;
  return doorwayBetween(room, to, word) !== undefined || staircase?.foot === to || staircase?.head === to;
}

export function figureFor(actor: Actor): Figure {
  return figureOf(actor.spec.look ?? { model: actor instanceof Adventurer ? "adventurer" : "mapmaker" });
}

/** A model's lights do not follow its joints, so a lamp has to be lowered when its bearer sits. */
function lowerLights(model: Model, metres: number): Model {
  const lights = model.lights.map(
    ({ at: [x, y, z], ...light }): ModelLight => ({ ...light, at: [x, y - metres, z] }),
  );
  return { ...model, lights };
}

/** Shows one actor: catches up with the moves that the rules made, and passes the time between them. */
export class ActorView {
  readonly walker: PathFollower;
  readonly posture: Posture;
  private readonly positioning: Positioning;
  private readonly moves: Move[] = [];
  private readonly whim: () => number;
  private readonly matrix = new Matrix4();
  private readonly lean = new Lean();
  private metresPerSecond = 0;
  private travelling = false;
  private waitedSeconds = 0;
  private restSeconds: number;
  private rethinkSeconds = 0;
  /** How far up to its perch it is, from 0 to 1. */
  private perched: number;

  constructor(
    readonly actor: Actor,
    readonly figure: Figure,
    context: ActorContext,
    room: Id,
    start?: Stance,
  ) {
    const { state, plan, player } = context;
    this.whim = new Random(actor.id, room).next;
    this.positioning = new Positioning(actor, this.figure, this.whim);
    this.restSeconds = MathUtils.lerp(...REST_SECONDS, this.whim());
    this.posture = new Posture(state.machineStateOf(actor.id)?.pose, 60 * this.whim());
    const place = start ?? this.positioning.choose(plan.room(room), context);
    const yaw =
      start?.yaw ??
      this.positioning.guardYaw(plan.room(room), state) ??
      yawToward(place, player) + (this.figure.profile ?? 0);
    this.walker = new PathFollower(plan, this.figure.radius, room, place, yaw);
    this.perched = this.positioning.perchIn(plan.room(room), state) ? 1 : 0;
  }

  /** The room that it will be in once it has caught up. */
  get finalRoom(): Id {
    return this.moves.at(-1)?.to ?? this.walker.goalRoom;
  }

  get isBusy(): boolean {
    return this.moves.length > 0 || this.walker.isWalking;
  }

  /** Its feet, which may be in the air. */
  get position(): Point {
    const { position } = this.walker;
    const lift =
      (this.figure.flightHeight ?? 0) * MathUtils.smoothstep(this.posture.walking, STROLL + 0.05, 1);
    return { ...position, y: position.y + MathUtils.lerp(lift, PERCH.height, this.perched) };
  }

  get top(): Point {
    const { position, figure } = this;
    return {
      ...position,
      y: position.y + MathUtils.lerp(figure.height, figure.seatedHeight, this.posture.seated),
    };
  }

  queue(move: Move): void {
    // A room that sends its visitors straight on is only a message, and not a place to be seen in.
    const first = move.word === FORCED ? this.moves.pop() : undefined;
    if (first && move.to === this.finalRoom) return;
    this.moves.push(first ? { to: move.to, word: first.word } : move);
  }

  act(context: ActorContext, seconds: number): void {
    const { walker, figure } = this;
    const { state, player } = context;
    if (!walker.isWalking) this.travelling = false;
    if (!this.travelling) this.takeNextMove(context, seconds);
    if (!this.isBusy) this.idle(context, seconds);

    const speed = this.gatherSpeed(context, seconds);
    const eye = context.eyeIn(walker.room);
    const pose = walker.isWalking ? undefined : this.pose(state);
    const notices =
      eye &&
      flatDistance(walker.position, eye) < NOTICE_METRES &&
      Math.abs(eye.y - EYE_HEIGHT - walker.position.y) < 3;
    const topic = this.isBusy ? undefined : this.posture.topic;
    const watching =
      pose === "sleeping" || (speed > 0 && this.travelling)
        ? undefined
        : (topic ?? (notices ? eye : undefined));
    if (speed > 0) {
      const others = [...context.bodies(this.actor.id), { ...player, radius: 2 * BODY_RADIUS }];
      walker.advance(speed * seconds, seconds, others);
    } else {
      this.face(context, watching, seconds);
    }
    this.lean.follow({ ...walker.position, yaw: walker.yaw }, seconds);

    const perch = walker.isWalking
      ? undefined
      : this.positioning.perchIn(context.plan.room(walker.room), state);
    this.perched = MathUtils.damp(this.perched, perch ? 1 : 0, 3, seconds);

    // One who turns on the spot shuffles round.
    const shuffle = Math.min(SHUFFLE_GAIT, Math.abs(this.lean.pace.turn) / 3) * (1 - this.posture.seated);
    const gait = speed > 0 ? (this.travelling ? 1 : STROLL) : shuffle;
    const tempo = speed > 0 ? MathUtils.clamp((speed / figure.metresPerSecond) ** 0.45, 0.7, 2) : 1;
    const { top } = this;
    const head = { ...top, y: top.y - 0.2 * figure.height };
    this.posture.ease({ pose, gait, speed, tempo, watching }, head, walker.yaw, seconds);
  }

  showing(reducedMotion: boolean): ModelInstance {
    const { walker, figure } = this;
    const { x, y, z } = this.position;
    const sunk = (figure.height - figure.seatedHeight) * this.posture.seated;
    return {
      id: this.actor.id,
      model: sunk > 0 && figure.model.lights.length > 0 ? lowerLights(figure.model, sunk) : figure.model,
      room: walker.room,
      matrix: this.lean.turn(this.matrix, walker.yaw, figure.radius).setPosition(x, y, z),
      motion: this.posture.motion(reducedMotion),
      shadow: { radius: figure.radius * 1.15, y: walker.position.y },
    };
  }

  private pose(state: State): Pose | undefined {
    const pose = state.machineStateOf(this.actor.id)?.pose;
    // One who talks in a doze sits up to do it.
    return pose === "sleeping" && this.posture.isSpeaking ? "sitting" : pose;
  }

  /** It takes a step or two to get going, and to pull up at the end of its last walk. */
  private gatherSpeed(context: ActorContext, seconds: number): number {
    const { walker } = this;
    const isGoing = walker.isWalking && !this.isGivingWay(context, seconds);
    const gathered = isGoing
      ? MathUtils.damp(this.metresPerSecond, this.speed(context.state), 7, seconds)
      : 0;
    this.metresPerSecond = this.moves.length > 0 ? gathered : Math.min(gathered, 0.5 + 5 * walker.metresLeft);
    return this.metresPerSecond;
  }

  private speed(state: State): number {
    const { metresPerSecond } = this.figure;
    if (!this.travelling) return metresPerSecond * STROLL_SHARE;
    const usual = this.positioning.followsPlayer(state)
      ? Math.max(metresPerSecond, FOLLOWING_METRES_PER_SECOND)
      : metresPerSecond;
    const catchingUp = (this.walker.metresLeft - LONG_WAY.metres) / LONG_WAY.seconds;
    return Math.max(catchingUp, usual * Math.min(MOST_HASTE, 1 + HASTE_PER_QUEUED_MOVE * this.moves.length));
  }

  private takeNextMove(context: ActorContext, seconds: number): void {
    const { state, plan, player } = context;
    const { walker, moves } = this;
    for (let [move] = moves; move && !this.travelling; [move] = moves) {
      // The camera trails the rules during a typed walk, and a follower must not run on ahead of it.
      if (this.positioning.followsPlayer(state) && isWithin(plan.room(walker.room), player)) {
        this.waitedSeconds += seconds;
        if (this.waitedSeconds < PATIENCE_SECONDS.leading) return;
      }
      this.waitedSeconds = 0;
      const onFoot = isOnFoot(plan.room(walker.room), move);
      if (!onFoot && this.makeForExit(move, context)) {
        this.travelling = true;
        return;
      }
      moves.shift();
      this.enter(move, onFoot, context);
      this.travelling = walker.isWalking;
    }
  }

  /** One who leaves by a threshold while the player looks on walks up to it first. False when it need not. */
  private makeForExit({ word }: Move, { state, plan, visibleRooms }: ActorContext): boolean {
    const { walker } = this;
    if (word === undefined || !visibleRooms.has(walker.room) || this.positioning.followsPlayer(state))
      return false;
    const exit = thresholdIn(plan.room(walker.room), ({ words }) => words.includes(word));
    if (!exit || flatDistance(exit, walker.position) === 0) return false;
    walker.head(walker.room, exit);
    return true;
  }

  private enter({ to, word }: Move, onFoot: boolean, context: ActorContext): void {
    const { state, plan, visibleRooms } = context;
    const { walker, positioning } = this;
    const [from, room] = [walker.room, plan.room(to)];
    const wall = onFoot && this.moves.length > 0 ? doorwayBetween(room, from)?.wall : undefined;
    const place = wall ? insideDoorway(room, wall) : positioning.choose(room, context);
    if (onFoot && (visibleRooms.has(from) || visibleRooms.has(to))) {
      walker.head(to, place, word);
      return;
    }
    // A follower would come through the camera, which has only just come through itself.
    const seen = word !== undefined && visibleRooms.has(to) && !positioning.followsPlayer(state);
    const entrance = seen ? thresholdIn(room, (exit) => exit.to === from) : undefined;
    walker.appear(to, entrance ?? place);
    if (entrance) walker.head(to, place);
  }

  private isGivingWay({ player }: ActorContext, seconds: number): boolean {
    const blocked = this.travelling && this.walker.isBlockedBy({ ...player, radius: BODY_RADIUS });
    if (blocked) this.waitedSeconds += seconds;
    return blocked && this.waitedSeconds < PATIENCE_SECONDS.giveWay;
  }

  private idle(context: ActorContext, seconds: number): void {
    this.restSeconds -= seconds;
    this.rethinkSeconds -= seconds;
    if (this.rethinkSeconds > 0) return;
    this.rethinkSeconds = RETHINK_SECONDS;
    const { walker, positioning } = this;
    const room = context.plan.room(walker.room);
    const restless = this.restSeconds < 0 && !context.reducedMotion && !this.posture.isSpeaking;
    if (!positioning.wantsToLeave(walker.position, room, context, restless)) return;
    const crowded = flatDistance(walker.position, context.player) < HURRY_METRES;
    const place = positioning.choose(room, context, crowded ? walker.position : undefined);
    const distance = flatDistance(place, walker.position);
    this.restSeconds = MathUtils.lerp(...REST_SECONDS, this.whim());
    this.waitedSeconds = 0;
    if (distance > 0) walker.head(room.id, place);
    this.travelling =
      distance > HURRY_METRES && (positioning.followsPlayer(context.state) || positioning.isStationed);
  }

  private face({ state, plan }: ActorContext, watching: Point | undefined, seconds: number): void {
    const { walker, posture } = this;
    const guardYaw = this.positioning.guardYaw(plan.room(walker.room), state);
    if (guardYaw !== undefined) {
      walker.turnTo(guardYaw, seconds);
    } else if (watching) {
      // The head does the first of the turning, and the body follows only so far as it must.
      const { profile = 0 } = this.figure;
      const toward = yawToward(walker.position, watching);
      const slack = posture.topic ? 0.8 : posture.isSpeaking ? 0.15 : 0.4 + 0.4 * posture.seated;
      const away = wrapAngle(walker.yaw - toward);
      const wanted = (away < 0 ? -1 : 1) * MathUtils.clamp(Math.abs(away), profile, Math.max(profile, slack));
      walker.turnTo(toward + wanted, seconds / 2);
    }
  }
}
