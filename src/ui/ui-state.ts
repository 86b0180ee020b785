import { computed, signal } from "@preact/signals";
import type { Offer } from "../game/offer.ts";
import { isRefusal, type Reply, type Request } from "../game/reply.ts";
import type { Button } from "../input/bindings.ts";
import type { Device } from "../input/device.ts";
import type { PadButton } from "../input/pad.ts";
import type { ThumbStick } from "../input/pointers.ts";
import { the } from "../language/names.ts";
import { sentences } from "../language/paragraph.ts";
import { Lazy } from "../session/lazy.ts";
import { PageError, UnreadableError } from "../session/page-error.ts";
import type { Run } from "../session/run.ts";
import type { ReplyCause, Session, SessionListener } from "../session/session.ts";
import type { ViewName } from "../storage/settings.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { Id } from "../world/script.ts";
import { capitalised } from "../world/wording.ts";
import type { Skill } from "./hud/lessons.ts";
import { Log } from "./overlay/log.ts";
import { canLeave, isPartOfPlay, type MenuChoice, type Screen, type ScreenName } from "./screen.ts";

export const letterMaps = new Lazy(() => import("../plan/maps/ascii.ts"));

export interface TaskProgress {
  readonly label: string;
  readonly share: number;
}

/** A word from the page itself. Unless it `lasts`, it goes once it has been read, or when another comes. */
export interface PageMessage {
  readonly text: string;
  readonly action?: MenuChoice;
  readonly lasts?: "until play" | "until withdrawn";
}

/** What the interface can ask of the 3D view. */
export interface Viewfinder {
  /** These give the address of a picture: of an item, and of the view. */
  pictureOf(item: Id): string;
  thumbnail(): string;
}

/** What the interface is showing. The components draw these signals, and call it when the player chooses. */
export class UiState implements SessionListener {
  /** The last has the keyboard, and leaving it returns to the one before. */
  readonly screens = signal<readonly Screen[]>([]);
  readonly screen = computed(() => this.screens.value.at(-1));
  readonly progress = signal<TaskProgress | undefined>(undefined);
  readonly messages = signal<readonly PageMessage[]>([]);
  /** The latest message that has a button. */
  readonly offering = computed(() => this.messages.value.findLast(({ action }) => action));
  readonly device = signal<Device>("keys");
  readonly thumbStick = signal<ThumbStick | undefined>(undefined);
  /** The view in use, which is not always the one that the settings ask for. */
  readonly view = signal<ViewName>("3d");
  readonly viewfinder = signal<Viewfinder | undefined>(undefined);
  /** Why there can be no 3D view. */
  readonly textReason = signal<string | undefined>(undefined);
  /** How a replay is being watched. */
  readonly viewing = { overhead: signal(false), transcript: signal(false) };
  /** Whether the player has the transcript in front of them. */
  readonly isReading = computed(() =>
    this.screen.value ? this.screen.value.name === "command" : this.view.value === "text",
  );
  /** The walker must stand still. */
  readonly hasKeyboard = computed(
    () => Boolean(this.screen.value ?? this.progress.value) || this.isReading.value,
  );
  /** The run's clock must stop. */
  readonly isPaused = computed(
    () => !this.screens.value.every(isPartOfPlay) || this.progress.value !== undefined,
  );
  readonly log = new Log();
  /** Hears a pad while it works the screens and not the walker. */
  padListener: ((button: PadButton) => void) | undefined;
  private slowTasks = 0;

  constructor(
    readonly session: Session,
    readonly settings: SettingsStore,
  ) {
    session.subscribe(this);
  }

  opened(run: Run): void {
    const { game, mode } = run;
    // A typed `load` or `restart` leaves the overlay open, like any other line.
    const overlay = mode === "play" && this.screen.value?.name === "command" ? [this.screen.value] : [];
    this.log.restart(mode === "backdrop" ? [] : game.replies);
    this.screens.value = mode === "backdrop" ? [{ name: "title" }] : overlay;
    if (mode !== "backdrop") this.followEnding(run);
    this.played();
  }

  played(): void {
    for (const message of this.messages.value) if (message.lasts === "until play") this.withdraw(message);
  }

  replied(reply: Reply, run: Run, { typed = false }: ReplyCause): void {
    if (run.mode === "backdrop") return;
    const wantsMap = reply.requests.some(({ type }) => type === "map");
    this.log.append(this.withRace(reply, run), typed);
    if (wantsMap && this.screen.value?.name !== "map" && this.view.value === "3d") this.enter("map");
    if (this.screen.value?.name === "choices") this.leave();
    const { text = "", choices = [] } = reply.question ?? {};
    if (choices.length > 0 && run.mode === "play" && !this.isReading.value) {
      const answers = choices.map((line) => ({
        label: capitalised(line),
        choose: () => this.session.send(line),
      }));
      this.ask(text, answers);
    }
    this.followEnding(run);
  }

  async requested({ type }: Request, { game: { world, state } }: Run): Promise<void> {
    if (type === "map")
      await this.attempt(() => letterMaps.use(({ asciiMap }) => this.log.addMap(asciiMap(world, state))));
  }

