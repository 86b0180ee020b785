import { Vector3 } from "three";
import {
  DOORWAY_HALF_WIDTH,
  type FlatPoint,
  flatDistance,
  offset,
  type Point,
  yawToward,
} from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import type { Interior } from "../../../plan/room-plan.ts";
import { gapFrom } from "../../../plan/terraces.ts";
import type { CaveFeature } from "../../../world/interiors.ts";
import type { PropModel } from "../../../world/kit.ts";
import type { IndoorPlan } from "../../../world/places.ts";
import { mix, ramp } from "../../blending.ts";
import { chance, swell } from "../../noise.ts";
import type { Work } from "../../work.ts";
import type { DraftWall } from "../draft-walls.ts";
import { type MeshBuilder, steps } from "../mesh-builder.ts";
import type { RoomDraft } from "../room-draft.ts";
import { type RockKind, wearAt } from "./rocks.ts";

/** How a plan's rock stands back from the floor that can be walked on. */
interface Section {
  /** The width of the bank at the foot of the walls. */
  readonly bank: number;
  readonly rough: number;
  /** Where the walls give way to the roof, as a share of the height. */
  readonly eaves: number;
  /** The higher it is, the further up the walls stand back before they lean in. */
  readonly belly: number;
}

const USUAL: Section = { bank: 1.3, rough: 1.15, eaves: 0.62, belly: 3 };
const SECTIONS: Partial<Record<IndoorPlan, Section>> = {
  square: { ...USUAL, bank: 0.6, rough: 0.5, eaves: 0.8 },
  octagon: { ...USUAL, bank: 0.7, rough: 0.5 },
  round: { ...USUAL, bank: 0.7, rough: 0.15, eaves: 0.55 },
  gallery: { ...USUAL, bank: 0.9, rough: 0.7, eaves: 0.8 },
  shaft: { ...USUAL, bank: 0.7, rough: 0.7, eaves: 0.95 },
  canyon: { ...USUAL, bank: 0.35, eaves: 0.9 },
  crawl: { bank: 2, rough: 0.4, eaves: 0.97, belly: 1.2 },
};
const COLUMN_METRES = 0.55;
/** A room that is longer round than this has a coarser mesh. */
const USUAL_GIRTH = 60;
const ARCH_COLUMNS = 6;
/** The row at which a doorway's arch springs. */
export const SPRING_ROW = 3;
const BANK_HEIGHT = 0.4;
/** The bank and the roughness grow with a cave, from one of this radius. */
const USUAL_RADIUS = 4.4;
/** These need a wall behind them, as do all that are hung. The rest stand as well before a bank. */
const BACKED: readonly PropModel[] = ["fireplace", "rolling-cask", "sluice", "vault", "workbench"];

/** One upright line of the cave's mesh. */
export interface RockColumn {
  readonly wall: DraftWall;
  /** Where it leaves the plan's outline. */
  readonly foot: Vector3;
  /** From the outline's first corner. */
  readonly along: number;
  /** The angle round a doorway's arch, from its left side, if it is at one. */
  readonly arch?: number;
  /** How far the floor falls away under it. */
  readonly drop: number;
  outward: FlatPoint;
  bank: number;
  /** Up the wall, from the back of the bank to the eaves. */
  readonly points: Vector3[];
}

/** The surface of a cave, which stands back from its plan, and the means to find points on it. */
export class Hollow {
  readonly builder: MeshBuilder;
  readonly columns: RockColumn[] = [];
  /** Round patches of the walls that are taken. */
  readonly claims: (Point & { readonly radius: number })[] = [];
  readonly girth: number;
  readonly eaves: number;
  /** Where one first stands, and the way that they look. */
  readonly eye: Point;
  readonly gaze: number;
  private readonly section: Section;
  private draws = 0;

  constructor(
    readonly draft: RoomDraft,
    readonly interior: Interior,
    readonly rock: RockKind,
  ) {
    const { plan, walls, height } = draft;
    this.builder = draft.builder;
    const section = (plan.form && SECTIONS[plan.form]) ?? USUAL;
    // Paint needs a smooth wall.
    const isSmooth = this.has("paintings") || this.has("shells");
    const size = Math.min(1.6, Math.max(0.85, draft.radius / USUAL_RADIUS + 0.2));
    const [rough, bank] = isSmooth ? [0.3, 0.4] : [section.rough * size, section.bank * size];
    this.section = { ...section, rough, bank };
    this.girth = walls.reduce((sum, { halfLength }) => sum + 2 * halfLength, 0);
    const sills = Math.max(...walls.map(({ y }) => y));
    this.eaves = Math.min(height - 0.05, Math.max(sills + 3.2, height * section.eaves));
    this.eye = draft.fromEntrance(0);
    const { focus = plan.centre } = interior;
    this.gaze = yawToward(this.eye, { x: focus.x - plan.centre.x, z: focus.z - plan.centre.z });
  }

