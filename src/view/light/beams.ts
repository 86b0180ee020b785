import { wrapAngle, yawOf } from "../../plan/measures.ts";
import type { BeamSpan } from "../../rules/beam.ts";
import { beamsIn } from "../../rules/mechanisms.ts";
import { passageFor } from "../../rules/passages.ts";
import type { State } from "../../rules/state.ts";
import { turned } from "../../world/direction.ts";
import type { Entity } from "../../world/entity.ts";
import type { Id } from "../../world/script.ts";
import { Fixture } from "../../world/thing.ts";
import { ramp } from "../blending.ts";
import { Easing } from "../scenery/easing.ts";

/** A mirror takes this long to turn, and its beam with it. */
export const SWING_SECONDS = 0.8;
/** The great lantern's light goes slowly enough to be watched. */
const ROOMS_PER_SECOND = { usual: 6, great: 1.6 } as const;
const DAWN_SECONDS = 1.6;
const DAYBREAK_SECONDS = 4;

/** A beam's way across one room, as it is seen in this frame. */
export interface Ray extends BeamSpan {
  /** It is the great lantern's. */
  readonly isGreat: boolean;
  /** How far across the light has got, from 0 to 1. It is in the middle at a half. */
  readonly reach: number;
  /** In radians, how far it has still to swing before it leaves by its side. */
  readonly astray: number;
}

interface Beam {
  readonly spans: readonly BeamSpan[];
  readonly isGreat: boolean;
  /** How many of the spans the light has crossed. */
  front: number;
  /** The light goes no further than the span where it is swinging, until it has settled there. */
  swing?: { readonly span: number; readonly radians: number; share: number };
}

function isGreatLantern(beacon: Entity | undefined): boolean {
  return beacon instanceof Fixture && beacon.spec.look?.model === "raised-lantern";
}

/** How far back a beam has to be turned to leave a room as it used to, by way of straight on. */
function radiansBack(old: BeamSpan, { enters, leaves }: BeamSpan): number {
  const straight = yawOf(enters ? turned(enters, 2) : leaves);
  return wrapAngle(yawOf(old.leaves) - straight) - wrapAngle(yawOf(leaves) - straight);
}

/** The beams as they are seen: they swing when a mirror turns, run on from there, and may bring the dawn. */
export class Beams {
  private beams = new Map<Id, Beam>();
  private readonly dawn = new Map<Id, number>();
  private readonly arches = new Easing();
  /** Of the state that was last traced. Without one, the next frame jumps to the state. */
  private hash: string | undefined;

  constructor(private readonly state: State) {}

  snap(): void {
    this.hash = undefined;
  }

  advance(eyeRoom: Id, seconds: number, still: boolean): void {
    const { state, dawn } = this;
    if (state.world.beacons.length === 0) return;
    const step = still || this.hash === undefined ? Infinity : seconds;
    if (this.hash !== state.hash) this.trace();
    this.arches.advance(step);
    const lit = new Set<Id>();
    for (const beam of this.beams.values()) {
      // A new beam waits for the eye, which may be on its way there.
      if (beam.front > 0.5 || eyeRoom === state.room.id || step === Infinity) move(beam, step);
      if (beam.isGreat) for (const { room } of beam.spans.slice(0, Math.round(beam.front))) lit.add(room);
    }
    for (const room of new Set([...lit, ...dawn.keys()])) {
      const share = (dawn.get(room) ?? 0) + (lit.has(room) ? step : -step) / DAWN_SECONDS;
      if (share > 0) dawn.set(room, Math.min(1, share));
      else dawn.delete(room);
    }
  }

  private trace(): void {
    const { state } = this;
    const all = beamsIn(state);
    const traced = [...new Set(all.map(({ beacon }) => beacon))].map((id): [Id, Beam] => {
      const spans = all.filter(({ beacon }) => beacon === id);
      const isGreat = isGreatLantern(state.world.entity(id));
      return [id, { ...carriedOver(this.beams.get(id), spans), spans, isGreat }];
    });
    this.beams = new Map(traced);
    this.hash = state.hash;
  }

  raysIn(room: Id): Ray[] {
    return [...this.beams.values()].flatMap(({ spans, isGreat, front, swing }) =>
      spans.flatMap((span, index): Ray[] => {
        if (span.room !== room || front <= index) return [];
        const astray = swing?.span === index ? swing.radians * ramp(1, 0, swing.share) : 0;
        return [{ ...span, isGreat, reach: Math.min(1, front - index), astray }];
      }),
    );
  }

  /** How far the morning has come in a room, from 0 to 1. */
  dawnIn(room: Id): number {
    return ramp(0, 1, this.dawn.get(room) ?? 0);
  }

  /** From 0 to 1. Where the great lantern has to fetch the morning, it stays dark beyond a way out until that opens. */
  daylightBeyond(room: Id, word: string): number {
    const { state, arches } = this;
    if (!state.world.beacons.some(isGreatLantern)) return 1;
    const isOpen = passageFor(state, state.player.id, state.world.room(room), word) !== undefined;
    const isOnItsWay =
      arches.last(room) === 0 &&
      [...this.beams.values()].some(({ front, spans, swing }) => swing || front < spans.length);
    return ramp(0, 1, arches.toward(room, +(isOpen && !isOnItsWay), DAYBREAK_SECONDS));
  }
}

/** What is kept of a beam's progress when its way changes. */
function carriedOver(old: Beam | undefined, spans: readonly BeamSpan[]): Pick<Beam, "front" | "swing"> {
  if (!old) return { front: 0.5 };
  const parting = spans.findIndex(
    ({ room, leaves }, index) => room !== old.spans[index]?.room || leaves !== old.spans[index]?.leaves,
  );
  const shared = parting < 0 ? spans.length : parting;
  const [before, after] = [old.spans[shared], spans[shared]];
  if (before && after && before.room === after.room && old.front >= shared + 1)
    return { front: shared + 1, swing: { span: shared, radians: radiansBack(before, after), share: 0 } };
  const swing = old.swing && old.swing.span < shared ? old.swing : undefined;
  return { front: Math.min(old.front, shared), swing };
}

function move(beam: Beam, seconds: number): void {
  if (beam.swing) beam.swing.share += seconds / SWING_SECONDS;
  if (beam.swing && beam.swing.share < 1) return;
  beam.swing = undefined;
  const speed = ROOMS_PER_SECOND[beam.isGreat ? "great" : "usual"];
  beam.front = Math.min(beam.spans.length, beam.front + speed * seconds);
}
