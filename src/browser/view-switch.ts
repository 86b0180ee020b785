import { computed, effect, signal, untracked } from "@preact/signals";
import type { Devices } from "../input/devices.ts";
import { downloaded } from "../session/lazy.ts";
import { DownloadError } from "../session/page-error.ts";
import { withBodies } from "../session/run.ts";
import { nextPaint } from "../ui/next-paint.ts";
import type { UiState } from "../ui/ui-state.ts";
import { contextOf } from "../view/context.ts";
import { paintFirstTextures } from "../view/textures/painting.ts";
import type { View3d } from "./view-3d.ts";

const NO_WEBGL = "This browser has no WebGL 2, so it cannot draw in 3D. The whole game is here in text.";
const NOT_LOADED =
  "The 3D view could not be loaded. The whole game is here in text, and a reload tries again.";
const TAKEN_AWAY = "The browser has taken the 3D picture away. Play goes on in text until it is back.";

/** Shows the 3D view where it is wanted and possible, and otherwise the text view. */
export class ViewSwitch {
  private readonly loaded = signal<View3d | undefined>(undefined);
  private readonly isWanted = computed(() => this.ui.settings.value.view === "3d");
  private readonly canDraw = computed(() => this.loaded.value?.canDraw(this.ui.session.run.value));
  private readonly shown = computed(() =>
    this.isWanted.value && !this.ui.textReason.value && this.canDraw.value ? this.loaded.value : undefined,
  );
  readonly hud = computed(() => this.shown.value?.hudComponent);
  private loading: Promise<void> | undefined;
  private loadingKit: Promise<void> | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly ui: UiState,
    private readonly devices: Devices,
  ) {
    // The transcript says all that the picture shows.
    canvas.setAttribute("aria-hidden", "true");
    canvas.addEventListener("webglcontextlost", () => this.tell(TAKEN_AWAY, "The picture has gone."));
    canvas.addEventListener("webglcontextrestored", () => this.tell(undefined, "The picture is back."));
  }

  /** Undefined in the text view. */
  get view(): View3d | undefined {
    return this.shown.value;
  }

  /** Resolves once the run that is `opening` is on show in the view that the settings ask for, or its stand-in. */
  async start(opening: Promise<void>): Promise<void> {
    const { ui, canvas } = this;
    effect(() => {
      const [view, loaded] = [this.view, this.loaded.value];
      const isText = !this.isWanted.value || ui.textReason.value !== undefined;
      // While the view is off show, another run may open that needs another kit.
      const waiting = !isText && loaded && !view ? ui.session.run.value : undefined;
      return untracked(() => {
        if (!isText) this.loading ??= this.waitFor(() => this.load());
        if (loaded && waiting) this.loadingKit = this.waitFor(() => loaded.loadKit(waiting));
        canvas.hidden = isText;
        ui.setView(isText ? "text" : "3d");
        return view?.attach();
      });
    });
    await Promise.all([opening, this.loading]);
    await this.loadingKit;
  }

  /** Fetches what the 3D view can begin without, now and whenever it is put on show again. */
  async complete(): Promise<void> {
    const loadRest = (): Promise<unknown> => Promise.all([this.view?.loadPhysics(), this.view?.loadTopics()]);
    effect(() => void loadRest());
    await Promise.all([loadRest(), this.view?.loadKit()]);
  }

  /** If what it waits for fails, play goes on in text. */
  private async waitFor(task: () => Promise<void>): Promise<void> {
    const { ui, canvas } = this;
    try {
      await ui.slowly(task, { label: "Lighting the lamps", share: 0.3 });
    } catch (error) {
      ui.textReason.value = contextOf(canvas) ? NOT_LOADED : NO_WEBGL;
      if (!(error instanceof DownloadError)) throw error;
    }
  }

  private async load(): Promise<void> {
    const painting = paintFirstTextures().catch((error: unknown) => Promise.reject(new DownloadError(error)));
    const [view] = await Promise.all([this.create(painting), painting]);
    this.loaded.value = view;
    if (!view) this.ui.textReason.value = NO_WEBGL;
  }

  /** A browser without WebGL never downloads three.js. */
  private async create(painting: ReturnType<typeof paintFirstTextures>): Promise<View3d | undefined> {
    // Getting a context can block for half a second, which the worker can use only if it has started by then.
    await nextPaint();
    if (!contextOf(this.canvas)) return undefined;
    const { View3d } = await downloaded(withBodies(import("./view-3d.ts")));
    return View3d.create(this.canvas, this.ui, this.devices, painting);
  }

  private tell(reason: string | undefined, news: string): void {
    this.ui.textReason.value = reason;
    if (this.isWanted.value) this.ui.say(news);
  }
}
