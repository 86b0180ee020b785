import { RUN_METRES_PER_SECOND } from "../../src/body/walker.ts";
import { readReplayFile } from "../../src/formats/replay-file.ts";
import { offersWith } from "../../src/game/offers.ts";
import { phrase } from "../../src/language/phrase.ts";
import { nextObjective } from "../../src/maze/solver.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { flatDistance, offset, wrapAngle, yawToward } from "../../src/plan/measures.ts";
import { pathWithin } from "../../src/plan/paths.ts";
import { stairPath } from "../../src/plan/staircase.ts";
import { stanceBefore } from "../../src/plan/stances.ts";
import { readCommand, writeCommand } from "../../src/rules/command.ts";
import { offersForUse } from "../../src/ui/hud/aim.ts";
import { sweep } from "../long.ts";
import { expect } from "./fixtures.ts";

const TURN_RADIANS_PER_SECOND = (130 * Math.PI) / 180;
const TURN_EASING_SECONDS = 0.18;
const SWEEP_RADIANS = 0.3;

/**
 * Plays the page with real key presses. It follows the run in a game of its own, and asks the solver there what
 * to do next. It uses the page's handle only to read, and to let time pass.
 */
export class Pilot {
  /** The most of each that any frame has had. */
  worst = { calls: 0, triangles: 0, leftOut: 0 };
  programCounts = new Set();
  linesTyped = 0;

  constructor(page, mirror) {
    this.page = page;
    this.mirror = mirror;
    this.plan = new FloorPlan(mirror.world);
  }

  get room() {
    return this.plan.room(this.mirror.state.room.id);
  }

  async pass(seconds) {
    const { status, view } = await this.page.evaluate((time) => {
      window.lampwalk.advance(time);
      return { status: window.lampwalk.status(), view: window.lampwalk.view() };
    }, seconds);
    this.pose = status.pose;
    this.view = view;
    for (const count of Object.keys(this.worst)) this.worst[count] = Math.max(this.worst[count], view[count]);
    this.programCounts.add(view.programs);
    if (status.hash === this.mirror.state.hash) return;
    const { turns } = readReplayFile(await this.page.evaluate(() => window.lampwalk.replay()));
    for (const { command } of turns.slice(this.mirror.journal.length))
      this.mirror.replay(readCommand(command));
    expect(this.mirror.state.hash).toBe(status.hash);
  }

  async hold(keys, seconds) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.pass(seconds);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  async turnBy(radians) {
    const atFullRate = Math.abs(radians) / TURN_RADIANS_PER_SECOND;
    const isEasing = atFullRate < TURN_EASING_SECONDS / 2;
    const seconds = isEasing
      ? Math.sqrt(2 * atFullRate * TURN_EASING_SECONDS)
      : atFullRate + TURN_EASING_SECONDS / 2;
    await this.hold([radians > 0 ? "ArrowLeft" : "ArrowRight"], seconds);
  }

  async face(point) {
    const error = wrapAngle(yawToward(this.pose, point) - this.pose.yaw);
    if (Math.abs(error) > 0.05) await this.turnBy(error);
  }

  /** Stops early if the game moves on, as it does on walking over an item or out of the room. */
  async walk(path) {
    const { turn } = this.mirror.state;
    for (const point of path) {
      for (let tries = 0; tries < 3 && flatDistance(this.pose, point) > 0.45; tries++) {
        await this.face(point);
        await this.hold(["ShiftLeft", "ArrowUp"], flatDistance(this.pose, point) / RUN_METRES_PER_SECOND);
        await this.pass(0.12);
        if (this.mirror.state.turn !== turn || this.mirror.state.ending) return false;
      }
    }
    return true;
  }

  async go(way) {
    const { room } = this;
    const doorway = room.doorways.find(({ words }) => words.includes(way));
    const flights = room.staircase && stairPath(room.staircase);
    const goal = doorway ? stanceBefore(room, way) : flights.at(way === "up" ? -1 : 0);
    const beyond = doorway ? [offset(doorway.sill, 0.9)] : [];
    await this.walk([...pathWithin(room, this.pose, goal).slice(1), ...beyond]);
  }

  /** Lets a fade or a flight run its course. */
  async arrive() {
    while (this.view.travelling) await this.pass(0.5);
  }

