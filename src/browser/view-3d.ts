import { effect, signal } from "@preact/signals";
import { aim } from "../body/aim.ts";
import { PHYSICS } from "../body/physics/index.ts";
import type { Reply } from "../game/reply.ts";
import { downloaded, Lazy } from "../session/lazy.ts";
import { doWithout } from "../session/page-error.ts";
import type { Run } from "../session/run.ts";
import type { SessionListener } from "../session/session.ts";
import type { HudState } from "../ui/hud/hud-state.ts";
import { nextPaint } from "../ui/next-paint.ts";
import type { UiState } from "../ui/ui-state.ts";
import { loadModels, Stage } from "../view/stage.ts";
import type { Pixels } from "../view/textures/layers.ts";
import { thumbnailOf } from "./thumbnail.ts";

const NO_MODELS =
  "Some of the 3D models could not be downloaded. They will appear once the connection is back.";

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");
const systemIsCalm = signal(systemMotion.matches);
systemMotion.addEventListener("change", ({ matches }) => {
  systemIsCalm.value = matches;
});

/** Draws the session's run, and gives its avatar the physics to walk with. */
export class View3d implements SessionListener {
  private readonly models = new Lazy(() => this.stage.loadModels().then(() => true));
  private hasWarned = false;

  /** A maze can begin with only the models of its first wing. */
  static async create(
    canvas: HTMLCanvasElement,
    ui: UiState,
    hud: HudState,
    painting: Promise<Pixels>,
    opening: Promise<void>,
  ): Promise<View3d> {
    const models = opening.then(() => {
      const game = ui.session.playing?.game;
      const isNewMaze = game && "recipe" in game.source && game.state.turn === 0;
      return downloaded(loadModels(isNewMaze ? game.state.room.spec.scene : undefined));
    });
    const [stage] = await Promise.all([Stage.create(canvas, ui.settings.value.quality, painting), models]);
    return new View3d(canvas, ui, hud, stage);
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly ui: UiState,
    private readonly hud: HudState,
    readonly stage: Stage,
  ) {
    new ResizeObserver(() => stage.resize(canvas.clientWidth, canvas.clientHeight)).observe(canvas);
    effect(() => {
      const { quality, fieldOfView, brightness, motion } = ui.settings.value;
      const reducedMotion = motion === "system" ? systemIsCalm.value : motion === "reduced";
      ui.session.reducedMotion = reducedMotion;
      stage.configure({ quality, fieldOfView, brightness, reducedMotion });
    });
  }

  /** Puts it on show. Gives the function that takes it off. */
  attach(): () => void {
    const { canvas, stage, ui } = this;
    const { session } = ui;
    stage.resize(canvas.clientWidth, canvas.clientHeight);
    session.positionOf = (actor) => stage.positionOf(actor);
    const unsubscribe = session.subscribe(this);
    ui.viewfinder.value = {
      screenPointOf: (id) => stage.screenPointOf(id),
      pictureOf: (item) => stage.pictureOf(item),
      thumbnail: () => {
        if (session.run.value) this.advanced(session.run.value, 0);
        return thumbnailOf(canvas);
      },
    };
    void nextPaint().then(() => this.loadModels());
    return () => {
      unsubscribe();
      session.positionOf = undefined;
      ui.viewfinder.value = undefined;
    };
  }

  /** Downloads the rest of the models. After a failure, each turn tries again. */
  async loadModels(): Promise<void> {
    if ((await this.models.load().catch(doWithout)) || this.hasWarned) return;
    this.hasWarned = true;
    this.ui.say(NO_MODELS);
  }

  opened({ game, plan, avatar, playback, origin }: Run): void {
    avatar.finishFlight();
    avatar.equip(PHYSICS);
    playback?.rerun.items.equip(PHYSICS);
    this.stage.setWorld(game.state, plan, (playback?.rerun ?? avatar).items, origin.pictures);
    if (game.state.turn === 0) this.stage.react(game.opening.events);
  }

  replied({ events, rewound }: Reply): void {
    if (rewound) this.stage.snap();
    this.stage.react(events);
    void this.loadModels();
  }

  jumped(): void {
    this.stage.snap();
  }

  advanced({ game: { state }, plan, avatar, camera, race, mode }: Run, seconds: number): void {
    const { eye, room } = camera;
    this.stage.showGhost(race?.ghost.figure);
    this.stage.draw(eye, room, seconds);
    const canAim = mode === "play" && room === state.room.id;
    this.hud.aimedAt.value = canAim
      ? aim(state, plan, avatar.items, eye, (id) => this.stage.positionOf(id))
      : undefined;
  }
}
