import { computed, effect, signal, untracked } from "@preact/signals";
import { createRef } from "preact";
import type { Offer } from "../../game/offer.ts";
import type { Reply } from "../../game/reply.ts";
import { deedsHere, offersFor, thingsInSight, waysOut } from "../../game/surroundings.ts";
import { flatDistance, type Stance } from "../../plan/measures.ts";
import type { State } from "../../rules/state.ts";
import type { Run } from "../../session/run.ts";
import type { ReplyCause, SessionListener } from "../../session/session.ts";
import type { Id } from "../../world/script.ts";
import { capitalised } from "../../world/wording.ts";
import type { MenuChoice } from "../screen.ts";
import type { PageMessage, UiState } from "../ui-state.ts";
import { offersForUse } from "./aim.ts";
import { type Notice, noticeOf, type PlaceName, placeNameOf, worthShowing } from "./notice.ts";
import { NoticeBoard } from "./notice-board.ts";

/** What lies over the 3D picture: what the crosshair offers, the strip, and which of them has the `use` key. */
export class HudState implements SessionListener {
  readonly aimedAt = signal<Id | undefined>(undefined);
  /** What the crosshair offers. */
  readonly offers = computed(() => {
    const run = this.ui.session.playing;
    return run && !this.ui.settings.value.stepMode ? offersForUse(run.game.state, this.aimedAt.value) : [];
  });
  readonly place = signal<PlaceName | undefined>(undefined);
  readonly board = new NoticeBoard();
  /** The element that shows the board's page. */
  readonly pageElement = createRef<HTMLDivElement>();
  /** The strip has something that the player asked for, and they have not aimed elsewhere since. */
  private readonly stripLeads = signal(false);
  private lastFrame?: { readonly stance: Stance; readonly aimedAt?: Id };

  /** What in the strip the `use` key would press. With nothing here, the key is the crosshair's. */
  readonly keyed = computed((): PageMessage | Notice | undefined => {
    const { ui, board } = this;
    if (!ui.session.playing) return undefined;
    const [messages, notice] = [ui.messages.value, board.waiting.value];
    const asking = ui.offering.value ?? notice;
    if (this.offers.value.length === 0 && !ui.settings.value.stepMode) return asking ?? messages.at(-1);
    if (this.stripLeads.value) return asking;
    const isListening = notice?.lines.some(({ speaker }) => speaker && speaker.id === this.aimedAt.value);
    return board.hasMore.value && (isListening || ui.settings.value.stepMode) ? notice : undefined;
  });

  /** It listens only while there is a picture, so that an opening is not over before it can be seen. */
  constructor(private readonly ui: UiState) {
    effect(() => ui.viewfinder.value && untracked(() => ui.session.subscribe(this)));
    effect(() => ui.offering.value && this.lead());
  }

  opened(run: Run): void {
    this.aimedAt.value = undefined;
    this.jumped();
    if (run.mode !== "backdrop" && run.game.state.turn === 0) this.replied(worthShowing(run.game), run);
  }

  replied(reply: Reply, { game: { state }, mode }: Run, { chosen, typed }: ReplyCause = {}): void {
    if (mode === "backdrop") return;
    const { board, ui } = this;
    const hasLeft = reply.events.some(({ type }) => type === "arrived");
    if (reply.rewound || (chosen && !hasLeft)) board.clear();
    else if (hasLeft) board.leaveRoom();
    this.place.value = placeNameOf(reply, state) ?? this.place.value;
    const notice = noticeOf(
      reply,
      state,
      nameOf(state, chosen && "examine" in chosen ? chosen.examine : undefined),
    );
    // The open transcript already shows every word.
    if (notice && !ui.isReading.value) board.post(notice);
    const isAskedFor = reply.input === null || ((chosen || typed) && !hasLeft);
    if (notice && isAskedFor) this.lead();
    else this.stripLeads.value = false;
  }

  jumped(): void {
    this.place.value = undefined;
    this.board.clear();
  }

  /** Only the player's own steering takes the key back: not a camera's flight, nor someone walking by. */
  advanced({ avatar: { stance } }: Run): void {
    const [last, aimedAt] = [this.lastFrame, this.aimedAt.value];
    this.lastFrame = { stance, aimedAt };
    if (!last || aimedAt === last.aimedAt || this.ui.settings.value.stepMode) return;
    if (stance.yaw !== last.stance.yaw || flatDistance(stance, last.stance) > 0)
      this.stripLeads.value = false;
  }

  private lead(): void {
    this.stripLeads.value = true;
    this.lastFrame = undefined;
  }

  pressUseKey(run: Run): void {
    const keyed = this.keyed.value;
    if (!keyed || this.ui.screen.value) this.use(run);
    else if ("lines" in keyed) this.board.turnPage();
    else this.ui.accept(keyed);
  }

  /** A free pointer can reach the strip, so a tap turns the page only there. The point is in the window's pixels. */
  tap(run: Run, x: number, y: number): void {
    const box = this.board.waiting.value && this.pageElement.current?.getBoundingClientRect();
    if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) this.board.turnPage();
    else this.use(run);
  }

  /** Does what the crosshair offers, or asks which. */
  private use({ game: { state } }: Run): void {
    const { ui } = this;
    const offers = this.offers.value;
    const [best] = offers;
    if (ui.screen.value) return;
    if (best) ui.learned("use");
    if (ui.settings.value.stepMode) this.offerRoom(state);
    else if (offers.length > 1)
      ui.ask(capitalised(nameOf(state, this.aimedAt.value) ?? "assemble"), this.choicesOf(offers));
    else if (best) ui.take(best);
  }

  /** Step mode has no crosshair, so `use` offers the whole room. */
  private offerRoom(state: State): void {
    const { ui } = this;
    const things = thingsInSight(state).map(({ id, name }) => ({
      label: capitalised(name),
      choose: () => ui.ask(capitalised(name), this.choicesOf(offersFor(state, id))),
    }));
    const closer = { label: "Look closer at…", choose: () => ui.ask("Look closer at what?", things) };
    ui.ask(capitalised(state.room.name), [
      ...this.choicesOf(deedsHere(state)),
      ...(things.length > 0 ? [closer] : []),
      ...this.choicesOf(waysOut(state).map(({ offer }) => offer)),
      { label: "Wait", choose: () => ui.session.send("wait") },
    ]);
  }

  private choicesOf(offers: readonly Offer[]): MenuChoice[] {
    return offers.map((offer) => ({ label: offer.label, choose: () => this.ui.take(offer) }));
  }
}

function nameOf({ world }: State, id: Id | undefined): string | undefined {
  return id === undefined ? undefined : world.entity(id)?.name;
}