  /** Looks about until the crosshair offers the command, and chooses it. */
  async use(command, where) {
    const { room } = this;
    const { turn } = this.mirror.state;
    const prop = room.props.find(({ thing }) => thing === command.target || thing === where);
    const mark =
      prop ??
      room.doorways.find(({ door }) => door && !this.mirror.state.open.get(door))?.sill ??
      room.itemSpots[0];
    const named = new Set();
    for (const vantage of [undefined, ...room.itemSpots.slice(0, 5)]) {
      if (vantage && !(await this.walk(pathWithin(room, this.pose, vantage).slice(1)))) return;
      await this.face(mark);
      for (let swept = 0; swept < 2 * Math.PI && this.mirror.state.turn === turn; swept += SWEEP_RADIANS) {
        if (await this.choose(command)) return;
        named.add(this.view.aimedAt);
        await this.turnBy(SWEEP_RADIANS);
      }
      // A finger turns the head in no time at all, and a follower may still be catching up.
      await this.pass(2);
    }
    throw new Error(
      `The crosshair never offered "${writeCommand(command)}" in ${room.id}. It named: ${[...named]}.`,
    );
  }

  async choose(command) {
    const offers = offersForUse(this.mirror.state, this.view.aimedAt ?? undefined);
    // The three coins are alike, so the offer for one is as good as the offer for another.
    const text = (one) => writeCommand(one).replace(/coin-\d/, "coin");
    const index = offers.findIndex((offer) => offer.command && text(offer.command) === text(command));
    if (index < 0) return false;
    // Whatever is being said has the key first, and the prompt comes back once it has been read.
    while ((await this.page.locator(".strip button kbd").count()) > 0) await this.pressUse();
    await this.pressUse();
    if (offers.length > 1) await this.pickFrom(offers, index);
    await this.pass(0.1);
    return true;
  }

  /** Chooses the command in the inventory. */
  async useCarried(command) {
    const { page } = this;
    const { state } = this.mirror;
    const { label } = offersWith(state, command.target).find(
      (offer) => offer.command && writeCommand(offer.command) === writeCommand(command),
    );
    await this.openInventory();
    await this.pick(page.locator(".slot", { hasText: state.world.entity(command.target).name }));
    await this.pick(page.getByRole("button", { name: label, exact: true }));
    await this.pass(0.1);
  }

  openInventory() {
    return this.page.keyboard.press("KeyI");
  }

  async pick(control) {
    await expect(control).toBeVisible();
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await this.page.keyboard.press("Tab");
    await this.page.keyboard.press("Space");
  }

  switchAdventurer() {
    return this.page.keyboard.press("KeyC");
  }

  pressUse() {
    return this.page.keyboard.press("Space");
  }

  async pickFrom(offers, index) {
    await expect(this.page.getByRole("button", { name: offers[0].label })).toBeFocused();
    for (let down = 0; down < index; down++) await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.press("Space");
  }

  wait() {
    return this.page.keyboard.press("KeyZ");
  }

  async type(command) {
    const field = this.page
      .getByRole("textbox", { name: "Command" })
      .or(this.page.getByRole("combobox", { name: "Command" }));
    if (!(await field.isVisible())) await this.page.keyboard.press("Enter");
    await expect(field).toBeFocused();
    const line = phrase(this.mirror.state, command);
    const isKeyByKey = this.linesTyped++ % sweep(5, 1) === 0;
    await (isKeyByKey ? this.page.keyboard.type(line) : this.page.keyboard.insertText(line));
    await this.page.keyboard.press("Enter");
    await this.pass(6);
    this.isTyping = true;
  }

  async press(command, target) {
    if (this.isTyping) await this.page.keyboard.press("Escape");
    this.isTyping = false;
    const { state } = this.mirror;
    if (command.verb === "go") await this.go(command.way);
    else if (command.verb === "wait") await this.wait().then(() => this.pass(0.1));
    else if (command.verb === "switch") await this.switchAdventurer().then(() => this.pass(0.1));
    else if (state.place.get(command.target) === state.player.id) await this.useCarried(command);
    else await this.use(command, target);
    await this.arrive();
  }

  /** Plays to the end. `byTyping` says, for each step, whether to type it. */
  async win(byTyping = (_step) => false) {
    await this.pass(0);
    for (let step = 0; step < 600 && !this.mirror.state.ending; step++) {
      const { route, commands, target } = nextObjective(this.mirror.state);
      const command = route[0] ? { verb: "go", way: route[0].word } : (commands[0] ?? { verb: "wait" });
      if (byTyping(step)) await this.type(command);
      else await this.press(command, target);
    }
    expect(this.mirror.status()).toMatchObject({ ending: "won", score: this.mirror.world.maxScore });
  }
}
