import { effect, signal } from "@preact/signals";
import { aim } from "../body/aim.ts";
import type { Steering } from "../body/avatar.ts";
import { WITHOUT_PHYSICS } from "../body/equipment.ts";
import type { Reply } from "../game/reply.ts";
import type { Devices } from "../input/devices.ts";
import { Lazy } from "../session/lazy.ts";
import { doWithout } from "../session/page-error.ts";
import type { Run } from "../session/run.ts";
import type { SessionListener } from "../session/session.ts";
import { shippedLevels, worldFormats } from "../storage/file-formats.ts";
import { hudFor } from "../ui/hud/hud.tsx";
import { HudState } from "../ui/hud/hud-state.ts";
import type { UiState } from "../ui/ui-state.ts";
import { addStrollKit, addWrittenKit } from "../view/kit.ts";
import type { Pixels } from "../view/textures/layers.ts";
import { WorldView } from "../view/world-view.ts";
import { FramePacer } from "./frame-pacer.ts";
import { connectInput } from "./input.ts";
import { thumbnailOf } from "./thumbnail.ts";

const writtenKit = new Lazy(async () => {
  const { WRITTEN_KIT } = await import("../view/written-kit.ts");
  addWrittenKit(WRITTEN_KIT);
  return WRITTEN_KIT;
});

const strollKit = new Lazy(async () => {
  const { STROLL_KIT } = await import("../view/stroll-kit.ts");
  addStrollKit(STROLL_KIT);
  return STROLL_KIT;
});

/** The models and scenery that a run needs, beyond those that come with the view. */
function kitFor({ game: { source } }: Run): typeof strollKit | typeof writtenKit | undefined {
  if (!("recipe" in source)) return writtenKit;
  return source.recipe.gen === "1" ? strollKit : undefined;
}

const physics = new Lazy(() => import("../body/physics/index.ts"));
const topics = new Lazy(() => import("../view/actors/topics.ts"));

function equip({ avatar, playback }: Run): void {
  const equipment = physics.value?.PHYSICS ?? WITHOUT_PHYSICS;
  avatar.equip(equipment);
  playback?.rerun.items.equip(equipment);
}

const WAKING_EVENTS = ["keydown", "pointerdown", "pointermove", "wheel", "resize", "focus"];

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");
const systemIsCalm = signal(systemMotion.matches);
systemMotion.addEventListener("change", ({ matches }) => {
  systemIsCalm.value = matches;
});

/** All that only play in 3D needs: it draws the run and its HUD, and gives the avatar physics and controls. */
export class View3d implements SessionListener {
  readonly hud: HudState;
  readonly hudComponent: ReturnType<typeof hudFor>;
  readonly pacer = new FramePacer();
  /** Call once a frame. */
  readonly steer: (seconds: number) => () => Steering;

  static async create(
    canvas: HTMLCanvasElement,
    ui: UiState,
    devices: Devices,
    painting: Promise<Pixels>,
  ): Promise<View3d> {
    // A run that is open, or a world that is being read, has its kit fetched meanwhile. If that fails, `loadKit` tries again and says so.
    const run = ui.session.run.peek();
    if (run) void kitFor(run)?.load().catch(doWithout);
    else
      for (const part of [shippedLevels, worldFormats])
        part.whenLoaded(() => void writtenKit.load().catch(doWithout));
    return new View3d(
      canvas,
      ui,
      devices,
      await WorldView.create(canvas, ui.settings.value.quality, painting),
    );
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly ui: UiState,
    devices: Devices,
    readonly worldView: WorldView,
  ) {
    this.hud = new HudState(ui);
    this.hudComponent = hudFor(this.hud);
    this.steer = connectInput(canvas, ui, this.hud, devices);
    const wake = (): void => this.pacer.wake();
    for (const type of WAKING_EVENTS) addEventListener(type, wake, { capture: true, passive: true });
    ui.isPaused.subscribe(wake);
    new ResizeObserver(() => {
      worldView.resize(canvas.clientWidth, canvas.clientHeight);
      wake();
    }).observe(canvas);
    effect(() => {
      const { quality, fieldOfView, brightness, motion } = ui.settings.value;
      const reducedMotion = motion === "system" ? systemIsCalm.value : motion === "reduced";
      ui.session.reducedMotion = reducedMotion;
      worldView.configure({ quality, fieldOfView, brightness, reducedMotion });
      wake();
    });
  }

  canDraw(run: Run | undefined): boolean {
    const kit = run && kitFor(run);
    return !kit || kit.value !== undefined;
  }

  /** Loads the kit that this run needs, or without one every kit. Rejects with a DownloadError. */
  async loadKit(run?: Run): Promise<void> {
    await (run ? kitFor(run)?.load() : Promise.all([strollKit.load(), writtenKit.load()]));
  }

  /** Until this has come, or if it cannot, the walker stops at a wall and a dropped thing is set down. */
  async loadPhysics(): Promise<void> {
    await physics.load().catch(doWithout);
    const run = this.ui.session.run.peek();
    if (run) equip(run);
  }

  /** Until this has come, speakers point at nothing. */
  async loadTopics(): Promise<void> {
    await topics.load().catch(doWithout);
  }

  /** Puts it on show. Gives the function that takes it off. */
  attach(): () => void {
    const { canvas, worldView, ui } = this;
    const { session } = ui;
    worldView.resize(canvas.clientWidth, canvas.clientHeight);
    session.positionOf = (actor) => worldView.positionOf(actor);
    const unsubscribe = session.subscribe(this);
    ui.viewfinder.value = {
      pictureOf: (item) => worldView.pictureOf(item),
      thumbnail: () => {
        this.pacer.wake();
        if (session.run.value) this.advanced(session.run.value, 0);
        return thumbnailOf(canvas);
      },
    };
    return () => {
      unsubscribe();
      session.positionOf = undefined;
      ui.viewfinder.value = undefined;
    };
  }

  opened(run: Run): void {
    // It is about to be taken off, and is put on show again when it can.
    if (!this.canDraw(run)) return;
    const { game, plan, avatar, playback, origin } = run;
    this.pacer.noteTurn();
    avatar.finishFlight();
    equip(run);
    this.worldView.setWorld(game.state, plan, (playback?.rerun ?? avatar).items, origin.pictures);
    if (game.state.turn === 0) this.replied(game.opening);
  }

  replied(reply: Reply): void {
    this.pacer.noteTurn();
    if (reply.rewound) this.worldView.snap();
    this.worldView.react(reply.events);
    const { actors } = this.worldView;
    if (actors) topics.whenLoaded(({ pointOutTopics }) => pointOutTopics(actors, reply));
  }

  jumped(): void {
    this.pacer.noteTurn();
    this.worldView.snap();
  }

  advanced({ game: { state }, plan, avatar, camera, race, mode }: Run, seconds: number): void {
    const { eye, room } = camera;
    const ghost = race?.ghost.figure;
    const isPaused = this.ui.isPaused.peek();
    const frame = this.pacer.next(seconds, {
      places: JSON.stringify([eye, ghost]),
      isBusy: this.worldView.isUnfinished || (!isPaused && this.worldView.actors?.isActing === true),
      isPaused,
      reducedMotion: this.ui.session.reducedMotion,
    });
    if (!frame) return;
    this.worldView.showGhost(ghost);
    this.worldView.draw(eye, room, frame.seconds, frame.isResting);
    const canAim = mode === "play" && room === state.room.id;
    this.hud.aimedAt.value = canAim
      ? aim(state, plan, avatar.items, eye, (id) => this.worldView.positionOf(id))
      : undefined;
  }
}
