import { COMPASS, type Compass, STEP } from "../../world/direction.ts";
import type { Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { floorHeading } from "./panels.ts";
import type { AnswerLeg } from "./pencil-answer.ts";
import type { Gap, PencilPuzzle } from "./pencil-puzzle.ts";
import { arrowMark, gateMark, jumpMark, keyMark, starMark, startMark } from "./puzzle-marks.ts";
import { label, mm, moved, PRINT, placed, type SheetPoint, tintAt, xy } from "./sheet.ts";

/** A mark's radius. */
const MARK_SHARE = 0.19;
const LARGEST_MARK = 4;
const SMALLEST_MARK = 1.6;
/** Legs that share a square keep apart in these lanes, in squares from its middle. */
const LANES = [0, 0.13, -0.13, 0.25, -0.25];
const LEG_COLOURS = [PRINT.answer, "#1c62b8", "#1d8043", "#9637ad", "#d97a00"];

function toward(side: Compass): SheetPoint {
  return { x: STEP[side].x, y: STEP[side].z };
}

function degreesOf(side: Compass): number {
  return (COMPASS.indexOf(side) - 1) * 90;
}

/** Draws a puzzle with squares of one size, and each floor's top left corner at its own place. */
export class PuzzleBoard {
  private readonly radius: number;

  constructor(
    private readonly puzzle: PencilPuzzle,
    private readonly letters: ReadonlyMap<Id, string>,
    private readonly square: number,
    private readonly corners: readonly SheetPoint[],
  ) {
    this.radius = Math.min(LARGEST_MARK, Math.max(SMALLEST_MARK, square * MARK_SHARE));
  }

  private middleOf(room: Id): SheetPoint {
    const { x = 0, z = 0, floor = 0 } = this.puzzle.world.room(room).spec.cell ?? {};
    return moved(this.corners[floor] ?? { x: 0, y: 0 }, { x: x + 0.5, y: z + 0.5 }, this.square);
  }

  private get arch(): SheetPoint {
    const { room, side } = this.puzzle.finish;
    return moved(this.middleOf(room), toward(side), this.square / 2);
  }

  private sideOf(room: Id, side: Compass): string {
    const [out, half] = [toward(side), this.square / 2];
    const [middle, along] = [
      moved(this.middleOf(room), out, half),
      { x: Math.abs(out.y), y: Math.abs(out.x) },
    ];
    return `M${xy(moved(middle, along, -half))}L${xy(moved(middle, along, half))}`;
  }

  floors(regions: readonly (string | undefined)[]): string[] {
    const { square, corners, puzzle } = this;
    const squareOf = ({ id }: Room): string =>
      `M${xy(moved(this.middleOf(id), { x: -0.5, y: -0.5 }, square))}h${mm(square)}v${mm(square)}h${mm(-square)}z`;
    return [
      ...(corners.length > 1 ? corners.map((corner, floor) => floorHeading(floor, corner)) : []),
      ...regions.map((region, index) => {
        const squares = puzzle.rooms.filter(({ spec }) => spec.region === region).map(squareOf);
        return `<path fill="${tintAt(index)}" stroke="${PRINT.paper}" stroke-width="0.2" d="${squares.join("")}"/>`;
      }),
    ];
  }

  walls(): string[] {
    const { rooms, gaps, finish } = this.puzzle;
    const [walls, gates] = [new Set<string>(), new Set<string>()];
    for (const { id } of rooms) {
      for (const side of COMPASS) {
        const gap = gaps.get(id)?.find((one) => one.side === side);
        if (gap?.gate) gates.add(this.sideOf(id, side));
        else if (!gap && !(id === finish.room && side === finish.side)) walls.add(this.sideOf(id, side));
      }
    }
    const width = Math.min(1.3, Math.max(0.45, this.square * 0.06));
    const pen = `fill="none" stroke="${PRINT.ink}" stroke-linecap="round"`;
    return [
      `<path ${pen} stroke-width="${mm(width / 2)}" stroke-dasharray="0 ${mm(width * 1.2)}" d="${[...gates].join("")}"/>`,
      `<path class="walls" ${pen} stroke-width="${mm(width)}" d="${[...walls].join("")}"/>`,
    ];
  }

  private gapMark(room: Id, { side, gate, oneWay }: Gap): string[] {
    const spot = moved(this.middleOf(room), toward(side), this.square / 2);
    const key = gate && (side === "east" || side === "south") && this.puzzle.keys.get(gate);
    if (key) return [placed(spot, gateMark(this.letters.get(key) ?? "", this.radius), "gate")];
    return oneWay === "out" ? [placed(spot, arrowMark(degreesOf(side), this.radius), "one-way")] : [];
  }

  /** Several in one square stand round its middle, and are smaller if they must be. */
  private marksIn(room: Id): string[] {
    const { world, jumps, stars } = this.puzzle;
    const letter = this.letters.get(room);
    const marks: [name: string, draw: (radius: number) => string][] = [];
    if (room === world.start) marks.push(["start", startMark]);
    if (stars.includes(room)) marks.push(["star", starMark]);
    if (letter) marks.push(["key", (radius) => keyMark(letter, radius)]);
    for (const [index, jump] of jumps.entries()) {
      const end = jump.find((one) => one.room === room);
      if (end) marks.push(["jump", (radius) => jumpMark(String(index + 1), end.word, radius)]);
    }
    const radius =
      marks.length > 1
        ? Math.min(this.radius, this.square * (marks.length > 2 ? 0.13 : 0.15) + 0.3)
        : this.radius;
    return marks.map(([name, draw], index) => {
      const angle = (2 * Math.PI * index) / marks.length;
      const spread = marks.length > 1 ? radius * (0.3 + 0.3 * marks.length) : 0;
      return placed(
        moved(this.middleOf(room), { x: Math.sin(angle), y: -Math.cos(angle) }, spread),
        draw(radius),
        name,
      );
    });
  }

  marks(): string[] {
    const { rooms, gaps, finish } = this.puzzle;
    const out = toward(finish.side);
    const { arch } = this;
    const name = `<g transform="rotate(${out.x * 90})">${label("Finish", { x: 0, y: 0 }, 3.4, 'text-anchor="middle" font-weight="bold"')}</g>`;
    return [
      ...rooms.flatMap(({ id }) => [
        ...this.marksIn(id),
        ...(gaps.get(id) ?? []).flatMap((gap) => this.gapMark(id, gap)),
      ]),
      placed(arch, arrowMark(degreesOf(finish.side), this.radius * 0.8, PRINT.lamp), "finish"),
      placed(moved(arch, out, this.radius * 0.8 + 2.2), name),
    ];
  }

  /** The line is lifted at a jump. */
  answer(legs: readonly AnswerLeg[]): string[] {
    const { gaps } = this.puzzle;
    const width = Math.min(0.9, 0.25 + this.square * 0.03);
    const lanes: number[] = [];
    let last: SheetPoint | undefined;
    return legs.map((leg, index) => {
      const crossed = (lane: number): number =>
        legs.flatMap((other, at) => (lanes[at] === lane ? other : [])).filter((room) => leg.includes(room))
          .length;
      const [lane = 0] = [...LANES.keys()].sort((one, other) => crossed(one) - crossed(other));
      lanes.push(lane);
      const spots = leg.map((room) =>
        moved(this.middleOf(room), { x: 1, y: 1 }, (LANES[lane] ?? 0) * this.square),
      );
      const isStep = (at: number): boolean =>
        gaps.get(leg[at - 1] ?? "")?.some(({ to }) => to === leg[at]) ?? false;
      const strokes = spots.map((spot, at) => `${isStep(at) || (at === 0 && last) ? "L" : "M"}${xy(spot)}`);
      const lead = last ? `M${xy(last)}` : "";
      last = spots.at(-1);
      if (index === legs.length - 1) strokes.push(`L${xy(this.arch)}`);
      const colour = LEG_COLOURS[lane] ?? PRINT.answer;
      const heads = spots.flatMap((spot, at) => {
        const before = spots[at - 1];
        if (!before || !isStep(at) || at % 2 === 0) return [];
        const degrees = Math.round((Math.atan2(spot.y - before.y, spot.x - before.x) * 180) / Math.PI);
        const head = `<path transform="rotate(${degrees}) scale(${mm(width * 1.6)})" fill="${colour}" d="M1 0L-1-1V1z"/>`;
        return [placed(moved(before, { x: spot.x - before.x, y: spot.y - before.y }, 0.72), head)];
      });
      const pen = `fill="none" stroke="${colour}" stroke-width="${mm(width)}" stroke-linejoin="round" stroke-linecap="round"`;
      return `<path class="answer" ${pen} d="${lead}${strokes.join("")}"/>${heads.join("")}`;
    });
  }
}
