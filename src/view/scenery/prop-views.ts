import { MathUtils, Matrix4 } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { type Stance, stanceAt } from "../../plan/measures.ts";
import type { Doorway, Prop, RoomPlan } from "../../plan/room-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { State } from "../../rules/state.ts";
import { isDrivenDoorModel, isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { sceneStyle } from "../kit.ts";
import { propModel } from "../models/catalogue.ts";
import { AT_REST, type Model, type ModelInstance, type ModelMotion, prepared } from "../models/model.ts";
import type { Work } from "../work.ts";
import { sculptDoor } from "./doors.ts";
import { DRIVEN_DOORS, sculptDrivenDoor } from "./driven-doors.ts";

const DOOR_SECONDS = 0.5;
const PROP_SECONDS = 1.2;
const SPEECH_SECONDS = 2.5;
/** Nothing moves for longer than this after it is touched. */
const MEMORY_SECONDS = 20;

/** A model faces +z and a yaw of 0 faces -z, so this stands a model with its back to the way that `yaw` faces. */
export function matrixOf({ x, y, z, yaw }: Stance): Matrix4 {
  return new Matrix4().makeRotationY(yaw).setPosition(x, y, z);
}

/** The props and doors: where each stands, and how it moves as the game goes on. */
export class PropViews {
  /** How open or active each thing was when last drawn. One that has been out of sight jumps to the state. */
  private shown = new Map<Id, number>();
  private showing = new Map<Id, number>();
  private readonly touched = new Map<Id, number>();
  private readonly spoke = new Map<Id, number>();
  private readonly doorModels = new Map<string, Model>();
  private clock = 0;
  private step = 0;
  private still = false;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
  ) {}

  react(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "refused" && event.thing !== undefined) this.touched.set(event.thing, this.clock);
      if (event.type === "used" || event.type === "searched") this.touched.set(event.target, this.clock);
      if (event.type === "said") this.spoke.set(event.source, this.clock);
    }
  }

  snap(): void {
    for (const record of [this.shown, this.showing, this.touched, this.spoke]) record.clear();
  }

  advance(seconds: number, still: boolean): void {
    [this.shown, this.showing] = [this.showing, new Map()];
    this.clock += seconds;
    this.step = seconds;
    this.still = still;
    for (const record of [this.touched, this.spoke]) {
      for (const [id, when] of record) if (this.clock - when > MEMORY_SECONDS) record.delete(id);
    }
  }

  /** Whether a door hides the room beyond it. */
  blocks(door: Id): boolean {
    const shut = !this.state.open.get(door) && (this.shown.get(door) ?? 0) === 0;
    const rattling = this.clock - (this.touched.get(door) ?? -Infinity) < 1;
    const model = (this.state.world.entity(door) as Door).spec.look?.model;
    if (isDrivenDoorModel(model)) return shut && DRIVEN_DOORS[model].isSolid === true;
    return shut && !rattling && sceneStyle(this.homeOf(door)?.scene ?? "cellar").door.transom !== undefined;
  }

  /** Models a room's props and doors before they are seen. */
  *prepare(room: RoomPlan): Work {
    for (const prop of room.props) yield* prepared(this.modelOf(prop));
    for (const doorway of room.doorways) {
      const door = this.hang(room, doorway);
      if (door) yield* prepared(door.model);
    }
  }

  private modelOf({ thing, model }: Prop): Model {
    const fixture = this.state.world.entity(thing);
    if (!(fixture instanceof Fixture)) return propModel({ model });
    return propModel(fixture.spec.look ?? { model }, fixture.spec.container?.closure);
  }

  /** Undefined for a fixture that a script has taken away. */
  propIn(room: RoomPlan, prop: Prop): ModelInstance | undefined {
    const { thing: id } = prop;
    if (this.state.world.entity(id) && this.state.place.get(id) !== room.id) return undefined;
    const matrix = matrixOf(stanceAt(prop, prop.yaw + Math.PI));
    return { id, model: this.modelOf(prop), room: room.id, matrix, motion: this.motionOf(id, PROP_SECONDS) };
  }

  doorIn(room: RoomPlan, doorway: Doorway): ModelInstance | undefined {
    const door = this.hang(room, doorway);
    return door && { ...door, motion: this.motionOf(door.id, DOOR_SECONDS) };
  }

  private hang(
    room: RoomPlan,
    { door: id, wall, sill, neighbour, depthBeyond }: Doorway,
  ): Omit<ModelInstance, "motion"> | undefined {
    const door = id === undefined ? undefined : this.state.world.entity(id);
    if (!(door instanceof Door)) return undefined;
    const home = (neighbour !== undefined && this.homeOf(door.id)) || room;
    // The leaves fold back into the longer half of the passage, or into a threshold's mouth.
    const lead = neighbour === undefined ? -1 : wall.thickness - depthBeyond;
    const swingsHere = lead === 0 ? home.id === room.id : lead > 0;
    const { lock } = door.closure;
    const boltHere = lock !== undefined && "bolt" in lock && lock.bolt === room.id;
    const [look = { model: "plain" } as const, boltFace] = [door.spec.look, boltHere === swingsHere ? 1 : -1];
    const design = JSON.stringify([home.scene, look, look.model === "shortcut" && boltFace]);
    const model =
      this.doorModels.get(design) ??
      (isDrivenDoorModel(look.model)
        ? sculptDrivenDoor({ ...look, model: look.model })
        : sculptDoor(sceneStyle(home.scene).door, look, boltFace));
    this.doorModels.set(design, model);
    const matrix = matrixOf({ ...sill, yaw: sill.yaw + (swingsHere ? 0 : Math.PI) });
    return { id: door.id, model, room: room.id, matrix };
  }

  /** The room whose scene a door is built in: an indoor one, if it has one. */
  private homeOf(id: Id): RoomPlan | undefined {
    const door = this.state.world.entity(id);
    const rooms = door instanceof Door ? door.spec.between.map((room) => this.plan.room(room)) : [];
    return rooms.find(({ scene }) => !isOutdoors(scene)) ?? rooms[0];
  }

  private motionOf(id: Id, duration: number): ModelMotion {
    const { state, clock, still } = this;
    const pose = state.machineStateOf(id)?.pose;
    const goal = state.open.get(id) || pose === "active" ? 1 : 0;
    const last = still ? goal : (this.shown.get(id) ?? goal);
    const share = last + MathUtils.clamp(goal - last, -this.step / duration, this.step / duration);
    this.showing.set(id, share);
    return {
      ...AT_REST,
      time: still ? 0 : clock,
      pose,
      active: MathUtils.smoothstep(share, 0, 1),
      sinceTouched: still ? Infinity : clock - (this.touched.get(id) ?? -Infinity),
      speaking: clock - (this.spoke.get(id) ?? -Infinity) < SPEECH_SECONDS ? 1 : 0,
    };
  }
}
