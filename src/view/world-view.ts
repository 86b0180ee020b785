import type { FloorPlan } from "../plan/floor-plan.ts";
import type { ItemPoses } from "../plan/item-pose.ts";
import type { Eye, Point } from "../plan/measures.ts";
import type { GameEvent } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { GhostPlace } from "./actors/ghost-view.ts";
import { modelOf } from "./actors/item-views.ts";
import { Air } from "./frame/air.ts";
import { Camera } from "./frame/camera.ts";
import { Composer } from "./frame/composer.ts";
import type { Baker } from "./light/baking/baker.ts";
import type { Model } from "./models/model.ts";
import { Governor, GRADES, lowerOf, pictureSize, type Quality, type QualityLevel } from "./quality.ts";
import { portraitOf } from "./renderer/portrait.ts";
import { Renderer, type RenderStats } from "./renderer/renderer.ts";
import type { Pixels } from "./textures/layers.ts";
import { paintInWorker } from "./textures/painting.ts";

export type { RenderStats };

export interface ViewSettings {
  readonly quality?: Quality;
  /** Vertical, in degrees. A tall window widens it. */
  readonly fieldOfView?: number;
  readonly reducedMotion?: boolean;
  /** From 0.6 to 2, where 1 is as designed. */
  readonly brightness?: number;
}

/** Better textures are not painted, nor shadows baked, until the first frames, which need every core, are over. */
const FIRST_FRAMES = 6;
/** A longer gap between frames is a pause, and nothing moves further for it. */
const LONGEST_FRAME_SECONDS = 0.5;

/** A GPU that cannot draw a level gets the next one down. */
function within(quality: Quality, { bestLevel }: Renderer): Quality {
  return quality === "auto" ? quality : lowerOf(quality, bestLevel);
}

/** The 3D view. It reads the state and never writes to it. The canvas is sized on the page by its style alone. */
export class WorldView {
  private readonly camera = new Camera();
  private readonly air = new Air(this.camera);
  private readonly portraits = new Map<Model, string>();
  private baker: Baker | undefined;
  private bakerComing: Promise<void> | undefined;
  private composer: Composer | undefined;
  private reducedMotion = false;
  private size = { width: 1280, height: 720 };
  private sizeRequested: number;
  private framesDrawn = 0;
  private pixelsDrawn: Pixels | undefined;
  private readonly release = (): void => this.renderer.releaseAll();
  private readonly recompile = (): void =>
    this.renderer.compile(this.governor.gradesFor(within(this.quality, this.renderer)));

  /** Rejects where there is no WebGL 2. The shaders are compiled while the textures are being painted. */
  static async create(
    canvas: HTMLCanvasElement,
    quality: Quality,
    painting: Promise<Pixels>,
  ): Promise<WorldView> {
    const renderer = new Renderer(canvas);
    const governor = renderer.isSoftware
      ? new Governor("low", "low")
      : new Governor("medium", renderer.bestLevel);
    renderer.compile(governor.gradesFor(within(quality, renderer)));
    const view = new WorldView(canvas, renderer, governor, await painting, quality);
    renderer.setUp(GRADES[view.level], view.pixels, canvas.width, canvas.height);
    if (!renderer.isLost) renderer.rehearse(GRADES[view.level]);
    return view;
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly renderer: Renderer,
    private readonly governor: Governor,
    private pixels: Pixels,
    private quality: Quality,
  ) {
    this.sizeRequested = pixels.size;
    canvas.addEventListener("webglcontextlost", this.release);
    canvas.addEventListener("webglcontextrestored", this.recompile);
  }

  /** The level being drawn, which `auto` may change. */
  get level(): QualityLevel {
    return this.quality === "auto" ? this.governor.level : lowerOf(this.quality, this.renderer.bestLevel);
  }

  /** `pictures` are the files that the rooms name. */
  setWorld(
    state: State,
    plan: FloorPlan,
    items: ItemPoses,
    pictures: ReadonlyMap<string, Blob> = new Map(),
  ): void {
    this.composer?.dispose();
    this.renderer.releaseMeshes();
    this.renderer.atlas.reset(pictures);
    this.composer = new Composer(state, plan, items, this.camera, this.air);
  }

  react(events: readonly GameEvent[]): void {
    this.composer?.react(events);
  }

  get actors(): Composer["actors"] | undefined {
    return this.composer?.actors;
  }

