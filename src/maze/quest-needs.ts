import { COMPASS } from "../world/direction.ts";
import { PROP_SPOTS } from "../world/kit.ts";
import { SIDES } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { Strand } from "./strand.ts";

/** In a vast wing, no more rooms than this are put in order of their distance from its entrance. */
const ROOMS_RANKED = 200;
/** With its wing's furniture, a room that has more than this cannot spare a wall for a window. */
const MOST_PROPS = 3;

interface RoomNeeds {
  /** How many stand or hang along its walls. */
  props: number;
  usesMiddle?: boolean;
  isLandmark?: boolean;
  isBare?: boolean;
  /** A cask rolls through the wall that it lies against. */
  hasCask?: boolean;
  /** The sides that have a threshold or a fold, as bits. */
  mouths: number;
  readonly words: (string | undefined)[];
}

const NOTHING: Readonly<RoomNeeds> = { props: 0, mouths: 0, words: [] };

/** What the quest asks of its rooms' architecture. */
export class QuestNeeds {
  /** The connections that have a window onto a goal. */
  readonly viewpoints = new Set<number>();
  private readonly rooms = new Map<number, RoomNeeds>();
  private readonly tidalWings = new Set<number | undefined>();

  constructor(
    private readonly layout: Layout,
    { fixtures, items, rooms }: Required<Strand>,
  ) {
    const { grid, wings } = layout;
    const needsIn = (id = ""): RoomNeeds => {
      const room = grid.roomOf(id);
      const needs = this.rooms.get(room) ?? { ...NOTHING, words: [] };
      this.rooms.set(room, needs);
      return needs;
    };
    for (const { start = "", visits = [], look } of fixtures) {
      if (!look) continue;
      const spot = PROP_SPOTS[look.model];
      if (look.model === "sluice") this.tidalWings.add(wings.wingOf[grid.roomOf(start)]);
      for (const needs of [...new Set([start, ...visits])].map(needsIn)) {
        needs.props += Number(spot === "standing" || spot === "hung");
        needs.usesMiddle ||= spot === "flat" || spot === "overhead";
        needs.hasCask ||= look.model === "rolling-cask";
      }
    }
    for (const { room, title, opening, landmark, bare, passages = [] } of rooms) {
      const needs = needsIn(room);
      needs.isLandmark ||= landmark;
      needs.isBare ||= bare;
      needs.words.push(title, opening);
      for (const { side, word } of passages)
        needs.mouths |= 1 << COMPASS.findIndex((one) => one === (side ?? word));
    }
    const goals = [
      ...rooms
        .filter(({ landmark, passages }) => landmark || passages?.some(({ mouth }) => mouth === "daylight"))
        .map(({ room }) => room),
      ...items.filter(({ tags }) => tags?.includes("quest")).map(({ start }) => start),
      ...fixtures.filter(({ verbs, look }) => verbs && look?.marks).map(({ start }) => start),
    ];
    this.showGoals(goals.map((id = "") => grid.roomOf(id)).filter((room) => room >= 0));
  }

  of(room: number): Readonly<RoomNeeds> {
    return this.rooms.get(room) ?? NOTHING;
  }

  hasTide(room: number): boolean {
    return this.tidalWings.has(this.layout.wings.wingOf[room]);
  }

  isBlank(room: number, side: number): boolean {
    return !this.layout.grid.isOpen(room, side) && !(this.of(room).mouths & (1 << side));
  }

  /** Whether a wall that is blank on both faces stands between this room and another. */
  isPartition(room: number, side: number): boolean {
    const { grid } = this.layout;
    return (
      !grid.isBorder(room, side) &&
      this.isBlank(room, side) &&
      this.isBlank(grid.beside(room, side), side ^ 2)
    );
  }

  hasViewpoint(room: number): boolean {
    return SIDES.some((side) => this.viewpoints.has(this.layout.grid.connection(room, side)));
  }

  /** Rooms in about the order in which a player comes to them. */
  private ranks(): Map<number, number> {
    const { grid, wings, start } = this.layout;
    const ranks = new Map<number, number>();
    for (const entrance of [start, ...wings.gates.map(({ far }) => far)]) {
      const reached = new Set([entrance]);
      for (const room of reached) {
        ranks.set(room, ranks.size);
        for (const next of grid.neighbours(room))
          if (wings.wingOf[next] === wings.wingOf[room] && reached.size < ROOMS_RANKED) reached.add(next);
      }
    }
    return ranks;
  }

  /** Gives each goal a window, from whichever room beside it is come to first, if that is before the goal itself. */
  private showGoals(goals: readonly number[]): void {
    const { grid, wings } = this.layout;
    const ranks = this.ranks();
    const rankOf = (room: number): number => ranks.get(room) ?? Infinity;
    // However near a landmark lies, the way to it is the last thing found in its wing.
    const isSooner = (room: number, goal: number): boolean =>
      rankOf(room) < rankOf(goal) ||
      (this.of(goal).isLandmark === true && wings.wingOf[room] === wings.wingOf[goal]);
    const hasWallToSpare = (room: number): boolean => {
      const { props, hasCask } = this.of(room);
      return grid.stairs[room] === 0 && props <= MOST_PROPS && !hasCask;
    };
    for (const goal of new Set(goals.filter(hasWallToSpare))) {
      const [viewer] = SIDES.filter((side) => this.isPartition(goal, side))
        .map((side) => grid.beside(goal, side))
        .filter((room) => hasWallToSpare(room) && isSooner(room, goal))
        .sort((one, other) => rankOf(one) - rankOf(other));
      if (viewer !== undefined) this.viewpoints.add(grid.connection(goal, grid.sideToward(goal, viewer)));
    }
  }
}
