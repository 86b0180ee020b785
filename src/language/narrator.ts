import type { Verb } from "../rules/actions/index.ts";
import { choose } from "../rules/conditions.ts";
import type { Deed, EventOf, GameEvent } from "../rules/events.ts";
import { isDark } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import { MAX_STEPS_PER_COMMAND } from "../rules/turn.ts";
import { Adventurer } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { Thing } from "../world/thing.ts";
import { followersOf, neighboursOf, tellLeft, tellMove } from "./company.ts";
import { describeEntity, describeRoom, tellRevealed } from "./description.ts";
import { listExits } from "./exits.ts";
import { describeBeams, isAmongGates, tellDriven, tellPatrols } from "./mechanisms.ts";
import { subject, the } from "./names.ts";
import { type Paragraph, paragraph, sentences } from "./paragraph.ts";
import { explainRefusal } from "./refusals.ts";
import { append, lineOf, speech } from "./telling.ts";
import { counted } from "./text.ts";
import { VERB_WORDS } from "./verbs/index.ts";
import type { DeedWords } from "./verbs/verb.ts";

/** Someone seen or heard this lately is not remarked on again, next door or following. */
const QUIET_TURNS = 8;

export interface TurnTelling {
  /** The player's room before the turn. */
  readonly from: Id;
  readonly wasDark?: boolean;
  /** How any beams crossed that room. */
  readonly beams?: readonly string[];
  /** The command was typed, so "Taken." says enough. */
  readonly terse?: boolean;
  /** The verb by which the player used something. */
  readonly verb?: string;
  /** What to begin with, where some events have been summed up. */
  readonly news?: string;
}

/** Puts events into words. Nothing that it remembers affects play. */
export class Narrator {
  /** Whether a return to a room gets the long description. */
  verbose = false;
  private readonly sights = new WeakMap<GameEvent, Paragraph[]>();
  private readonly lastNoticed = new Map<Id, number>();
  private beamsOnArrival?: readonly string[];
  private hasWalked = false;
  private lastParty = { party: "", turn: 0 };

  constructor(
    private readonly state: State,
    /** What a guide says when it gives directions. */
    private readonly guidance: () => string,
  ) {}

  /** Sees each room as the player comes into it, and each thing as it is examined, before any script has stirred. */
  readonly witness = (event: GameEvent): void => {
    if (event.type === "switched" || event.type === "moved") this.hasWalked = event.type === "moved";
    if (event.type === "examined") this.sights.set(event, describeEntity(this.state, event.target));
    if (event.type !== "arrived") return;
    this.sights.set(event, this.describeArrival(event));
    this.beamsOnArrival = describeBeams(this.state);
  };

  look(): Paragraph[] {
    const heard = neighboursOf(this.state).map(({ sentence }) => sentence);
    return [
      ...describeRoom(this.state, { full: true }),
      ...sentences("notice", [...heard, ...tellPatrols(this.state)]),
    ];
  }

  /** After a jump in time, it remembers only who is in sight or earshot now. */
  forget(): void {
    this.lastNoticed.clear();
    this.lastParty = { party: "", turn: 0 };
    this.noticeNeighbours([]);
  }

  placeName(): string {
    const { state } = this;
    return isDark(state, state.room.id) ? "Darkness" : state.room.name;
  }

  /** Tells of one turn, once it is over. */
  narrate(events: readonly GameEvent[], telling: TurnTelling): Paragraph[] {
    const { state } = this;
    const told = sentences("notice", [telling.news]);
    let here = telling.from;
    const inOrder = this.withApproachFirst(events);
    this.settleExits(events);
    for (const [index, event] of inOrder.entries()) {
      if (event.type === "moved" && event.actor === state.player.id) here = event.to;
      if (event.type === "arrived") here = event.room;
      const paragraphs =
        "implied" in event
          ? this.tellDeed(event, [inOrder[index - 1], inOrder[index + 1]], here, telling)
          : event.type === "swung"
            ? this.tellSwings(inOrder, index, here)
            : this.tellEvent(event, here);
      for (const next of paragraphs) append(told, next);
    }
    const isRefused = events.some(({ type }) => type === "refused" || type === "runaway");
    if (isRefused || state.ending) return told;
    const hasArrived = events.some(({ type }) => type === "arrived");
    const lightChanged = !hasArrived && (telling.wasDark ?? false) !== isDark(state, state.room.id);
    if (lightChanged) told.push(...describeRoom(state, { full: true }));
    else
      for (const one of this.noticeBeams(hasArrived ? this.beamsOnArrival : telling.beams)) append(told, one);
    if (told.length === 0) told.push(paragraph("reply", "Nothing seems to come of it."));
    return [...told, ...this.noticeNeighbours(events)];
  }

