import { doorwayBetween } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import {
  BODY_RADIUS,
  between,
  compassOf,
  EYE_HEIGHT,
  type Eye,
  flatDistance,
  type Point,
  type Stance,
  stanceAt,
  wrapAngle,
  yawOf,
} from "../plan/measures.ts";
import { isClear } from "../plan/obstacles.ts";
import { isWithin, onFloor } from "../plan/outline.ts";
import { openingStance, stanceBefore, stanceComingFrom } from "../plan/stances.ts";
import { chained, inverseOf, type Transform, transformStance } from "../plan/transform.ts";
import type { Command } from "../rules/command.ts";
import type { EventOf, GameEvent } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Compass } from "../world/direction.ts";
import { isOutdoors } from "../world/kit.ts";
import type { Id } from "../world/script.ts";
import type { Equipment } from "./equipment.ts";
import type { Explorer } from "./explorer.ts";
import { FixedStep } from "./fixed-step.ts";
import { Flight } from "./flight.ts";
import { TICK_SECONDS } from "./frame-time.ts";
import { LooseItems } from "./loose-items.ts";
import { flyThrough, stanceAfter } from "./moves.ts";
import { OUTDOOR_BRISKNESS, RUN_METRES_PER_SECOND, WALK_METRES_PER_SECOND, Walker } from "./walker.ts";

const TURN_RADIANS_PER_SECOND = (130 * Math.PI) / 180;
/** Turning starts gently, so that a tap aims finely. */
const SECONDS_TO_REACH_TURN = 0.18;
const MAX_PITCH = 1.35;
/** An undone walk goes back so many ticks' steps from the doorway, so that it is not at once walked again. */
const RUN_UP_TICKS = 24;

/** What the player's hands ask for in one tick. Each axis runs from -1 to 1, and right is positive. */
export interface Steering {
  readonly forward: number;
  readonly sideways: number;
  readonly turn: number;
  readonly run: boolean;
}

export const STANDING_STILL: Steering = { forward: 0, sideways: 0, turn: 0, run: false };

