import type { WingScene } from "../../../world/kit.ts";
import { SIDES } from "../../grid.ts";
import { blanksOf, STAIRS } from "../plot.ts";
import type { Draft } from "./draft.ts";
import { doorwaysAfter, type PuzzleWay } from "./puzzle.ts";

/** Adds a rule's mechanisms to a draft: about `size` of them. */
export type Proposer = (draft: Draft, size: number) => void;

/** The levels of the tide at which each kind of crossing can be made, as bits from low water to high. */
const CROSSINGS = [0b001, 0b011, 0b110, 0b100];
/** The doorways of a turning room: an elbow, most often, or a straight way through, or a T. */
const DRUM_SHAPES = [0b0011, 0b0011, 0b0101, 0b0111];
const MOST_DIALS = 4;
const MOST_DRUMS = 3;
const MOST_GROUPS = 3;

function times(count: number, act: (index: number) => void): void {
  for (let index = 0; index < count; index++) act(index);
}

/** Each dial has a hedge that opens by the sun and one that opens by the moon, and some have more. */
const hedges: Proposer = (draft, size) => {
  const dials = Math.min(size, MOST_DIALS);
  times(dials, () => {
    const setting = draft.setting("dial", 2);
    draft.controls.push({ place: draft.room(), setting });
    for (const values of [0b10, 0b01]) draft.gate({ kind: "set", setting, values });
  });
  times(size - 1, () => draft.gate({ kind: "set", setting: draft.below(dials), values: 1 + draft.below(2) }));
};

/** Each sluice brings the water to one level. */
const tide: Proposer = (draft, size) => {
  const setting = draft.setting("tide", 3);
  const levels = [2, 0, 1];
  times(size + 1, (index) => {
    draft.controls.push({ place: draft.room(), setting, to: levels[index] ?? draft.below(3) });
  });
  times(2 * size + 1, () => {
    draft.gate({ kind: "set", setting, values: draft.choose(CROSSINGS) ?? 0 });
  });
};

/** A turning room opens toward every room beside it, and has no crank inside. Shutters stop any way round it. */
const turningRooms: Proposer = (draft, size) => {
  const { plot } = draft;
  const drums = Math.min(size, MOST_DRUMS);
  const cranks = Array.from({ length: size }, () => draft.room());
  times(drums, () => {
    const at = (place: number, ways: readonly PuzzleWay[]) =>
      ways.filter(({ from, to }) => from === place || to === place);
    const place = draft.room(
      (one) =>
        !plot.outlets.has(one) &&
        !plot.doorsteps.has(one) &&
        at(one, draft.ways).every((way) => draft.canBeGated(way)),
    );
    const setting = draft.setting("drum", 4);
    const doorways = doorwaysAfter({ doorways: draft.choose(DRUM_SHAPES) ?? 0 }, draft.below(4));
    draft.drums.push({ place, setting, doorways });
    const isDrum = (one: number): boolean => one !== place && draft.drums.some((drum) => drum.place === one);
    const breaches = at(place, draft.breaches()).filter(({ from, to }) => !isDrum(from) && !isDrum(to));
    for (const way of [...at(place, draft.ways), ...breaches]) {
      const side = way.from === place ? way.side : way.backSide;
      const facing = SIDES.filter((quarters) => (doorwaysAfter({ doorways }, quarters) >> side) & 1);
      draft.hang(way, {
        kind: "set",
        setting,
        values: facing.reduce<number>((bits, one) => bits | (1 << one), 0),
      });
    }
  });
  for (const [index, place] of cranks.entries())
    draft.controls.push({ place, setting: index < drums ? index : draft.below(drums) });
  times(drums, () => draft.perhaps({ kind: "sealed" }));
};

/** A fold has one end that stays put, and a bookend moves the other. Bookcases part the wing, so that it is needed. */
const folds: Proposer = (draft, size) => {
  const { plot } = draft;
  const blanks = blanksOf(plot);
  const used = new Set<number>();
  const bookends = Math.min(size, MOST_DIALS);
  times(size + 3, () => draft.gate({ kind: "sealed" }));
  times(bookends, () => {
    const setting = draft.setting("bookend", 2);
    draft.controls.push({ place: draft.room(), setting });
    const wall = (fits: (place: number) => boolean) => {
      const blank = draft.choose(blanks, ({ place }) => !used.has(place) && fits(place));
      used.add(blank?.place ?? 0);
      return blank ?? { place: 0, side: 0 };
    };
    const root = wall(() => true);
    const isFar = (place: number): boolean =>
      !plot.links.some(
        ({ from, to }) => from + to === place + root.place && (from === place || to === place),
      );
    for (const values of [0b01, 0b10]) {
      const end = wall(isFar);
      const gate = { kind: "set", setting, values } as const;
      draft.ways.push({
        from: root.place,
        to: end.place,
        side: root.side,
        backSide: end.side,
        gate,
        isFold: true,
      });
    }
  });
};

/** Plates and their gates come in groups. A cask rolls between two rooms that lie side by side. */
const plates: Proposer = (draft, size) => {
  const { plot } = draft;
  const groups = Math.min(size, MOST_GROUPS);
  times(size, (index) => {
    const group = index < groups ? index : draft.below(groups);
    draft.plates.push({ place: draft.room((place) => place !== 0), group });
  });
  times(groups + size, (index) => {
    draft.gate({ kind: "weighted", group: index < groups ? index : draft.below(groups) });
  });
  if (size < 2) return;
  const hasPlate = (place: number): boolean => draft.plates.some((plate) => plate.place === place);
  const gutter = draft.choose(
    [...plot.links, ...plot.walls].filter(({ side }) => side !== STAIRS),
    ({ from, to }) =>
      (hasPlate(from) || hasPlate(to)) && [from, to].every((end) => hasPlate(end) || draft.isFree(end)),
  );
  const ends = gutter ? [gutter.from, gutter.to] : [];
  const setting = draft.setting("cask", 2);
  for (const [from, place] of (draft.below(2) ? ends : ends.reverse()).entries()) {
    draft.take(place);
    draft.controls.push({ place, setting, from, to: 1 - from });
  }
};

export const PROPOSALS: Readonly<Record<WingScene, Proposer>> = {
  garden: hedges,
  crystal: tide,
  clockwork: turningRooms,
  library: folds,
  cellar: plates,
};
