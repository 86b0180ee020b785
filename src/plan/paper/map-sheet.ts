import { isWalkable, placeIn } from "../../world/geography.ts";
import type { Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { capitalised } from "../../world/wording.ts";
import type { World } from "../../world/world.ts";
import { arranged, floorHeading } from "./panels.ts";
import type { Paper } from "./papers.ts";
import { startMark } from "./puzzle-marks.ts";
import { boxOf, darkCorner, nameIn } from "./room-boxes.ts";
import { type Floor, floorsOf, type GridLink, linksAmong, waysFrom } from "./room-grid.ts";
import { arrowhead, closureMark, pen, type RoomBox, RoomLines, routePen, tag } from "./room-lines.ts";
import {
  type LegendEntry,
  label,
  placed,
  Sheet,
  type SheetPoint,
  swatch,
  TINTS,
  tintAt,
  tooLarge,
} from "./sheet.ts";

/** From the middle of one box to the middle of the next. */
const WIDEST_PITCH = 48;
const NARROWEST_PITCH = 7.5;
const TALLEST_ROW = 32;
const PITCH_STEP = 0.25;
const GUTTER_SHARE = 0.28;
/** Two tags of a size that can be read. A box gives up no more than `MOST_GUTTER_SHARE` for them. */
const LEAST_GUTTER = 5.2;
const MOST_GUTTER_SHARE = 0.38;
/** Of the pitch, the taller first. */
const ROW_SHARES = [1, 0.88, 0.78];
/** A sheet is turned on its side only for boxes this much larger. */
const LANDSCAPE_GAIN = 1.12;
const MOST_ROOMS = 600;
const MOST_STEPS_TOLD = 160;
const MOST_WORDS_TOLD = 40;
const LEGEND_RADIUS = 1.7;
const SMALLER = 'Without --paper, "lampwalk map --format svg" draws it at any size.';

interface Fit {
  readonly sheet: Sheet;
  readonly pitch: number;
  readonly rowPitch: number;
  readonly corners: readonly SheetPoint[];
}

function gutterFor(pitch: number): number {
  return Math.max(pitch * GUTTER_SHARE, Math.min(LEAST_GUTTER, pitch * MOST_GUTTER_SHARE));
}

function largestOn(sheet: Sheet, floors: readonly Floor[]): Fit | undefined {
  for (let pitch = WIDEST_PITCH; pitch >= NARROWEST_PITCH; pitch -= PITCH_STEP) {
    for (const rowPitch of ROW_SHARES.map((share) => Math.min(share * pitch, TALLEST_ROW))) {
      const sizes = floors.map(({ columns, rows }) => ({ width: columns * pitch, height: rows * rowPitch }));
      const corners = arranged(sizes, floors.length > 1 ? 3 : 0, sheet.area);
      if (corners) return { sheet, pitch, rowPitch, corners };
    }
  }
  return undefined;
}

function boxesOf(floors: readonly Floor[], { pitch, rowPitch, corners }: Fit): Map<Id, RoomBox> {
  const gutter = gutterFor(pitch);
  const boxes = new Map<Id, RoomBox>();
  for (const [index, { floor, rooms }] of floors.entries()) {
    const { x = 0, y = 0 } = corners[index] ?? {};
    for (const { room, column, row } of rooms) {
      const corner = { x: x + column * pitch + gutter / 2, y: y + row * rowPitch + gutter / 2 };
      boxes.set(room.id, {
        ...corner,
        width: pitch - gutter,
        height: rowPitch - gutter,
        floor,
        number: boxes.size + 1,
      });
    }
  }
  return boxes;
}

function nameOf({ name }: Room): string {
  return capitalised(placeIn(name) ?? name);
}

function line(more = ""): string {
  return `<path ${pen(false)} d="M-3 0H3"/>${more}`;
}

const LINE_LEGEND = {
  oneWay: {
    symbol: line(placed({ x: 3, y: 0 }, arrowhead({ x: 1, y: 0 }, LEGEND_RADIUS))),
    text: "One way only",
  },
  conditional: { symbol: `<path ${pen(true)} d="M-3 0H3"/>`, text: "Only at times" },
  door: { symbol: line(closureMark("door", LEGEND_RADIUS)), text: "A door" },
  locked: { symbol: line(closureMark("locked", LEGEND_RADIUS)), text: "Locked" },
  tag: { symbol: tag("7", LEGEND_RADIUS), text: "Leads to room 7" },
  climb: {
    symbol: label("U D", { x: 0, y: 0 }, 2.4, 'text-anchor="middle" font-style="italic"'),
    text: "Up, down",
  },
  ending: { symbol: tag("end", LEGEND_RADIUS), text: "Ends the game" },
} as const;

/** A written world as boxes and lines. The rooms are numbered row by row, so that a number is easy to find. */
class RoomMap {
  private readonly links: readonly GridLink[];
  private readonly floors: readonly Floor[];
  private readonly rooms: readonly Room[];
  private readonly regions: readonly string[];

  constructor(
    private readonly world: World,
    places: readonly Room[],
    private readonly route: readonly Id[] | undefined,
  ) {
    this.links = linksAmong(world, places);
    this.floors = floorsOf(world, places, this.links);
    this.rooms = this.floors.flatMap(({ rooms }) => rooms.map(({ room }) => room));
    const regions = [...new Set(places.flatMap(({ spec }) => spec.region ?? []))];
    // The first tint is for rooms in no region. With too few to go round, none would say anything.
    this.regions = regions.length < TINTS.length ? regions : [];
  }

  private numberOf(id: Id | undefined): number {
    return this.rooms.findIndex((room) => room.id === id) + 1;
  }

  private tintOf(region: string | undefined): string {
    return tintAt(this.regions.indexOf(region ?? "") + 1);
  }

  /** The answer gives away the words that are only typed, too. */
  private answerNotes(route: readonly Id[]): string[] {
    const cut = (all: readonly unknown[], most: number): unknown[] =>
      all.length > most ? [...all.slice(0, most), "…"] : [...all];
    const secrets = this.rooms
      .flatMap((room) => waysFrom(this.world, room))
      .filter(({ word, from, to }) => !isWalkable(word) && to !== from)
      .map(
        ({ word, from, to }) => `“${word}” from ${this.numberOf(from)} to ${this.numberOf(to) || "the end"}`,
      );
    return [
      `The route, by room: ${cut(
        route.map((id) => this.numberOf(id)),
        MOST_STEPS_TOLD,
      ).join(", ")}.`,
      ...(secrets.length > 0 ? [`Words: ${cut(secrets, MOST_WORDS_TOLD).join("; ")}.`] : []),
    ];
  }

  private legend(used: ReadonlySet<string>, unnamed: ReadonlySet<Room>): LegendEntry[] {
    const corner = darkCorner({ x: -2.6, y: -1.7, width: 5.2, height: 3.4 }, 2.4);
    return [
      { symbol: startMark(2), text: "Start" },
      { symbol: line(), text: "A way there and back" },
      ...Object.entries(LINE_LEGEND).flatMap(([kind, entry]) => (used.has(kind) ? [entry] : [])),
      ...(this.rooms.some(({ spec }) => spec.dark)
        ? [{ symbol: swatch(tintAt(0)) + corner, text: "Dark" }]
        : []),
      ...(this.route
        ? [{ symbol: `<path ${routePen(LEGEND_RADIUS)} d="M-2.4 0H2.4"/>`, text: "The route" }]
        : []),
      ...this.regions.map((region) => ({ symbol: swatch(this.tintOf(region)), text: capitalised(region) })),
      ...this.rooms
        .filter((room) => unnamed.has(room))
        .map((room) => ({
          symbol: label(String(this.numberOf(room.id)), { x: 0, y: 0 }, 2.8),
          text: nameOf(room),
        })),
    ];
  }

  /** The legend holds what the drawing uses, and the names that its boxes cannot, so each is made until they agree. */
  on(paper: Paper): string {
    const { world, floors, rooms } = this;
    const route = this.route
      ?.filter((id) => this.numberOf(id) > 0)
      .filter((id, at, all) => id !== all[at - 1]);
    const steps = new Set(route?.map((id, at) => JSON.stringify([id, route[at + 1]])));
    const { title, author } = world.spec;
    const subtitle = [route ? "The answer" : "A map", author && `by ${author}`]
      .filter(Boolean)
      .join(route ? ", for a world " : " of a world ");
    const [used, unnamed] = [new Set<string>(), new Set<Room>()];
    for (;;) {
      const legend = this.legend(used, unnamed);
      const wording = {
        title,
        subtitle,
        notes: route ? this.answerNotes(route) : [],
        legend,
        footer: "Drawn by Lampwalk",
      };
      const [upright, turned] = [false, true].map((isLandscape) =>
        largestOn(new Sheet(paper, isLandscape, wording), floors),
      );
      const fit = turned && turned.pitch > (upright?.pitch ?? 0) * LANDSCAPE_GAIN ? turned : upright;
      if (!fit) throw tooLarge(paper, SMALLER);
      const boxes = boxesOf(floors, fit);
      const ways = new RoomLines(boxes, gutterFor(fit.pitch), this.links, ({ from, to }) =>
        steps.has(JSON.stringify([from, to])),
      );
      const drawn = rooms.map((room) => {
        const box = boxes.get(room.id) as RoomBox;
        const name = unnamed.has(room) ? undefined : nameIn(box, nameOf(room));
        if (!name) unnamed.add(room);
        return boxOf(box, name, {
          tint: this.tintOf(room.spec.region),
          isStart: room.id === world.start,
          isDark: Boolean(room.spec.dark),
        });
      });
      for (const kind of ways.used) used.add(kind);
      if (this.legend(used, unnamed).length > legend.length) continue;
      const headings =
        floors.length > 1
          ? fit.corners.map(({ x, y }, index) =>
              floorHeading(floors[index]?.floor ?? 0, { x: x + gutterFor(fit.pitch) / 2, y }),
            )
          : [];
      return fit.sheet.with([...headings, ...ways.lines, ...drawn, ...ways.marks]);
    }
  }
}

/** With a route, it is the answer sheet. Throws an Unprintable. */
export function mapSheet(world: World, paper: Paper, route?: readonly Id[]): string {
  const places = [...world.rooms()].filter(({ spec }) => spec.cell);
  if (places.length > MOST_ROOMS) throw tooLarge(paper, SMALLER);
  return new RoomMap(world, places, route).on(paper);
}
