import type { Scene } from "../world/kit.ts";
import type { Mixer } from "./mixer.ts";
import { type AmbientLayer, SCENE_SOUNDS } from "./sounds/ambiences.ts";

/** Far enough ahead that a clock keeps time through a slow frame. */
const LOOK_AHEAD_SECONDS = 0.4;
/** Layers that come less often than this wait their turn, rather than all greeting the visitor at once. */
const CONSTANT_SECONDS = 4;

/** Keeps a scene's layers going for as long as it is asked to. Left alone, as in a hidden tab, it dies away. */
export class Ambience {
  private scene: Scene | undefined;
  private readonly due = new Map<AmbientLayer, number>();

  constructor(private readonly mixer: Mixer) {}

  sustain(scene: Scene | undefined): void {
    if (scene !== this.scene) this.enter(scene);
    const { now } = this.mixer;
    for (const [layer, due] of this.due) {
      if (due > now + LOOK_AHEAD_SECONDS) continue;
      const at = Math.max(due, now);
      const pan = layer.spread * (2 * Math.random() - 1);
      this.mixer.play(layer.sound(Math.random), { at, pan, ambienceOf: scene });
      const [least, most] = layer.everySeconds;
      this.due.set(layer, at + least + (most - least) * Math.random());
    }
  }

  private enter(scene: Scene | undefined): void {
    this.scene = scene;
    this.mixer.enter(scene);
    this.due.clear();
    for (const layer of scene ? SCENE_SOUNDS[scene].layers : []) {
      const [least] = layer.everySeconds;
      this.due.set(layer, this.mixer.now + (least < CONSTANT_SECONDS ? 0 : least * Math.random()));
    }
  }
}
