import { batch, computed, type Signal, signal } from "@preact/signals";
import { withLocalStorage } from "./local-storage.ts";
import { readSettings, type Settings } from "./settings.ts";

const KEY = "lampwalk.settings";

/** A link may give these, for one visit only. */
export type LinkedSettings = Partial<Pick<Settings, "quality" | "view">>;

/** The settings in force: the stored ones, with the link's over them. Every tab shares the stored ones. */
export class SettingsStore {
  readonly linked: Signal<LinkedSettings>;
  private readonly stored = signal(readStored());
  /** Changes that storage would not take, which still hold for this visit. */
  private unstored: Partial<Settings> = {};
  private readonly inForce = computed(() => readSettings({ ...this.stored.value, ...this.linked.value }));

  constructor(linked: LinkedSettings = {}) {
    this.linked = signal(linked);
  }

  get value(): Settings {
    return this.inForce.value;
  }

  /** Call when another tab has changed them. */
  reread(): void {
    this.stored.value = { ...readStored(), ...this.unstored };
  }

  /** Writes only what has changed, so that it cannot revert what another tab has set. */
  change(change: Partial<Settings>): void {
    const stillLinked = Object.entries(this.linked.peek()).filter(([name]) => !(name in change));
    this.unstored = { ...this.unstored, ...change };
    batch(() => {
      this.linked.value = Object.fromEntries(stillLinked);
      this.reread();
    });
    withLocalStorage((local) => {
      local.setItem(KEY, JSON.stringify(this.stored.peek()));
      this.unstored = {};
    });
  }
}

function readStored(): Record<string, unknown> {
  return { ...withLocalStorage((local) => JSON.parse(local.getItem(KEY) ?? "{}")) };
}
