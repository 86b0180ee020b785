import { computed, effect, signal, untracked } from "@preact/signals";
import type { Offer } from "../../game/offer.ts";
import type { Reply } from "../../game/reply.ts";
import { deedsHere, offersFor, thingsInSight, waysOut } from "../../game/surroundings.ts";
import { capitalised } from "../../language/text.ts";
import type { State } from "../../rules/state.ts";
import type { Run } from "../../session/run.ts";
import type { ReplyCause, SessionListener } from "../../session/session.ts";
import type { Id } from "../../world/script.ts";
import type { MenuChoice } from "../screen.ts";
import type { UiState } from "../ui-state.ts";
import { offersForUse } from "./aim.ts";
import { noticesOf, worthShowing } from "./notice.ts";
import { NoticeBoard } from "./notice-board.ts";

/** What lies over the 3D picture: what the crosshair offers, and the notices that replies leave behind. */
export class HudState implements SessionListener {
  readonly aimedAt = signal<Id | undefined>(undefined);
  /** What `use` would do now. */
  readonly offers = computed(() => {
    const run = this.ui.session.playing;
    return run && !this.ui.settings.value.stepMode ? offersForUse(run.game.state, this.aimedAt.value) : [];
  });
  readonly board = new NoticeBoard();
  /** What the last reply described, if the player chose to look at it. */
  private examined: Id | undefined;

  /** It listens only while there is a picture, so that an opening is not over before it can be seen. */
  constructor(private readonly ui: UiState) {
    effect(() => ui.viewfinder.value && untracked(() => ui.session.subscribe(this)));
  }

  opened(run: Run): void {
    this.aimedAt.value = undefined;
    this.board.clear();
    if (run.mode !== "backdrop" && run.game.state.turn === 0) this.replied(worthShowing(run.game), run);
  }

  replied(reply: Reply, { game, mode }: Run, { chosen }: ReplyCause = {}): void {
    if (mode === "backdrop") return;
    this.examined = chosen && "examine" in chosen ? chosen.examine : undefined;
    if (reply.rewound) this.board.clear();
    else if (reply.events.length > 0) this.board.remove("card");
    for (const notice of noticesOf(reply, game.state, nameOf(game.state, this.examined))) {
      // The open transcript already shows every word; only what belongs to the scene is worth adding.
      if (!this.ui.isReading.value || notice.type === "place" || notice.type === "speech")
        this.board.post(notice);
    }
  }

  jumped(): void {
    this.board.clear();
  }

  /** Does what the crosshair offers, or asks which. With nothing new to do, it puts away what is being read. */
  use({ game: { state } }: Run): void {
    const { ui, board } = this;
    const offers = this.offers.value;
    const [best] = offers;
    if (ui.screen.value) return;
    if (best) ui.learned("use");
    if (ui.settings.value.stepMode) this.offerRoom(state);
    else if (!best || ("examine" in best && best.examine === this.examined && board.has("card")))
      board.remove("card", "speech");
    else if (offers.length > 1)
      ui.ask(capitalised(nameOf(state, this.aimedAt.value) ?? "assemble"), this.choicesOf(offers));
    else ui.take(best);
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