  /** Doors may be driven by the player's coming in, and the exits are listed as they then stand. */
  private settleExits(events: readonly GameEvent[]): void {
    const index = events.findLastIndex(({ type }) => type === "arrived");
    const seen = events[index] && this.sights.get(events[index]);
    const isDriven = (event: GameEvent): boolean =>
      event.type === "swung" && this.state.world.doorOf({ door: event.target })?.drive !== undefined;
    if (seen && events.slice(index).some(isDriven))
      seen.splice(-1, 1, ...sentences("listing", [listExits(this.state)]));
  }

  /** Doors that are driven together are told of together, with the first of them. */
  private tellSwings(events: readonly GameEvent[], index: number, here: Id): Paragraph[] {
    if (events[index - 1]?.type === "swung") return [];
    const end = events.findIndex(({ type }, at) => at > index && type !== "swung");
    const swings = events.slice(index, end < 0 ? undefined : end).filter((one) => one.type === "swung");
    return sentences("notice", [
      ...tellDriven(this.state, swings, here),
      ...swings.map((one) => tellRevealed(this.state, one)),
    ]);
  }

  /** What is worth knowing of one step of a long walk. Directions would be no use by the end of it. */
  tellInPassing(events: readonly GameEvent[]): Paragraph[] {
    const { id: here } = this.state.room;
    return events.flatMap((event) => {
      if (event.type === "gave") return this.tellDeed(event, [], here, { from: here });
      const isHeard = (event.type === "said" || event.type === "told") && event.way === undefined;
      return isHeard || event.type === "awarded" ? this.tellEvent(event, here) : [];
    });
  }

  /**
   * A thing that is heard from afar, in the room that the player has just come into, is answering their leaving the
   * last one. So it is heard on the way in, and is then seen as it has become.
   */
  private withApproachFirst(events: readonly GameEvent[]): readonly GameEvent[] {
    const { state } = this;
    const index = events.findLastIndex(({ type }) => type === "arrived");
    const arrival = events[index];
    if (arrival?.type !== "arrived") return events;
    const isAhead = (event: GameEvent): boolean =>
      event.type === "told" &&
      event.room === null &&
      state.world.entity(event.source) instanceof Thing &&
      state.place.get(event.source) === arrival.room;
    const later = events.slice(index);
    if (!later.some(isAhead)) return events;
    const isProse = ({ kind }: Paragraph): boolean => kind === "title" || kind === "description";
    const prose = describeRoom(state, { full: arrival.first || this.verbose }).filter(isProse);
    const listings = this.sights.get(arrival)?.filter((one) => !isProse(one));
    if (listings) this.sights.set(arrival, [...prose, ...listings]);
    return [...events.slice(0, index), ...later.filter(isAhead), ...later.filter((event) => !isAhead(event))];
  }

  private describeArrival({ first, passing }: EventOf<"arrived">): Paragraph[] {
    const { state } = this;
    const { id, spec } = state.room;
    if (passing) return sentences("description", [choose(state, spec.description, id)]);
    const full = first || this.verbose;
    if (!this.hasWalked) return describeRoom(state, { full });
    const followers = followersOf(state);
    const party = followers.map(({ id }) => id).join();
    const { lastParty } = this;
    // Among gates, it matters at every step where the other adventurer is.
    const hasPartner = followers.some((one) => one instanceof Adventurer);
    const isNews =
      (hasPartner && isAmongGates(state)) ||
      party !== lastParty.party ||
      Math.abs(state.turn - lastParty.turn) > QUIET_TURNS;
    if (isNews) this.lastParty = { party, turn: state.turn };
    return describeRoom(state, { full, followers: isNews ? "arriving" : "unmentioned" });
  }

