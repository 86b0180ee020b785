import { Avatar, STANDING_STILL } from "../../src/body/avatar.ts";
import { TICK_SECONDS } from "../../src/body/frame-time.ts";
import { PHYSICS } from "../../src/body/physics/index.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance, wrapAngle, yawToward } from "../../src/plan/measures.ts";
import { pathWithin } from "../../src/plan/paths.ts";

/** A game and an avatar, wired together as the page wires them, with no browser. */
export class Rig {
  constructor(game, layout) {
    this.game = game;
    this.state = game.state;
    this.plan = new FloorPlan(game.world, layout);
    this.restart();
  }

  /** A new body, in whatever room the state now names. */
  restart() {
    this.issued = [];
    this.avatar = new Avatar(this.state, this.plan, (command) => {
      this.issued.push(command);
      this.present(this.game.act(command));
    });
    this.avatar.equip(PHYSICS);
  }

  get room() {
    return this.plan.room(this.state.room.id);
  }

  present(reply) {
    if (reply.rewound) this.avatar.jump();
    this.avatar.follow(reply.events);
    return reply;
  }

  type(line) {
    return this.present(this.game.send(line, this.avatar.facing));
  }

  tick(steering = {}, ticks = 1) {
    this.avatar.advance(ticks * TICK_SECONDS, () => ({ ...STANDING_STILL, ...steering }));
  }

  settle() {
    for (let ticks = 0; this.avatar.isFlying; ticks++) {
      if (ticks > 3000) throw new Error("The camera never arrived.");
      this.tick();
    }
  }

  faceYaw(yaw) {
    this.avatar.look(wrapAngle(yaw - this.avatar.stance.yaw), 0);
  }

  /** Walks straight at a point until it is reached or `until` holds. False if neither happens. */
  walkAt(point, until = () => false, mostTicks = 1000) {
    for (let ticks = 0; ticks < mostTicks; ticks++) {
      if (until() || flatDistance(this.avatar.stance, point) < 0.08) return true;
      this.faceYaw(yawToward(this.avatar.stance, point));
      this.tick({ forward: 1 });
    }
    return false;
  }

  /** Walks to a point of this room, round whatever is in the way. */
  walkTo(point, until = () => false) {
    return pathWithin(this.room, this.avatar.stance, point)
      .slice(1)
      .every((next) => this.walkAt(next, until));
  }
}