  has(feature: CaveFeature): boolean {
    return this.interior.features.includes(feature);
  }

  /** The next of this room's own run of numbers, from one value to another. */
  luck(from = 0, to = 1): number {
    return mix(from, to, chance(this.interior.variant, this.draws++));
  }

  /** The sides of a doorway rise straight to `spring`, and then curve over by `rise`. */
  get arch(): { spring: number; rise: number } {
    const top = Math.min(2.85, this.eaves - 0.1);
    return { spring: top * 0.63, rise: top * 0.37 };
  }

  floorAt({ x, z }: FlatPoint): number {
    const { centre, floorAt } = this.draft.plan;
    return floorAt({ x: centre.x + x, z: centre.z + z }) - centre.y;
  }

  /** How far the floor falls away at a point, or within a margin of it. */
  dropAt(point: FlatPoint, margin = 0): number {
    const pit = this.draft.plan.terraces?.find((one) => one.run === 0 && gapFrom(one, point) < margin);
    return pit ? -pit.rise : 0;
  }

  /** Works out the surface, in small steps. */
  *shape(): Work {
    const spacing = COLUMN_METRES * Math.max(1, this.girth / USUAL_GIRTH);
    for (const wall of this.draft.walls) this.addColumns(wall, spacing);
    const rows = steps(0, 1, Math.max(0.55, this.eaves / 14) / (this.eaves - this.arch.spring)).slice(1);
    for (const [index, column] of this.columns.entries()) {
      if (index % 20 === 0) yield;
      this.raise(column, index, rows);
    }
  }

  private addColumns(wall: DraftWall, spacing: number): void {
    const { halfLength, doorway } = wall;
    const add = (x: number, arch?: number): void => {
      const place = offset(wall, 0, x);
      const foot = new Vector3(place.x, this.floorAt(offset(wall, -0.01, x)), place.z);
      const drop = this.dropAt(foot, 0.01);
      this.columns.push({
        wall,
        foot,
        along: wall.girth + x,
        arch,
        drop,
        outward: wall.outward,
        bank: 0,
        points: [],
      });
    };
    const [left, right] = doorway ? [-DOORWAY_HALF_WIDTH, DOORWAY_HALF_WIDTH] : [halfLength, halfLength];
    for (const x of steps(-halfLength, left, spacing).slice(0, -1)) add(x);
    if (!doorway) return;
    for (const angle of steps(0, Math.PI, Math.PI / ARCH_COLUMNS)) add(-Math.cos(angle) * right, angle);
    for (const x of steps(right, halfLength, spacing).slice(1, -1)) add(x);
  }

  private near(index: number, reach: number): RockColumn[] {
    const { length } = this.columns;
    return steps(-reach, reach, 1).map(
      (step) => this.columns[(index + step + length) % length] as RockColumn,
    );
  }

  /** From 0 where the rock must keep to the plan, at a doorway or behind a prop, to 1 where it need not. */
  private freedomAt(foot: Vector3): number {
    const { openWalls, plan } = this.draft;
    const backed = plan.props.filter(({ spot, model }) => spot === "hung" || BACKED.includes(model));
    return Math.min(
      1,
      ...openWalls.map((wall) => ramp(1.1, 2.6, flatDistance(wall, foot))),
      ...backed.map((prop) => ramp(0.85, 2, flatDistance(this.draft.local(prop), foot))),
    );
  }