  /** Without the picture, each turn of a race says how it stands. */
  private withRace(reply: Reply, { race }: Run): Reply {
    const isTurn = reply.events.some(({ type }) => type !== "refused");
    if (!race || !isTurn || this.view.value !== "text") return reply;
    return { ...reply, paragraphs: [...reply.paragraphs, ...sentences("notice", [race.report])] };
  }

  jumped({ game }: Run): void {
    this.log.restart(game.replies);
    this.screens.value = [];
  }

  private followEnding({ game }: Run): void {
    const ended = game.state.ending !== undefined;
    const shown = this.screens.value.some(({ name }) => name === "ending");
    if (ended !== shown) this.screens.value = ended ? [{ name: "ending" }] : [];
  }

  setView(view: ViewName): void {
    this.view.value = view;
    if (view === "text") this.screens.value = this.screens.value.filter(({ name }) => name !== "command");
  }

  /** A game key was pressed. In play, `use` is the HUD's. */
  press(button: Button): void {
    const run = this.session.run.value;
    if (button === "hint" || button === "wait" || button === "switch" || button === "undo") {
      if (button === "wait" || button === "switch") this.learned(button);
      void this.session.send(button);
    } else if (button === "use") {
      if (!this.screen.value) this.session.togglePlayback();
    } else if (run && !this.screen.value && !(button === "command" && this.isReading.value)) {
      if (button !== "pause") this.learned(button);
      if (button === "command" && "level" in run.game.source) this.learned("read");
      run.playback?.pause();
      this.enter(button);
    }
  }

  take(offer: Offer): void {
    this.leaveAll();
    this.session.take(offer);
  }

  /** Walks to a known room. If something stops the walk that does not bar it, one press goes on. */
  travelTo(room: Id): void {
    const game = this.session.playing?.game;
    this.session.travelTo(room);
    const reply = game?.replies.at(-1);
    if (!game || !reply || game.state.room.id === room) return;
    if (game.state.ending || reply.question || isRefusal(reply.paragraphs)) return;
    this.show({
      text: `On the way to ${the(game.state, room)}`,
      action: { label: "Go on", choose: () => this.travelTo(room) },
      lasts: "until play",
    });
  }

  /** The player has done this, so its first-time prompt can go. */
  learned(skill: Skill): void {
    const { learned } = this.settings.value;
    if (!learned.includes(skill)) this.settings.change({ learned: [...learned, skill] });
  }

  enter(screen: ScreenName | Screen): void {
    const entered = typeof screen === "string" ? { name: screen } : screen;
    this.screens.value = [...this.screens.value.filter(({ name }) => name !== entered.name), entered];
  }

  leave(): void {
    if (this.screen.value && canLeave(this.screen.value))
      this.screens.value = this.screens.value.slice(0, -1);
  }

  /** Goes back to the game, or to the title or ending that stands in its place. */
  leaveAll(): void {
    this.screens.value = this.screens.value.filter((screen) => !canLeave(screen));
  }

  /** The menu closes before its choice is acted on. */
  ask(heading: string, choices: readonly MenuChoice[]): void {
    const closing = choices.map(({ label, choose }) => ({
      label,
      choose: (): unknown => {
        this.leave();
        return choose();
      },
    }));
    this.enter({ name: "choices", heading, choices: closing });
  }

  tell(text: string): void {
    this.show({ text });
  }

  show(message: PageMessage): void {
    this.messages.value = [
      ...this.messages.value.filter((other) => other.lasts && other !== message),
      message,
    ];
  }

  withdraw(message: PageMessage): void {
    this.messages.value = this.messages.value.filter((other) => other !== message);
  }

  /** Puts a message away, and does whatever it offers. */
  accept(message: PageMessage): void {
    this.withdraw(message);
    message.action?.choose();
  }

  /** Answers the player in the transcript, and wherever else they are looking. */
  say(text: string): void {
    const paragraphs = [{ kind: "reply", text }] as const;
    this.log.append({ input: null, paragraphs, events: [], requests: [], rewound: false }, true);
    if (!this.isReading.value) this.tell(text);
  }

  /** Does what the player asked for. If bad input, the network or storage stops it, they are told why. */
  async attempt<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await task();
    } catch (error) {
      this.explain(error);
      return undefined;
    }
  }

  /** Anything but a PageError is a bug, and is thrown on. */
  explain(error: unknown): void {
    if (!(error instanceof PageError)) throw error;
    if (error instanceof UnreadableError) this.enter({ name: "report", report: error.report });
    else this.tell(error.message);
  }

  /** Keeps whatever progress a task shows, until the last of those that overlap it is over too. */
  async slowly<Result>(task: () => Promise<Result>, progress?: TaskProgress): Promise<Result> {
    this.slowTasks++;
    if (progress) this.progress.value = progress;
    try {
      return await task();
    } finally {
      if (--this.slowTasks === 0) this.progress.value = undefined;
    }
  }
}