/** The player in the 3D world: a body that walks, and a camera that follows it or flies to catch it up. */
export class Avatar {
  readonly items: LooseItems;
  /** With reduced motion the camera never flies. Moves that were not walked are a fade. */
  reducedMotion = false;
  /** Multiplies the speed of the camera's flights. */
  pace = 1;
  private metresWalked = 0;
  private readonly walker = new Walker();
  private explorer: Explorer | undefined;
  private readonly clock = new FixedStep();
  private flight: Flight | undefined;
  private room: Id;
  private yaw = 0;
  private pitch = 0;
  private turnShare = 0;
  private previous: Stance;
  /** The last few places that it has walked through in this room. */
  private runUp: Point[] = [];
  /** True while a command that the body issued is being run. */
  private isWalkingIt = false;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
    /** Runs a command that walking has issued. Its events must come back through `follow`. */
    private readonly issue: (command: Command) => void,
  ) {
    this.items = new LooseItems(state, plan);
    this.room = state.room.id;
    this.stand(openingStance(plan.room(this.room), state.world.spec.facing));
    this.previous = this.stance;
  }

  /** Until it has this, the avatar follows typed moves but cannot walk, and what it drops does not tumble. */
  equip(equipment: Equipment): void {
    if (this.walker.stepper instanceof equipment.Stepper) return;
    this.walker.stepper = new equipment.Stepper();
    this.explorer = new equipment.Explorer(this.state, this.plan, this.items, this.walker);
    this.items.equip(equipment);
  }

  /** The body's own place, which is always in the room that the rules name. */
  get stance(): Stance {
    const { x, y, z } = this.walker.position;
    return { x, y, z, yaw: this.yaw };
  }

  /** The room that the body is in. */
  get roomId(): Id {
    return this.room;
  }

  get facing(): Compass {
    return compassOf(this.yaw);
  }

  get isFlying(): boolean {
    return this.flight !== undefined;
  }

  private get cameraStance(): Stance {
    return this.flight?.stance ?? this.stance;
  }

  /** The camera, between the last two ticks. */
  get eye(): Eye {
    const [from, to] = [this.previous, this.cameraStance];
    const { x, y, z } = between(from, to, this.clock.share);
    const yaw = from.yaw + wrapAngle(to.yaw - from.yaw) * this.clock.share;
    return { x, y: y + EYE_HEIGHT, z, yaw, pitch: this.pitch };
  }

  get eyeRoom(): Id {
    return this.flight?.room ?? this.room;
  }

  get fade(): number {
    return this.flight?.fade ?? 0;
  }

  /** How far the camera has gone over the floor since the last call, for footsteps. */
  takeMetresWalked(): number {
    const metres = this.metresWalked;
    this.metresWalked = 0;
    return metres;
  }

  /** The mouse turns the view at once, without waiting for a tick. */
  look(yaw: number, pitch: number): void {
    if (this.flight?.hasArrived === false) return;
    this.yaw = wrapAngle(this.yaw + yaw);
    const { x, y, z } = this.previous;
    this.previous = { x, y, z, yaw: this.previous.yaw + yaw };
    this.pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, this.pitch + pitch));
  }

  advance(seconds: number, steering: () => Steering): void {
    this.clock.advance(seconds, () => this.tick(steering()));
  }

  private tick(steering: Steering): void {
    this.previous = this.cameraStance;
    this.items.step();
    if (this.flight) this.fly(this.flight, steering);
    else this.walk(steering);
    const metres = flatDistance(this.previous, this.cameraStance);
    if (this.fade < 1) this.metresWalked += metres;
    else this.previous = this.cameraStance;
  }

  private fly(flight: Flight, { forward, sideways, turn }: Steering): void {
    const wantsControl = forward !== 0 || sideways !== 0 || turn !== 0;
    if (wantsControl) flight.skip();
    flight.pace = this.pace;
    // A movement key has the fade out and the fade in done within a quarter of a second.
    const before = flight.transform;
    flight.advance(wantsControl ? 1.6 * TICK_SECONDS : TICK_SECONDS);
    this.previous = transformStance(chained(inverseOf(before), flight.transform), this.previous);
    this.pitch *= 0.92;
    if (flight.isOver) this.flight = undefined;
  }

  private walk({ forward, sideways, turn, run }: Steering): void {
    this.turnShare = turn === 0 ? 0 : Math.min(1, this.turnShare + TICK_SECONDS / SECONDS_TO_REACH_TURN);
    this.yaw = wrapAngle(this.yaw - turn * this.turnShare * TURN_RADIANS_PER_SECOND * TICK_SECONDS);
    const briskness = isOutdoors(this.plan.room(this.room).scene) ? OUTDOOR_BRISKNESS : 1;
    const speed =
      (briskness * (run ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND)) /
      Math.max(1, Math.hypot(forward, sideways));
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    if (forward !== 0 || sideways !== 0) this.runUp = [...this.runUp, this.stance].slice(-RUN_UP_TICKS);
    const command = this.explorer?.step({
      x: speed * (sideways * cos - forward * sin),
      z: -speed * (forward * cos + sideways * sin),
    });
    if (!command) return;
    this.isWalkingIt = true;
    try {
      this.issue(command);
    } finally {
      this.isWalkingIt = false;
    }
  }

  /** Catches up with what the rules have done. `whereIs` knows where another adventurer is standing. */
  follow(events: readonly GameEvent[], whereIs?: (actor: Id) => Point | undefined, isBackward = false): void {
    let player = events.find((event) => event.type === "switched")?.from ?? this.state.player.id;
    /** The player's moves since the last place: several, where forced ones follow the first. */
    let moves: EventOf<"moved">[] = [];
    for (const event of events) {
      if (event.type === "switched") {
        player = event.to;
        this.becomeAnother(whereIs?.(player));
      } else if (event.type === "moved" && event.actor === player) {
        moves.push(event);
      } else if (event.type === "arrived" && !event.passing) {
        this.move(moves, event.room, isBackward);
        moves = [];
      } else if (event.type === "dropped" && event.actor === player && !this.flight) {
        this.items.toss(event.item, event.room, this.stance);
      } else if (event.type === "ended") {
        this.leave();
      }
    }
    this.jump();
  }

  /** Catches up with a state that changed without events, as after an undo. */
  jump(): void {
    const { id } = this.state.room;
    // A game may end in a room that is only a message, and has no place.
    if (id === this.room || !this.plan.hasPlace(id)) return;
    this.cutTo(stanceComingFrom(this.plan.room(id), this.room));
  }

  /** Fades to a place in the player's room. */
  cutTo(stance: Stance): void {
    const { id } = this.state.room;
    this.takeOff().cutTo(id, stance);
    this.land(id, stance);
  }

  /** Where an undo should put the body back, if the command now being run takes it from here. */
  get departure(): Stance {
    const from = this.isWalkingIt ? this.runUp[0] : undefined;
    return { ...(from ?? this.stance), yaw: this.yaw };
  }

  /** The eye of the body itself, wherever the camera has got to. */
  get pose(): Eye {
    const { x, y, z, yaw } = this.stance;
    return { x, y: y + EYE_HEIGHT, z, yaw, pitch: this.pitch };
  }

  /** Stands as before. If that place is not on the floor of the player's room, it only faces as before. */
  restore({ x, y, z, yaw, pitch }: Eye): void {
    const room = this.plan.room(this.room);
    const feet = { x, y: y - EYE_HEIGHT, z };
    const isFloor = isWithin(room, feet, BODY_RADIUS) && isClear(room, feet, BODY_RADIUS / 2);
    this.stand(stanceAt(isFloor ? onFloor(room, feet) : this.stance, wrapAngle(yaw)));
    this.pitch = pitch;
    this.finishFlight();
  }

  /** Puts the camera with the body at once, without even a fade. */
  finishFlight(): void {
    this.flight = undefined;
    this.previous = this.stance;
  }

  face(facing: Compass): void {
    const flight = this.takeOff();
    this.yaw = yawOf(facing);
    flight.turnTo(this.yaw);
    if (this.reducedMotion) flight.skip();
  }

  private move(moves: readonly EventOf<"moved">[], to: Id, isBackward: boolean): void {
    const [first] = moves;
    const wasSentBack = to === this.room && moves.length > 1;
    if (!first || wasSentBack) return;
    const from = this.plan.room(this.room);
    const { word = "", kind } = first.passage ?? {};
    const doorway = doorwayBetween(from, to, word);
    const isSeamless =
      moves.length === 1 && (doorway !== undefined || (from.staircase !== undefined && kind === "stairs"));
    if (this.isWalkingIt && isSeamless) {
      this.room = to;
      this.runUp = [];
      if (doorway) this.cross(doorway.transform);
      return;
    }
    const move = { from, to: this.plan.room(to), passage: first.passage, doorway, isSeamless, isBackward };
    const stance = stanceAfter(this.state, move, this.facing);
    const flight = this.takeOff();
    flyThrough(flight, move, stance, this.isWalkingIt);
    if (this.reducedMotion) flight.skip();
    this.land(to, stance);
  }

  private cross(transform: Transform): void {
    this.walker.cross(transform);
    this.walker.place(onFloor(this.plan.room(this.room), this.walker.position));
    this.yaw = wrapAngle(this.yaw + transform.yaw);
    this.previous = transformStance(transform, this.previous);
  }

  private becomeAnother(where: Point | undefined): void {
    const room = this.plan.room(this.state.room.id);
    this.cutTo(openingStance(room, undefined, where, room.id === this.room ? this.stance : undefined));
  }

  /** Walks up to the daylight, if the game has ended beside it. */
  private leave(): void {
    const room = this.plan.room(this.room);
    const exit = room.doorways.find(({ mouth }) => mouth === "daylight");
    const stance = exit && stanceBefore(room, exit.word);
    if (!stance || this.reducedMotion || this.isWalkingIt) return;
    this.takeOff().walkAcross(stance);
    this.land(room.id, stance);
  }

  private takeOff(): Flight {
    this.flight ??= new Flight(this.plan, this.stance, this.room);
    return this.flight;
  }

  private land(room: Id, stance: Stance): void {
    this.room = room;
    this.stand(stance);
  }

  private stand(stance: Stance): void {
    this.walker.place(stance);
    this.walker.halt();
    this.explorer?.startAfresh();
    this.yaw = stance.yaw;
    this.runUp = [];
  }
}
