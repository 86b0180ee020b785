import { doorwayBetween } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { flatDistance, offset, type Point, type Stance, turnedBy } from "../../plan/measures.ts";
import { insetOf, isWithin, wallCalled } from "../../plan/outline.ts";
import type { RoomPlan, Wall } from "../../plan/room-plan.ts";
import { arrivalStance, beforeWall, insideDoorway } from "../../plan/stances.ts";
import { nextOnRound } from "../../rules/mechanisms.ts";
import type { State } from "../../rules/state.ts";
import type { Actor } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import type { Figure } from "../models/figures/figure.ts";
import { choosePlace, type Occupant } from "./places.ts";

/** It does not wander off from a player who has come this near. */
const CONVERSATION_METRES = 3.2;
const LEFT_BEHIND_METRES = 4.4;
/** A player who means to come close may: only this near does a figure give way. */
const CROWDED_METRES = 0.55;
const GUARD_FROM_WALL_METRES = 0.45;
const ITEM_RADIUS = 0.3;
/** Where the shoulder of a hanging cage is. */
export const PERCH = { aside: 0.22, height: 2.52 } as const;

/** What a figure knows of its surroundings in one frame. */
export interface ActorContext {
  readonly state: State;
  readonly plan: FloorPlan;
  /** The player's feet. */
  readonly player: Stance;
  /** Where the player seems to be from a room, which differs if it is seen through a portal. */
  readonly eyeIn: (room: Id) => Point | undefined;
  readonly visibleRooms: ReadonlySet<Id>;
  readonly reducedMotion: boolean;
  readonly itemsLyingIn: (room: Id) => readonly Point[];
  /** The places that all but one of the figures have chosen in a room. */
  readonly claimsIn: (room: Id, except: Id) => readonly Occupant[];
  /** Where all but one of them are now. */
  readonly bodies: (except: Id) => readonly Occupant[];
}

/** Decides where in its room one actor stands. */
export class Positioning {
  /** Whether the last place chosen was its station. */
  isStationed = false;

  constructor(
    private readonly actor: Actor,
    private readonly figure: Figure,
    private readonly whim: () => number,
  ) {}

  followsPlayer(state: State): boolean {
    return state.leader.get(this.actor.id) === state.player.id;
  }

  /** The way to face while it guards a doorway of this room, or is about to leave by one on its round. */
  guardYaw(room: RoomPlan, state: State): number | undefined {
    const wall = this.guardedWall(room, state);
    if (wall) return turnedBy(wall, 2).yaw;
    const next = nextOnRound(state, this.actor);
    return next === undefined ? undefined : doorwayBetween(room, next)?.wall.yaw;
  }

  /** A bird sits on a hanging cage for as long as there is something in it. */
  perchIn(room: RoomPlan, state: State): Point | undefined {
    const cage = this.figure.flightHeight && room.props.find(({ model }) => model === "hanging-cage");
    return cage && state.itemsIn(cage.thing).length > 0 ? offset(cage, 0, PERCH.aside) : undefined;
  }

  /** A `restless` actor would like a stroll, if nothing keeps it where it is. */
  wantsToLeave(place: Point, room: RoomPlan, context: ActorContext, restless: boolean): boolean {
    const { state, player } = context;
    const station = this.station(room, context);
    if (station) return flatDistance(place, station) > 0.05;
    if (this.isStationed) return true;
    const distance = isWithin(room, player) ? flatDistance(place, player) : undefined;
    if (distance !== undefined && distance < this.figure.radius + CROWDED_METRES) return true;
    if (this.followsPlayer(state)) return (distance ?? 0) > LEFT_BEHIND_METRES;
    const pose = state.machineStateOf(this.actor.id)?.pose;
    const settled = this.postIn(room) !== undefined || (pose !== undefined && pose !== "sniffing");
    return restless && !settled && (distance ?? Infinity) > CONVERSATION_METRES;
  }

  /** With `near`, it goes no farther than it must. */
  choose(room: RoomPlan, context: ActorContext, near?: Point): Point {
    const station = this.station(room, context);
    this.isStationed = station !== undefined;
    if (station) return station;
    const post = this.postIn(room);
    const accompanying = this.followsPlayer(context.state);
    const items = context.itemsLyingIn(room.id).map((point) => ({ ...point, radius: ITEM_RADIUS }));
    return choosePlace(room, {
      figure: this.figure,
      occupants: [...context.claimsIn(room.id, this.actor.id), ...items],
      viewer: viewpointIn(room, context),
      accompanying,
      near: post ? insideDoorway(room, post) : accompanying ? undefined : near,
      whim: post || accompanying ? undefined : this.whim,
    });
  }

  /** A post belongs to the room where the actor starts. */
  private postIn(room: RoomPlan): Wall | undefined {
    const { start, post } = this.actor.spec;
    return post && room.id === start ? wallCalled(room, post) : undefined;
  }

  private guardedWall(room: RoomPlan, state: State): Wall | undefined {
    return state.machineStateOf(this.actor.id)?.pose === "guarding" ? this.postIn(room) : undefined;
  }

  /** The very spot that it must stand on: before the doorway that it guards, under its perch, on its round, or on a plate that is free. */
  private station(room: RoomPlan, { state, player, claimsIn }: ActorContext): Point | undefined {
    const guarded = this.guardedWall(room, state);
    if (guarded) return beforeWall(room, guarded, GUARD_FROM_WALL_METRES);
    const perch = this.perchIn(room, state);
    if (perch) return perch;
    // In the middle he can be seen through every doorway.
    if (nextOnRound(state, this.actor) && room.pillars.length === 0 && !room.staircase) return room.centre;
    const plate = room.props.find(({ model }) => model === "plate");
    if (!plate || state.leader.get(this.actor.id) !== null) return undefined;
    const taken =
      claimsIn(room.id, this.actor.id).some((other) => flatDistance(other, plate) < other.radius) ||
      (isWithin(room, player) && flatDistance(player, plate) < this.figure.radius + CROWDED_METRES);
    return taken ? undefined : { x: plate.x, y: plate.y, z: plate.z };
  }
}

/** Where the player sees the room from: where they are, or where they would come in. */
function viewpointIn(room: RoomPlan, { state, player }: ActorContext): Stance {
  const inside = insetOf(room, player) >= 0;
  if (inside && isWithin(room, player)) return player;
  const [nearest] = room.doorways.toSorted(
    (a, b) => flatDistance(a.sill, player) - flatDistance(b.sill, player),
  );
  return arrivalStance(room, inside ? undefined : (doorwayBetween(room, state.room.id) ?? nearest));
}
