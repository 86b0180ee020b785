import { Matrix4, Vector3 } from "three";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { QUARTER_TURN, type Stance, stanceAt, turnedBy } from "../../plan/measures.ts";
import type { Doorway, Prop, RoomPlan } from "../../plan/room-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import { settingOf } from "../../rules/mechanisms.ts";
import type { State } from "../../rules/state.ts";
import { isCrossingModel, isDrivenDoorModel, isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { Door, Fixture } from "../../world/thing.ts";
import { ramp } from "../blending.ts";
import { sceneStyle } from "../kit.ts";
import { SWING_SECONDS } from "../light/beams.ts";
import { propModel } from "../models/catalogue.ts";
import { AT_REST, type Model, type ModelInstance, type ModelMotion, prepared } from "../models/model.ts";
import type { Work } from "../work.ts";
import { sculptDoor } from "./doors.ts";
import { DRIVEN_DOORS, sculptDrivenDoor } from "./driven-doors.ts";
import { Easing } from "./easing.ts";
import { sculptFoldMouth } from "./fold-mouth.ts";
import { aimOf, hookIn, markOfFold, Tides, turntableBehind } from "./mechanism-poses.ts";

const DOOR_SECONDS = 0.5;
const PROP_SECONDS = 1.2;
const TIDE_SECONDS_A_LEVEL = 1.4;
const SPEECH_SECONDS = 2.5;
/** Nothing moves for longer than this after it is touched. */
const MEMORY_SECONDS = 20;

/** A model faces +z and a yaw of 0 faces -z, so this stands a model with its back to the way that `yaw` faces. */
export function matrixOf({ x, y, z, yaw }: Stance): Matrix4 {
  return new Matrix4().makeRotationY(yaw).setPosition(x, y, z);
}

/** The props and doors: where each stands, and how it moves as the game goes on. */
export class PropViews {
  private readonly easing = new Easing();
  private readonly tides: Tides;
  private readonly touched = new Map<Id, number>();
  private readonly spoke = new Map<Id, number>();
  private readonly doorModels = new Map<string, Model>();
  private readonly propModels = new WeakMap<Prop, Model>();
  private clock = 0;
  private still = false;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
  ) {
    this.tides = new Tides(state);
  }

  react(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "refused" && event.thing !== undefined) this.touched.set(event.thing, this.clock);
      if (event.type === "used" || event.type === "searched") this.touched.set(event.target, this.clock);
      if (event.type === "said") this.spoke.set(event.source, this.clock);
    }
  }

  snap(): void {
    for (const record of [this.easing, this.touched, this.spoke]) record.clear();
  }

  advance(seconds: number, still: boolean): void {
    this.easing.advance(still ? Infinity : seconds);
    this.clock += seconds;
    this.still = still;
    for (const record of [this.touched, this.spoke]) {
      for (const [id, when] of record) if (this.clock - when > MEMORY_SECONDS) record.delete(id);
    }
  }

  /** Whether a door hides the room beyond it. */
  blocks(door: Id): boolean {
    const shut = !this.state.open.get(door) && !this.easing.last(`open ${door}`);
    const rattling = this.clock - (this.touched.get(door) ?? -Infinity) < 1;
    const model = (this.state.world.entity(door) as Door).spec.look?.model;
    if (isDrivenDoorModel(model)) return shut && DRIVEN_DOORS[model].isSolid === true;
    return shut && !rattling && sceneStyle(this.homeOf(door)?.scene ?? "cellar").door.transom !== undefined;
  }

  /** Models a room's props and doors before they are seen. */
  *prepare(room: RoomPlan): Work {
    for (const prop of room.props) yield* prepared(this.modelOf(prop));
    for (const doorway of room.doorways) {
      for (const part of [this.hang(room, doorway), this.foldIn(room, doorway)])
        if (part) yield* prepared(part.model);
    }
  }

  private modelOf(prop: Prop): Model {
    const model = this.propModels.get(prop) ?? this.lookUp(prop);
    this.propModels.set(prop, model);
    return model;
  }

  private lookUp({ thing, model }: Prop): Model {
    const fixture = this.state.world.entity(thing);
    if (!(fixture instanceof Fixture)) return propModel({ model });
    return propModel(fixture.spec.look ?? { model }, fixture.spec.container?.closure);
  }

  /** Undefined for a fixture that is elsewhere, though a cask leaves its gutter behind. */
  propIn(room: RoomPlan, prop: Prop): ModelInstance | undefined {
    const { state, easing } = this;
    const { thing: id, model } = prop;
    const isAway = state.world.entity(id) !== undefined && state.place.get(id) !== room.id;
    if (prop.isBuiltIn || (isAway && model !== "rolling-cask")) return undefined;
    const matrix = matrixOf(stanceAt(prop, prop.yaw + Math.PI));
    if (prop.scale) matrix.scale(new Vector3().setScalar(prop.scale));
    const showing = { id, model: this.modelOf(prop), room: room.id, matrix };
    if (prop.spot === "overhead") return { ...showing, motion: this.motionOverhead(id, room) };
    const away = model === "rolling-cask" ? easing.toward(`${id} ${room.id}`, +isAway, PROP_SECONDS) : 0;
    const setting = this.settingOf(id, model === "crank-post" || model === "turntable");
    // In a maze it waits to be made whole. One that has no part to play already is.
    const isWhole =
      model === "great-crystal" && room.interior && !state.machineStateOf(id) ? true : undefined;
    return { ...showing, motion: { ...this.motionOf(id, PROP_SECONDS, isWhole), setting, away } };
  }

  doorIn(room: RoomPlan, doorway: Doorway): ModelInstance | undefined {
    const door = this.hang(room, doorway);
    if (!door) return undefined;
    const { state } = this;
    const { id } = door;
    const entity = state.world.entity(id) as Door;
    const model = entity.spec.look?.model;
    if (!isDrivenDoorModel(model)) return { ...door, motion: this.motionOf(id, DOOR_SECONDS) };
    const isOpen = state.open.get(id);
    const motion = {
      ...this.motionOf(id, DRIVEN_DOORS[model].seconds),
      pose: isOpen ? "active" : undefined,
    } as const;
    if (isCrossingModel(model)) {
      const level = this.tides.levelAt(entity, model);
      return { ...door, motion: { ...motion, setting: this.easing.toward(id, level, TIDE_SECONDS_A_LEVEL) } };
    }
    const turntable = model === "drum" ? turntableBehind(state, entity) : undefined;
    if (!turntable) return { ...door, motion };
    // A drum bulges out from the room that turns.
    const matrix = matrixOf(turnedBy(doorway.sill, turntable.spec.start === room.id ? 2 : 0));
    return { ...door, matrix, motion: { ...motion, setting: this.settingOf(turntable.id, true) } };
  }

  /** The mouth of a fold. One with a door shows as far as that is open. */
  foldIn(room: RoomPlan, doorway: Doorway): ModelInstance | undefined {
    const { mouth, sill, door, word } = doorway;
    if (mouth !== "fold") return undefined;
    const mark = markOfFold(this.state.world, room.id, word);
    const design = JSON.stringify([mouth, mark]);
    const model = this.doorModels.get(design) ?? sculptFoldMouth(mark);
    this.doorModels.set(design, model);
    const id = `${room.id}~${word}`;
    const motion = this.motionOf(door ?? id, DRIVEN_DOORS.fold.seconds);
    return {
      id,
      model,
      room: room.id,
      matrix: matrixOf(sill),
      motion: door ? motion : { ...motion, active: 1 },
    };
  }

  /** How high the water stands in a room, from 0 to 2. Undefined where there is no tide. */
  tideIn(room: Id): number | undefined {
    const level = this.tides.levelIn(room);
    return level === undefined ? undefined : this.easing.toward(`tide ${room}`, level, TIDE_SECONDS_A_LEVEL);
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

  /** It eases into each setting. One that `goesRound` goes on from its last to its first. */
  private settingOf(id: Id, goesRound: boolean): number {
    const { index = 0, count = 0 } = settingOf(this.state, id) ?? {};
    if (count === 0) return 0;
    const setting = this.easing.toward(id, index, DRIVEN_DOORS.drum.seconds, goesRound ? count : 0);
    return Math.floor(setting) + ramp(0, 1, setting - Math.floor(setting));
  }

  private motionOverhead(id: Id, room: RoomPlan): ModelMotion {
    const { state, easing } = this;
    const { shines, reflects, pose } = state.machineStateOf(id) ?? {};
    return {
      ...this.motionOf(id, SWING_SECONDS, Boolean(shines ?? reflects ?? pose === "active")),
      aim: easing.toward(id, aimOf(state, id), SWING_SECONDS / QUARTER_TURN),
      hook: hookIn(room),
    };
  }

  private motionOf(id: Id, seconds: number, isActive?: boolean): ModelMotion {
    const { state, clock, still } = this;
    const pose = state.machineStateOf(id)?.pose;
    const goal = isActive ?? (state.open.get(id) || state.on.get(id) || pose === "active");
    return {
      ...AT_REST,
      time: still ? 0 : clock,
      pose,
      active: ramp(0, 1, this.easing.toward(`open ${id}`, +goal, seconds)),
      sinceTouched: still ? Infinity : clock - (this.touched.get(id) ?? -Infinity),
      speaking: clock - (this.spoke.get(id) ?? -Infinity) < SPEECH_SECONDS ? 1 : 0,
    };
  }
}
