import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { ItemPoses } from "../../plan/item-pose.ts";
import { between, EYE_HEIGHT, type Eye, flatDistance, type Point, type Stance } from "../../plan/measures.ts";
import { isClear } from "../../plan/obstacles.ts";
import { isWithin } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { EventOf, GameEvent } from "../../rules/events.ts";
import { isDark } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import { Actor } from "../../world/actor.ts";
import { type Id, type Lines, usualLine } from "../../world/script.ts";
import { Item } from "../../world/thing.ts";
import { handModel } from "../models/catalogue.ts";
import { type ModelInstance, prepared } from "../models/model.ts";
import type { Work } from "../work.ts";
import { ActorView, figureFor } from "./actor-view.ts";
import { Hand, type Lens } from "./hand.ts";
import { ItemViews, modelOf, type ShownItem, shownItemsIn } from "./item-views.ts";
import type { ActorContext } from "./positioning.ts";

const MEMORY_SECONDS = 30;
const SPEECH_SECONDS = { least: 1.2, most: 4.5, perLetter: 0.045, guiding: 3 } as const;

/** What the rules say can be seen in a room. */
interface Company {
  readonly actors: readonly Actor[];
  readonly shownItems: readonly ShownItem[];
}

/** Everything in the view that comes and goes: the actors, the items and the lantern in hand. It only reads State. */
export class ActorViews {
  readonly hand = new Hand();
  private readonly views = new Map<Id, ActorView>();
  private readonly lastSeen = new Map<Id, number>();
  private readonly itemViews: ItemViews;
  /** For the state with this hash. */
  private known = { hash: "", rooms: new Map<Id, Company>(), held: new Map<Id, Item[]>() };
  private context: ActorContext;
  private clock = 0;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
    items: ItemPoses,
  ) {
    this.itemViews = new ItemViews(plan, items);
    this.context = {
      state,
      plan,
      player: { ...plan.room(state.room.id).centre, yaw: 0 },
      eyeIn: () => undefined,
      visibleRooms: new Set(),
      reducedMotion: false,
      claimsIn: (room, except) =>
        this.allBut(except)
          .filter(({ walker }) => walker.goalRoom === room)
          .map(({ walker, figure }) => ({ ...walker.goal, radius: figure.radius })),
      bodies: (except) =>
        this.allBut(except).map(({ walker, figure }) => ({ ...walker.position, radius: figure.radius })),
      itemsLyingIn: (room) => state.itemsIn(room).map(({ id }) => items.poseOf(id, room)),
    };
  }

  /** Models whoever and whatever is in a room before they are seen. */
  *prepare(room: Id): Work {
    for (const actor of this.state.actorsIn(room)) yield* prepared(figureFor(actor).model);
    for (const { item } of shownItemsIn(this.state, this.plan, room)) yield* prepared(modelOf(item));
  }

  /** Tells it the shape of the view, for the lantern in hand to fit. */
  setLens(lens: Lens): void {
    this.hand.lens = lens;
  }

  react(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "moved") this.move(event);
      else if (event.type === "switched") this.changePlaces(event);
      else if (event.type === "said") this.speak(event.source, speechSeconds(event.lines, event.turn));
      else if (event.type === "guided") this.speak(event.source, SPEECH_SECONDS.guiding);
      else if (event.type === "took") this.toss(event.item, event.from, event.actor);
      else if (event.type === "gave" || event.type === "put")
        this.toss(event.item, event.actor, event.target);
      else if (event.type === "placed") this.toss(event.item, event.from, event.to);
    }
  }

  /** Has an actor point at some places in its room, one after another. */
  pointOut(id: Id, topicsIn: (room: RoomPlan, state: State) => Point[]): void {
    const view = this.views.get(id);
    const topics = view ? topicsIn(this.plan.room(view.finalRoom), this.state) : [];
    if (topics.length > 0) view?.posture.pointOut(topics);
  }

  /** Whether anyone in sight is walking or speaking. */
  get isActing(): boolean {
    return [...this.views.values()].some(
      ({ isBusy, posture, walker }) =>
        (isBusy || posture.isSpeaking) && this.context.visibleRooms.has(walker.room),
    );
  }

  /** Jumps to the state. Whoever is already standing in the right room stays as they are. */
  snap(): void {
    this.itemViews.landAll();
    for (const [id, view] of this.views) {
      view.posture.speak(0);
      if (view.isBusy || view.finalRoom !== this.state.roomOf(id)) this.forget(id);
    }
  }

  /** Moves everything on by `seconds`. The matrices given are overwritten by the next call. */
  showings(
    eye: Eye,
    visibleRooms: ReadonlySet<Id>,
    seconds: number,
    reducedMotion: boolean,
    eyeIn: ActorContext["eyeIn"] = () => eye,
  ): ModelInstance[] {
    const { state, itemViews } = this;
    const player = { x: eye.x, y: eye.y - EYE_HEIGHT, z: eye.z, yaw: eye.yaw };
    this.context = { ...this.context, player, eyeIn, visibleRooms, reducedMotion };
    this.clock += seconds;
    const time = reducedMotion ? 0 : this.clock;
    this.forget(state.player.id);
    if (this.known.hash !== state.hash) this.known = { hash: state.hash, rooms: new Map(), held: new Map() };
    for (const room of this.known.rooms.keys()) if (!visibleRooms.has(room)) this.known.rooms.delete(room);

    const eyeRoom = [...visibleRooms].find((id) => isWithin(this.plan.room(id), player)) ?? state.room.id;
    const great = this.heldBy(state.player.id).some(({ spec }) => spec.look?.model === "great-lantern");
    const inHand = handModel(figureFor(state.player), great);
    const showings = [this.hand.showing(eye, eyeRoom, inHand, time, seconds, reducedMotion)];
    itemViews.beginFrame(time, reducedMotion);
    showings.push(...itemViews.inFlight(seconds, (item, holder) => this.landingOf(item, holder)));
    for (const room of visibleRooms) {
      const company = this.companyOf(room);
      for (const actor of company.actors) this.viewOf(actor);
      for (const shown of company.shownItems) {
        if (!itemViews.isFlying(shown.item.id)) showings.push(itemViews.atRest(shown, eye));
      }
    }
    for (const view of this.views.values()) showings.push(...this.advance(view, seconds));
    return showings;
  }

  /** An actor's feet, or the middle of an item that is being shown. */
  positionOf(id: Id): Point | undefined {
    const entity = this.state.world.entity(id);
    if (!(entity instanceof Actor)) return this.itemViews.middles.get(id);
    // Until the next frame, one whom the player has just become is still where they were drawn.
    if (entity === this.state.player) return this.views.get(id)?.position ?? this.context.player;
    return this.viewOf(entity)?.position;
  }

  private advance(view: ActorView, seconds: number): ModelInstance[] {
    const { actor, walker, figure } = view;
    const { visibleRooms, reducedMotion, player } = this.context;
    const stale = this.clock - (this.lastSeen.get(actor.id) ?? 0) > MEMORY_SECONDS;
    const inView = (): boolean => visibleRooms.has(walker.room);
    if (view.finalRoom !== this.state.roomOf(actor.id) || (stale && !inView())) {
      this.forget(actor.id);
      return [];
    }
    if (inView() || view.isBusy) view.act(this.context, seconds);
    if (!inView()) return [];
    this.lastSeen.set(actor.id, this.clock);
    // Figures do not stop the player, who must not be shown the inside of a head.
    const { top } = view;
    const engulfs =
      flatDistance(top, player) < figure.radius && Math.abs(top.y - player.y - EYE_HEIGHT) < 0.6;
    if (engulfs || !this.isLit(walker.room)) return [];

    const showing = view.showing(reducedMotion);
    const carried = figure.grip === undefined ? undefined : this.heldBy(actor.id).at(-1);
    if (!carried || this.itemViews.isFlying(carried.id)) return [showing];
    const grip = figure.model.pose(showing.motion)[figure.grip ?? 0];
    return grip ? [showing, this.itemViews.inBeak(carried, showing, grip)] : [showing];
  }

  private isLit(room: Id): boolean {
    return !isDark(this.state, room);
  }

  private companyOf(room: Id): Company {
    const { state, plan, known } = this;
    const company = known.rooms.get(room) ?? {
      actors: state.actorsIn(room).filter((actor) => actor !== state.player),
      shownItems: this.isLit(room) ? shownItemsIn(state, plan, room) : [],
    };
    known.rooms.set(room, company);
    return company;
  }

  private heldBy(actor: Id): Item[] {
    const held = this.known.held.get(actor) ?? this.state.itemsIn(actor);
    this.known.held.set(actor, held);
    return held;
  }

  private viewOf(actor: Actor, room = this.state.roomOf(actor.id), start?: Stance): ActorView | undefined {
    const known = this.views.get(actor.id);
    if (known || room === null) return known;
    const view = new ActorView(actor, figureFor(actor), this.context, room, start);
    this.views.set(actor.id, view);
    this.lastSeen.set(actor.id, this.clock);
    return view;
  }

  private allBut(id: Id): ActorView[] {
    return [...this.views.values()].filter(({ actor }) => actor.id !== id);
  }

  private forget(actor: Id): void {
    this.views.delete(actor);
    this.lastSeen.delete(actor);
  }

  private move({ actor: id, from, to, passage, leader }: EventOf<"moved">): void {
    const { state, context } = this;
    const actor = state.world.entity(id);
    if (!(actor instanceof Actor) || actor === state.player) return;
    const matters =
      context.visibleRooms.has(from) || context.visibleRooms.has(to) || leader === state.player.id;
    const view = matters ? this.viewOf(actor, from) : this.views.get(id);
    view?.queue({ to, word: passage?.word });
  }

  /** The adventurer whom the player has stopped being is left standing where the camera was. */
  private changePlaces({ from: id, to }: EventOf<"switched">): void {
    if (this.views.get(to)?.walker.room !== this.state.roomOf(to)) this.forget(to);
    this.viewOf(this.state.player);
    const actor = this.state.world.entity(id);
    const room = this.state.roomOf(id);
    if (!(actor instanceof Actor) || room === null) return;
    const { player } = this.context;
    const plan = this.plan.room(room);
    const stands =
      isWithin(plan, player) && Math.abs(player.y - plan.centre.y) < 0.1 && isClear(plan, player, 0.25);
    this.viewOf(actor, room, stands ? { ...player, y: plan.centre.y } : undefined);
  }

  private speak(id: Id, seconds: number): void {
    const actor = this.state.world.entity(id);
    if (actor instanceof Actor && actor !== this.state.player) this.viewOf(actor)?.posture.speak(seconds);
  }

  private toss(id: Id, from: Id | null, to: Id | null): void {
    const { state } = this;
    const item = state.world.entity(id);
    if (!(item instanceof Item) || from === null || to === null || state.world.isRoom(to)) return;
    const start = this.itemViews.middles.get(id) ?? this.graspOf(from);
    const room = state.roomOf(to);
    if (!start || room === null || room !== state.roomOf(from)) return;
    const player = state.player.id;
    const nearHand = to === player ? "end" : from === player ? "start" : "neither";
    this.itemViews.launch(item, room, { x: start.x, y: start.y, z: start.z }, to, nearHand);
  }

  private landingOf(item: Id, holder: Id): Point | undefined {
    const room = this.state.roomOf(holder);
    const items = room === null ? [] : this.companyOf(room).shownItems;
    return items.find((shown) => shown.item.id === item)?.socket ?? this.graspOf(holder);
  }

  /** Where an actor or a fixture takes hold of things. */
  private graspOf(holder: Id): Point | undefined {
    if (holder === this.state.player.id) return this.hand.position;
    const view = this.views.get(holder);
    if (view) return between(view.position, view.top, 0.65);
    const room = this.state.roomOf(holder);
    const prop = room === null ? undefined : this.plan.room(room).props.find(({ thing }) => thing === holder);
    return prop && { x: prop.x, y: prop.y + 1, z: prop.z };
  }
}

function speechSeconds(lines: Lines, turn: number): number {
  const line = usualLine(lines, turn);
  return Math.min(SPEECH_SECONDS.most, SPEECH_SECONDS.least + line.length * SPEECH_SECONDS.perLetter);
}