  /** Whether something has come from a worker that no frame has shown yet. */
  get isUnfinished(): boolean {
    return this.pixels !== this.pixelsDrawn || this.baker?.isUnfinished === true;
  }

  /** Jumps to the state, as after an undo. */
  snap(): void {
    this.composer?.snap();
  }

  /** Places the ghost of a run that is being raced, or takes it away. */
  showGhost(place: GhostPlace | undefined): void {
    if (this.composer) this.composer.ghost.place = place;
  }

  /** `room` is the one that the eye is in, and `seconds` the time since the last draw, which `isResting` if it was put off. */
  draw(eye: Eye, room: Id, seconds: number, isResting = false): void {
    const { composer, renderer, size } = this;
    if (!composer || renderer.isLost) return;
    if (this.quality === "auto" && !isResting) this.governor.observe(seconds);
    const { level } = this;
    const density = globalThis.devicePixelRatio || 1;
    if (++this.framesDrawn > FIRST_FRAMES) {
      this.improveTextures(GRADES[level].textureSize);
      void this.startBaking();
    }
    composer.scenery.baker = this.baker;
    // Sizing the canvas waits for the GPU, which can be getting on with the shaders during this.
    const frame = composer.compose(
      eye,
      room,
      Math.min(seconds, LONGEST_FRAME_SECONDS),
      this.reducedMotion,
      GRADES[level],
    );
    const sharpness = this.quality === "auto" ? this.governor.sharpness : 1;
    renderer.setUp(
      GRADES[level],
      this.pixels,
      ...pictureSize(level, size.width * density, size.height * density, sharpness),
    );
    renderer.draw(frame);
    this.pixelsDrawn = this.pixels;
  }

  private improveTextures(size: number): void {
    if (size <= this.sizeRequested) return;
    this.sizeRequested = size;
    paintInWorker(size).then(
      (pixels) => {
        if (pixels.size > this.pixels.size) this.pixels = pixels;
      },
      // The smaller textures will do.
      () => undefined,
    );
  }

  /** Play begins without it, and goes on without still shadows if it cannot be downloaded. */
  startBaking(): Promise<void> {
    this.bakerComing ??= import("./light/baking/baker.ts").then(
      ({ Baker }) => {
        this.baker = new Baker(this.pixels);
      },
      () => undefined,
    );
    return this.bakerComing;
  }

  /** Resolves once every room that has been drawn has its still shadows. */
  baked(): Promise<void> {
    return this.baker?.idle() ?? Promise.resolve();
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.size = { width: Math.max(1, width), height: Math.max(1, height) };
    this.camera.lens.aspect = this.size.width / this.size.height;
  }

  configure({ quality, fieldOfView, reducedMotion, brightness }: ViewSettings): void {
    if (brightness !== undefined) this.renderer.setBrightness(brightness);
    if (quality !== undefined && quality !== this.quality) {
      this.quality = quality;
      if (!this.renderer.isLost) this.recompile();
    }
    this.camera.wantedFieldOfView = fieldOfView ?? this.camera.wantedFieldOfView;
    this.reducedMotion = reducedMotion ?? this.reducedMotion;
  }

  /** Where an actor's feet are being drawn. */
  positionOf(actor: Id): Point | undefined {
    return this.composer?.actors.positionOf(actor);
  }

  /** An item's picture as a data URL. Empty for anything else, and while the context is lost. */
  pictureOf(id: Id): string {
    const item = this.composer?.state.world.entity(id);
    if (!(item instanceof Item) || this.renderer.isLost) return "";
    const model = modelOf(item);
    this.renderer.setUp(GRADES[this.level], this.pixels, this.canvas.width, this.canvas.height);
    const picture = this.portraits.get(model) ?? portraitOf(this.renderer, model);
    this.portraits.set(model, picture);
    return picture;
  }

  /** What the last frame drew and left out, what is held on the GPU, how many frames have been drawn, and whether workers still owe the picture anything. */
  stats(): RenderStats & { readonly frames: number; readonly unfinished: boolean } {
    const unfinished = this.isUnfinished || !this.baker || this.pixels.size < this.sizeRequested;
    return { ...this.renderer.stats(), frames: this.framesDrawn, unfinished };
  }

  dispose(): void {
    this.canvas.removeEventListener("webglcontextlost", this.release);
    this.canvas.removeEventListener("webglcontextrestored", this.recompile);
    this.composer?.dispose();
    this.composer = undefined;
    this.baker?.dispose();
    this.renderer.dispose();
  }
}
