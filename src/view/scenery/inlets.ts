import { everyWayOf, farEndOf } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { flatDistance, measure, offset, type Point } from "../../plan/measures.ts";
import { inletOf } from "../../plan/paths.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Rock } from "../../world/interiors.ts";
import type { Id } from "../../world/script.ts";
import { ramp } from "../blending.ts";
import { interiorsKit } from "../kit.ts";
import { AT_REST, type Model, type ModelInstance } from "../models/model.ts";
import { sculptDrivenDoor } from "./driven-doors.ts";
import { matrixOf } from "./prop-views.ts";

const SHUTTING_SECONDS = 0.9;
/** It stays open this long after the eye is clear of it, which is time to turn and see it shut. */
const LINGERING_SECONDS = { eye: 1.2, character: 4 } as const;
/** An eye that is this near when it is first found in the room has come by the inlet, however slow the frames. */
const ARRIVAL_METRES = 6;
const CLEAR_METRES = 0.2;
/** The shutter hangs this far inside the sill, so that it hides the portal. */
const INSET_METRES = 0.07;

/** The ways in by which one-way passages come. Each is open while someone comes through it, and then shuts. */
export class Inlets {
  /** By room: its inlet as it leads back, and how long it has until it is shut. */
  private readonly open = new Map<Id, { readonly doorway: Doorway; seconds: number }>();
  private eyeRoom: RoomPlan | undefined;
  /** A slab for each kind of rock, and a shutter where there is none. */
  private readonly shutters = new Map<Rock | undefined, Model>();

  constructor(private readonly plan: FloorPlan) {}

  react(events: readonly GameEvent[], player: Id): void {
    for (const event of events) {
      if (event.type !== "moved" || event.actor === player || !event.passage) continue;
      const doorway = inletOf(this.plan, event.from, event.to, event.passage.word);
      if (doorway)
        this.open.set(event.to, { doorway, seconds: LINGERING_SECONDS.character + SHUTTING_SECONDS });
    }
  }

  snap(): void {
    this.open.clear();
  }

  advance(here: RoomPlan, eye: Point, seconds: number): void {
    const from = this.eyeRoom;
    this.eyeRoom = here;
    if (from && from.id !== here.id) {
      const doorway = from.doorways
        .flatMap(everyWayOf)
        .filter(({ neighbour }) => neighbour === here.id)
        .map((way) => farEndOf(from.id, way, here))
        .find(({ isInlet, sill }) => isInlet && flatDistance(sill, eye) < ARRIVAL_METRES);
      if (doorway) this.open.set(here.id, { doorway, seconds: LINGERING_SECONDS.eye + SHUTTING_SECONDS });
    }
    for (const [room, inlet] of this.open) {
      if (room !== here.id || measure(inlet.doorway.sill, eye).ahead < -CLEAR_METRES)
        inlet.seconds -= seconds;
      if (inlet.seconds <= 0) this.open.delete(room);
    }
  }

  /** An inlet as it is now: while it is open, it shows where its last traveller came from. */
  now(room: Id, inlet: Doorway): Doorway {
    return this.open.get(room)?.doorway ?? inlet;
  }

  /** It stands open to one who looks in from the far side. */
  shutterIn(room: Id, { sill }: Doorway, isEntrance: boolean): ModelInstance {
    const rock = this.plan.room(room).interior?.rock;
    const model =
      this.shutters.get(rock) ??
      (rock ? interiorsKit().sculptSlab(rock) : sculptDrivenDoor({ model: "shutter" }));
    this.shutters.set(rock, model);
    const active = isEntrance ? 1 : ramp(0, SHUTTING_SECONDS, this.open.get(room)?.seconds ?? 0);
    const matrix = matrixOf(offset(sill, -INSET_METRES));
    return { id: `${room}~inlet`, model, room, matrix, motion: { ...AT_REST, active } };
  }
}
