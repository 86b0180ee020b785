import { doorwayBetween } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import type { Point } from "../plan/measures.ts";
import { inletOf } from "../plan/paths.ts";
import type { EventOf, GameEvent, Reason } from "../rules/events.ts";
import { isUnlit } from "../rules/reach.ts";
import { isTwoWay } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import { type FigureModel, isDrivenDoorModel, PROP_SPOTS } from "../world/kit.ts";
import { type Id, usualLine } from "../world/script.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import { atEarHeight } from "./bearing.ts";
import { drivenDoorCues } from "./driven-doors.ts";
import { lengthOf, type Sound } from "./note.ts";
import * as mechanisms from "./sounds/mechanisms.ts";
import * as things from "./sounds/things.ts";
import { award, CLOSING_TUNES, kindling, MADE_WHOLE } from "./sounds/tunes.ts";
import { gait, speech } from "./sounds/voices.ts";

interface Heard {
  readonly sound: Sound;
  readonly place?: Point;
  /** It comes from another room. */
  readonly muffled?: boolean;
  readonly finale?: boolean;
}

export interface Cue extends Heard {
  /** Where the player was at the time. */
  readonly room: Id;
  /** How long the next cue should leave it to be heard by itself. */
  readonly holdSeconds: number;
}

const LONGEST_HOLD_SECONDS = 0.4;
const RATTLES: readonly Reason[] = ["locked", "bolted", "mechanism", "wrong-key"];
/** These have no words, so the narrator speaks for them. */
const ANIMALS: readonly FigureModel[] = ["cat", "magpie", "dog", "horse"];

/** What the player hears of these events, which the state has already been through: no more than is told. */
export function cuesFor(events: readonly GameEvent[], state: State, plan: FloorPlan): Cue[] {
  const listener = new Listener(events, state, plan);
  const firstSwing = events.find(({ type }) => type === "swung");
  const cues: Cue[] = [];
  for (const event of events) {
    const heard = listener.hear(event);
    // Doors that one mechanism moves are heard together, and hold nothing up.
    if (event === firstSwing)
      cues.push(
        ...drivenDoorCues(events, state, plan, listener.room).map((cue) => ({
          ...cue,
          room: listener.room,
          holdSeconds: 0,
        })),
      );
    if (!heard) continue;
    const holdSeconds = Math.min(LONGEST_HOLD_SECONDS, lengthOf(heard.sound));
    cues.push({ ...heard, room: listener.room, holdSeconds });
  }
  return cues;
}

/** Follows the player through a run of events. */
class Listener {
  room: Id;
  private player: Id;
  /** A figure that says three things in a row need not talk over itself. */
  private readonly spoken = new Set<Id>();

  constructor(
    private readonly events: readonly GameEvent[],
    private readonly state: State,
    private readonly plan: FloorPlan,
  ) {
    this.player = events.find((event) => event.type === "switched")?.from ?? state.player.id;
    this.room = this.roomAfter(-1, this.player);
  }

  hear(event: GameEvent): Heard | undefined {
    switch (event.type) {
      case "moved":
        return this.movement(event);
      case "switched":
        this.player = event.to;
        this.room = this.roomAfter(this.events.indexOf(event), event.to);
        return { sound: things.HANDOVER };
      case "arrived":
        return this.arrival(event);
      case "doused": {
        const place = this.toward(event.room);
        return place && { sound: mechanisms.SNUFFING, place };
      }
      case "placed":
        return this.isRaisedLantern(event.item) ? { sound: mechanisms.LANTERN_RISING } : undefined;
      case "refused":
        if (!event.thing || !RATTLES.includes(event.reason) || !this.isHere(event.thing)) return undefined;
        return this.from(event.thing, things.RATTLE);
      case "swung":
        return this.swing(event);
      case "said":
      case "told":
      case "guided":
        return this.utterance(event);
      case "awarded":
        return { sound: award(event.points) };
      case "ended":
        return {
          sound: CLOSING_TUNES[this.state.world.ending(event.ending)?.verdict ?? "ended"],
          finale: true,
        };
      default:
        return "room" in event && event.room === this.room ? this.deed(event) : undefined;
    }
  }

  private deed(event: GameEvent): Heard | undefined {
    switch (event.type) {
      case "took":
        return { sound: this.pickup(event.item) };
      case "dropped":
        return { sound: things.DROP };
      case "gave":
        return { sound: things.HANDOVER };
      case "put":
        return this.from(event.target, this.receiving(event.target));
      case "used":
        return this.from(event.target, this.working(event.target) ?? things.CLICK);
      case "flicked":
        return this.from(event.target, things.CLICK);
      case "wore":
      case "took-off":
      case "ate":
        return { sound: things.RUMMAGE };
      case "searched":
        return this.from(event.target, things.RUMMAGE);
      case "opened":
      case "closed":
        return this.from(event.target, this.hinge(event.target, event.type === "opened"));
      case "unlocked":
        return this.from(event.target, event.key === undefined ? things.BOLT : things.UNLOCKING);
      case "assembled":
        return { sound: MADE_WHOLE };
      default:
        return undefined;
    }
  }

  private arrival({ room, first, relit, passing }: EventOf<"arrived">): Heard | undefined {
    const { world } = this.state;
    if (passing || isUnlit(this.state, room)) return undefined;
    const hasPlate = this.plan.room(room).props.some(({ model }) => model === "plate");
    const sound = [
      ...(first || relit ? kindling(world.atlas.indexOf(room)) : []),
      ...(hasPlate ? mechanisms.PLATE_SINKING : []),
    ];
    return sound.length > 0 ? { sound } : undefined;
  }

  private isRaisedLantern(id: Id): boolean {
    return this.lookOf(id)?.model === "raised-lantern";
  }

