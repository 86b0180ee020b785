import { Vector3 } from "three";
import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe } from "../../src/maze/recipe.ts";
import { doorwayBetween } from "../../src/plan/doorways.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { between, EYE_HEIGHT, flatDistance, yawToward } from "../../src/plan/measures.ts";
import { pathBetween } from "../../src/plan/paths.ts";
import { arrivalStance } from "../../src/plan/stances.ts";
import { begin, playTurn } from "../../src/rules/play.ts";
import { State } from "../../src/rules/state.ts";
import { ActorViews } from "../../src/view/actors/actor-views.ts";
import "./whole-kit.ts";

export const FRAME_SECONDS = 0.05;
const WALK_METRES_PER_SECOND = 4;

export const placeOf = ({ matrix }) => new Vector3().setFromMatrixPosition(matrix);

/** A maze, its actors, and a camera that walks after the player as it does when commands are typed. */
export class FigureRig {
  state;
  plan;
  actors;
  feet;
  room;
  showings = [];
  reducedMotion = false;
  /** Poses to give in place of the room's first item spot. */
  poses = new Map();
  onFrame = () => {};

  constructor(seed, fields = {}) {
    const world = generateMaze(readRecipe({ seed, gen: "1", ...fields }, () => seed));
    this.state = new State(world);
    this.plan = new FloorPlan(world);
    const poseOf = (item, room) => this.poses.get(item) ?? this.plan.room(room).itemSpots[0];
    this.actors = new ActorViews(this.state, this.plan, { poseOf });
    this.actors.react(begin(this.state).events);
    this.goTo(this.state.room.id);
  }

  get eye() {
    return { ...this.feet, y: this.feet.y + EYE_HEIGHT, pitch: 0 };
  }

  /** Puts the player and the camera in a room, as loading a game would. */
  goTo(room) {
    this.state.place.set(this.state.player.id, room);
    this.room = room;
    this.feet = arrivalStance(this.plan.room(room), undefined);
    this.actors.snap();
    this.frame();
  }

  frame() {
    const { doorways, staircase } = this.plan.room(this.room);
    const nearby = [this.room, staircase?.foot, staircase?.head, ...doorways.map((one) => one.neighbour)];
    const visible = new Set(nearby.filter(Boolean));
    this.showings = this.actors.showings(this.eye, visible, FRAME_SECONDS, this.reducedMotion);
    this.onFrame();
  }

  wait(seconds) {
    for (let frame = 0; frame < seconds / FRAME_SECONDS; frame++) this.frame();
  }

  shown(id) {
    return this.showings.find((showing) => showing.id === id);
  }

  play(command) {
    const { accepted, events } = playTurn(this.state, command);
    if (!accepted) throw new Error(`Refused: ${JSON.stringify(events)}`);
    this.actors.react(events);
    const to = this.state.room.id;
    if (to === this.room) return;
    const next = this.plan.room(to);
    const stance = arrivalStance(next, doorwayBetween(next, this.room));
    const { leaving = [], entering = [] } = pathBetween(this.plan, this.room, this.feet, to, stance) ?? {};
    for (const point of [...leaving, ...entering]) this.walkTo(point);
    [this.room, this.feet] = [to, stance];
    this.frame();
  }

  walkTo(point) {
    const start = this.feet;
    const frames = Math.ceil(flatDistance(start, point) / WALK_METRES_PER_SECOND / FRAME_SECONDS);
    for (let frame = 1; frame <= frames; frame++) {
      this.feet = { ...between(start, point, frame / frames), yaw: yawToward(start, point) };
      this.frame();
    }
  }
}