  private tellDeed(
    deed: Deed,
    [previous, next]: readonly (GameEvent | undefined)[],
    here: Id,
    { terse = false, verb }: TurnTelling,
  ): Paragraph[] {
    const { state } = this;
    if (deed.room !== here) return [];
    const isOwn = deed.actor === state.player.id;
    if (isOwn && deed.type === "examined") return this.sights.get(deed) ?? [];
    // A script that goes on "You…" tells of the deed in its own words.
    const isRetold = isOwn && next?.type === "told" && lineOf(state, next).startsWith("You ");
    const { tell, isAlwaysTold } = VERB_WORDS[deed.verb] as DeedWords<Verb>;
    if (isRetold && !isAlwaysTold) return [];
    const sentence = tell(deed.type === "used" && isOwn && verb ? { ...deed, word: verb } : deed, {
      state,
      who: subject(state, deed.actor),
      the: (id) => the(state, id),
      isOwn,
      isAnswer: isOwn && terse && !deed.implied,
      previous,
    });
    return sentences(isOwn ? "reply" : "notice", [sentence]);
  }

  private tellEvent(event: Exclude<GameEvent, Deed>, here: Id): Paragraph[] {
    const { state } = this;
    switch (event.type) {
      case "refused":
        return [paragraph("refusal", explainRefusal(state, event))];
      case "arrived":
        return [
          ...(this.sights.get(event) ?? this.describeArrival(event)),
          ...sentences("notice", [event.relit && RELIT]),
        ];
      case "moved":
        return sentences("notice", [tellMove(state, event, here)]);
      case "said":
        return event.room === here || event.room === null
          ? [speech(state, event.source, lineOf(state, event))]
          : [];
      case "told":
        return event.room === here || event.room === null ? sentences("notice", [lineOf(state, event)]) : [];
      case "guided":
        return event.room === here ? [speech(state, event.source, this.guidance())] : [];
      case "switched":
        return sentences("reply", [`You are now ${state.player.definiteName}.`, tellLeft(state, event.from)]);
      case "joined":
        return [paragraph("notice", `${subject(state, event.actor).does("have")} joined you. ${SWITCH_TIP}`)];
      case "awarded":
        return [
          paragraph(
            "award",
            `${counted(event.points, "point")} for ${state.world.award(event.award)?.title}.`,
          ),
        ];
      case "ended":
        return sentences("description", [choose(state, state.world.ending(event.ending)?.text)]);
      case "runaway":
        return [paragraph("refusal", explainRunaway(event.source))];
      // The script that did it tells of it in its own words.
      case "swung":
      case "placed":
      // Found out on coming back.
      case "doused":
        return [];
    }
  }

  /** Says so if the beam crosses the player's room otherwise than it was last seen to. */
  private noticeBeams(seen: readonly string[] = []): Paragraph[] {
    const now = describeBeams(this.state);
    if (seen.join() === now.join()) return [];
    return sentences("notice", now.length > 0 ? now : ["The beam is gone from this room."]);
  }

  private noticeNeighbours(events: readonly GameEvent[]): Paragraph[] {
    const { state, lastNoticed } = this;
    const { id: here } = state.room;
    for (const { id } of state.actorsIn(here)) lastNoticed.set(id, state.turn);
    for (const event of events) {
      if (event.type === "moved" && event.from === here) lastNoticed.set(event.actor, state.turn);
    }
    const news: string[] = [];
    for (const { actor, sentence } of neighboursOf(state)) {
      const last = lastNoticed.get(actor);
      if (last === undefined || Math.abs(state.turn - last) > QUIET_TURNS) news.push(sentence);
      lastNoticed.set(actor, state.turn);
    }
    return sentences("notice", [...news, ...tellPatrols(state)]);
  }
}

const RELIT = "Somebody has put out the lamps here. You light them again.";
const SWITCH_TIP = 'You can "switch" between you, and give orders such as "follow me" and "stay".';

function explainRunaway(source: Id): string {
  const loop = `more than ${MAX_STEPS_PER_COMMAND} steps, round and round through "${source}"`;
  return `That sets off a loop in this world: ${loop}. The move has been taken back.`;
}