  private raise(column: RockColumn, index: number, upper: readonly number[]): void {
    const { foot, arch } = column;
    const { bank, rough, belly } = this.section;
    const near = this.near(index, 2);
    const mean = (of: (one: RockColumn) => number): number =>
      near.reduce((sum, one) => sum + of(one), 0) / near.length;
    const facing = new Vector3(
      mean(({ wall }) => wall.outward.x),
      0,
      mean(({ wall }) => wall.outward.z),
    ).normalize();
    const outward = arch === undefined ? facing : column.wall.outward;
    const rounded = { x: mean((one) => one.foot.x), z: mean((one) => one.foot.z) };
    const beyond = (metres: number): FlatPoint => ({
      x: foot.x + outward.x * metres,
      z: foot.z + outward.z * metres,
    });
    // Between two passages the rock may be too thin to hollow.
    const thickness = ramp(0.9, 2.6, -insetOf(this.draft, beyond(3)));
    // At each end of a brink the wall meets the edge of the floor.
    const isAtBrink = near.some(({ drop }) => drop !== column.drop);
    const free = isAtBrink ? 0 : this.freedomAt(foot) * thickness;
    column.outward = outward;
    const width = bank * free * (0.6 + 0.7 * swell(column.along * 0.35, this.interior.variant));
    column.bank = column.drop > 0 ? 0 : width;

    const { spring, rise } = this.arch;
    const base = foot.y + BANK_HEIGHT * Math.min(1, column.bank);
    const lintel = foot.y + spring + (arch === undefined ? 0 : rise * Math.sin(arch));
    const lower = steps(0, 1, 1 / SPRING_ROW).map((share) => mix(base, lintel, share));
    for (const y of [...lower, ...upper.map((share) => mix(lintel, this.eaves, share))]) {
      const overhead = ramp(2.5, 3.8, y - foot.y);
      const wear = wearAt(foot.x, y, foot.z);
      const lean = 1 - Math.max(0, (y - foot.y) / (this.eaves - foot.y)) ** belly;
      const worn = rough * (wear * mix(free, thickness, overhead) - 0.4 * overhead);
      const { x, z } = beyond(column.bank * lean + worn + this.windingAt(column, y) * overhead);
      const point = new Vector3(x + (rounded.x - foot.x) * overhead, y, z + (rounded.z - foot.z) * overhead);
      // A doorway is wider than the way through it, and not quite regular.
      const aside =
        arch === undefined ? 0 : -Math.cos(arch) * 0.2 * wear * ramp(spring + 1.4, spring, y - foot.y);
      column.points.push(point.add({ x: -outward.z * aside, y: 0, z: outward.x * aside }));
    }
  }

  /** A canyon's walls wave, and close in toward the top. */
  private windingAt({ foot }: RockColumn, y: number): number {
    if (this.draft.plan.form !== "canyon") return 0;
    return 0.4 * Math.sin(y * 1.3 + foot.x * 0.6 + foot.z * 0.6) - 0.75 * ramp(3, this.eaves, y);
  }

  /** The point of the roof that is so far from its middle toward a column, as a share. */
  roofAt({ points }: RockColumn, share: number): Vector3 {
    const eaves = points.at(-1) as Vector3;
    const [x, z] = [eaves.x * share, eaves.z * share];
    const dome = Math.sqrt(1 - share * share);
    const lumps = (wearAt(x * 1.3, 3, z * 1.3) - (this.draft.height < 4 ? 0 : 0.3)) * this.section.rough;
    return new Vector3(x, mix(this.eaves, this.draft.height, dome) + lumps * dome, z);
  }

  /** A point of a column's bank, from 0 at its front to 1 at its back. */
  onBank({ foot, points: [back = foot] }: RockColumn, share: number): Vector3 {
    return foot
      .clone()
      .lerp(back, share)
      .setY(mix(foot.y, back.y, Math.min(1, share * 2.5)));
  }

  /** The columns on either side of a place so far round, and how far it is from one to the other. */
  between(along: number): { left: RockColumn; right: RockColumn; share: number } {
    const { columns, girth } = this;
    const metres = ((along % girth) + girth) % girth;
    const next = columns.findIndex((column) => column.along > metres + 1e-9);
    const [left, right] = [columns.at(Math.max(0, next) - 1), columns[Math.max(0, next)]] as [
      RockColumn,
      RockColumn,
    ];
    return { left, right, share: (metres - left.along) / ((next < 0 ? girth : right.along) - left.along) };
  }

  /** The point of the walls so far round and so high, moved so far into the room. */
  onWall(along: number, y: number, lift = 0): Vector3 {
    const { left, right, share } = this.between(along);
    const at = ({ points, outward }: RockColumn): Vector3 => {
      const over = points.findIndex((point) => point.y > y);
      const row = over < 0 ? points.length - 1 : Math.max(1, over);
      const [below, above] = [points[row - 1], points[row]] as [Vector3, Vector3];
      const point = below.clone().lerp(above, (y - below.y) / (above.y - below.y));
      return point.sub({ x: outward.x * lift, y: 0, z: outward.z * lift });
    };
    return at(left).lerp(at(right), share);
  }
}

/** Adds one of a cave's features, pausing now and then. */
export type Formation = (hollow: Hollow) => Work;