  private movement({ actor, from, to, passage, leader }: EventOf<"moved">): Heard | undefined {
    if (actor === this.player) {
      this.room = to;
      if (passage?.mouth === "fold") return { sound: mechanisms.THROUGH_A_FOLD };
      if (passage?.mouth === "chute") return { sound: things.CHUTE };
      const inlet = passage && inletOf(this.plan, from, to, passage.word);
      return inlet && { sound: mechanisms.DRIVEN_DOORS.shutter.shutting, place: atEarHeight(inlet.sill) };
    }
    const figure = this.figureOf(actor);
    // A companion is at one's heels in every room, and would soon wear out its welcome.
    if (!figure || leader !== undefined) return undefined;
    const sound = gait(figure);
    if (to === this.room) return { sound, place: this.toward(from) };
    if (from === this.room) return { sound, place: this.toward(to) };
    return this.isHeardNextDoor(actor, to) ? { sound, place: this.toward(to), muffled: true } : undefined;
  }

  /** The narrator tells of a neighbour only if its world has said what it sounds like. */
  private isHeardNextDoor(actor: Id, room: Id): boolean {
    const { world } = this.state;
    const entity = world.entity(actor);
    if (!(entity instanceof Actor) || entity.spec.sound === undefined) return false;
    return world.room(this.room).passages.some((passage) => passage.to === room && isTwoWay(passage));
  }

  private utterance(event: EventOf<"said" | "told" | "guided">): Heard | undefined {
    if (this.isRaisedLantern(event.source)) return { sound: mechanisms.DAYBREAK, finale: true };
    const figure = this.figureOf(event.source);
    if (!figure || this.spoken.has(event.source)) return undefined;
    if (event.room !== null && event.room !== this.room) return undefined;
    if (event.type === "told" && !ANIMALS.includes(figure)) return undefined;
    this.spoken.add(event.source);
    const line = event.type === "guided" ? "This is the way to go" : usualLine(event.lines, event.turn);
    const muffled = event.room === null && !this.isHere(event.source);
    return { sound: speech(figure, line), place: muffled ? undefined : this.placeOf(event.source), muffled };
  }

  /** What a script moves out of sight is heard only if the script tells of it here. */
  private swing({ target, open }: EventOf<"swung">): Heard | undefined {
    if (isDrivenDoorModel(this.state.world.doorOf({ door: target })?.spec.look?.model)) return undefined;
    const sound = this.hinge(target, open);
    if (this.isHere(target)) return this.from(target, sound);
    const told = this.events.some(
      (event) => event.type === "told" && event.source === target && event.room === null,
    );
    return told ? { sound, muffled: true } : undefined;
  }

  private pickup(id: Id): Sound {
    const item = this.state.world.entity(id);
    if (!(item instanceof Item)) return things.PICKUP;
    const model = item.spec.look?.model;
    if (model === "coin" || model === "key") return things.CLINK;
    return item.hasTag("piece") || item.hasTag("treasure") ? things.TREASURE : things.PICKUP;
  }

  private receiving(id: Id): Sound {
    const model = this.lookOf(id)?.model;
    const isMended = this.state.machineStateOf(id)?.pose === "active";
    if (model && PROP_SPOTS[model] === "centre" && isMended) return MADE_WHOLE;
    if (model === "music-box") return things.CLICK;
    return this.working(id) ?? things.HANDOVER;
  }

  private working(id: Id): Sound | undefined {
    const look = this.lookOf(id);
    if (look?.model === "bell") return things.ringing(look.marks?.[0]);
    return look && things.GADGETS[look.model];
  }

  private hinge(id: Id, opening: boolean): Sound {
    if (this.state.world.entity(id) instanceof Door) {
      const { scene } = this.plan.room(this.room);
      return opening ? things.doorOpening(scene) : things.doorClosing(scene);
    }
    const model = this.lookOf(id)?.model;
    if (model === "vault" || model === "basin") return things.GRINDING;
    if (model === "moonflower") return things.BLOOMING;
    return opening ? things.LID_OPENING : things.LID_CLOSING;
  }

  private lookOf(id: Id): Fixture["spec"]["look"] {
    const entity = this.state.world.entity(id);
    return entity instanceof Fixture ? entity.spec.look : undefined;
  }

  private figureOf(id: Id): FigureModel | undefined {
    const entity = this.state.world.entity(id);
    return entity instanceof Actor ? (entity.spec.look?.model ?? "adventurer") : undefined;
  }

  private isHere(id: Id): boolean {
    const entity = this.state.world.entity(id);
    return entity instanceof Door ? entity.touches(this.room) : this.state.roomOf(id) === this.room;
  }

  /** Where an actor was just after the event at this index: where its next move starts, or where it still is. */
  private roomAfter(index: number, actor: Id): Id {
    const moves = this.events.slice(index + 1).filter((event) => event.type === "moved");
    return moves.find((move) => move.actor === actor)?.from ?? this.state.roomOf(actor) ?? this.state.room.id;
  }

  private from(id: Id, sound: Sound): Heard {
    return { sound, place: this.placeOf(id) };
  }

  private placeOf(id: Id): Point | undefined {
    const { doorways, props, centre } = this.plan.room(this.room);
    const entity = this.state.world.entity(id);
    if (entity instanceof Actor)
      return atEarHeight(doorways.find(({ side }) => side === entity.spec.post)?.sill ?? centre);
    const foot = doorways.find(({ door }) => door === id)?.sill ?? props.find(({ thing }) => thing === id);
    return foot && atEarHeight(foot);
  }

  /** The doorway that leads to this room. */
  private toward(room: Id): Point | undefined {
    const doorway = doorwayBetween(this.plan.room(this.room), room);
    return doorway && atEarHeight(doorway.sill);
  }
}
