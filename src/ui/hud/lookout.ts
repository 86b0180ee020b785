import type { Offer } from "../../game/offer.ts";
import type { Reply } from "../../game/reply.ts";
import { deedsHere, offersFor, thingsInSight, waysOut } from "../../game/surroundings.ts";
import { capitalised } from "../../language/text.ts";
import type { Id } from "../../world/script.ts";
import type { Director } from "../director.ts";
import type { Choice, Glimpse, Run } from "../host.ts";
import { offersForUse } from "./aim.ts";
import { noticesOf, worthShowing } from "./notice.ts";
import { NoticeBoard } from "./notice-board.ts";

/** Decides what the HUD shows: what the crosshair offers, and the notices that replies leave behind. */
export class Lookout {
  /** What `use` would do now. */
  offers: readonly Offer[] = [];
  /** How many seconds the player is behind the ghost, or with a minus ahead. */
  gap = 0;
  glimpse: Glimpse | undefined;
  /** Parts of the HUD that move with the camera. They write to their own elements, with no render. */
  readonly followers = new Set<(glimpse: Glimpse) => void>();
  readonly board = new NoticeBoard(() => this.director.changed());
  /** What the player has just chosen to look at, and then what the last reply was about. */
  examining: Id | undefined;
  private examined: Id | undefined;
  private aimedAt: Id | undefined;

  constructor(private readonly director: Director) {}

  open({ game, mode }: Run): void {
    this.gap = 0;
    this.aimedAt = undefined;
    this.board.clear();
    if (mode !== "backdrop" && game.state.turn === 0) this.post(worthShowing(game));
    this.reconsider();
  }

  post(reply: Reply): void {
    const { run, isReading } = this.director;
    if (!run) return;
    this.examined = this.examining;
    this.examining = undefined;
    if (reply.rewound) this.board.clear();
    else if (reply.events.length > 0) this.board.remove("card");
    for (const notice of noticesOf(reply, run.game.state, this.nameOf(this.examined))) {
      // The open transcript already shows every word; only what belongs to the scene is worth adding.
      if (!isReading || notice.type === "place" || notice.type === "speech") this.board.post(notice);
    }
    this.reconsider();
  }

  frame(glimpse: Glimpse): void {
    this.glimpse = glimpse;
    for (const follow of this.followers) follow(glimpse);
    if (glimpse.aimedAt === this.aimedAt) return;
    this.aimedAt = glimpse.aimedAt;
    this.reconsider();
  }

  showGap(gap: number): void {
    if (gap === this.gap) return;
    this.gap = gap;
    this.director.changed();
  }

  reconsider(): void {
    const { run, settings } = this.director;
    this.offers =
      run?.mode === "play" && !settings.stepMode ? offersForUse(run.game.state, this.aimedAt) : [];
    this.director.changed();
  }

  /** Does what the crosshair offers, or asks which. With nothing new to do, it puts away what is being read. */
  use(): void {
    const { director, offers, board } = this;
    const [best] = offers;
    if (best) director.learned("use");
    if (!best || ("examine" in best && best.examine === this.examined && board.has("card"))) {
      board.remove("card", "speech");
      director.changed();
    } else if (offers.length > 1) {
      director.ask(capitalised(this.nameOf(this.aimedAt) ?? "assemble"), this.choicesOf(offers));
    } else {
      director.take(best);
    }
  }

  /** Step mode has no crosshair, so `use` offers the whole room. */
  offerRoom({ game: { state } }: Run): void {
    const { director } = this;
    const things = thingsInSight(state).map(({ id, name }) => ({
      label: capitalised(name),
      choose: () => director.ask(capitalised(name), this.choicesOf(offersFor(state, id))),
    }));
    const closer = { label: "Look closer at…", choose: () => director.ask("Look closer at what?", things) };
    director.ask(capitalised(state.room.name), [
      ...this.choicesOf(deedsHere(state)),
      ...(things.length > 0 ? [closer] : []),
      ...this.choicesOf(waysOut(state).map(({ offer }) => offer)),
      { label: "Wait", choose: () => director.host.send("wait") },
    ]);
  }

  private choicesOf(offers: readonly Offer[]): Choice[] {
    return offers.map((offer) => ({ label: offer.label, choose: () => this.director.take(offer) }));
  }

  private nameOf(id: Id | undefined): string | undefined {
    return id === undefined ? undefined : this.director.run?.game.world.entity(id)?.name;
  }
}
