import type { Detail, RoomSpec } from "../world/room.ts";
import type { Id, Prose } from "../world/script.ts";
import { Fixture } from "../world/thing.ts";
import { Architect, type Sketch } from "./architect.ts";
import type { DecorPlan } from "./decor-plan.ts";
import type { Layout } from "./layout.ts";
import type { QuestNeeds } from "./quest-needs.ts";
import type { RoomNote } from "./strand.ts";
import type { Furniture, ThemeDeck } from "./theme-deck.ts";
import type { RoomOpening } from "./themes/theme.ts";

/** A room with this many of the quest's props has no furniture of its own, unless it needs it for a name. */
const CROWDED_PROPS = 3;

const FURNISHED_RETURNS = [
  "You are back by the {}.",
  "Here you are by the {} again.",
  "You know this room by the {}.",
  "You pass the {} once more.",
];

const PASSAGE_RETURNS = [
  "You have been along here before.",
  "The lamps here are your own work.",
  "This stretch is familiar.",
];

type Decor = Pick<
  RoomSpec,
  | "plan"
  | "joins"
  | "windows"
  | "well"
  | "name"
  | "description"
  | "brief"
  | "details"
  | "region"
  | "landmark"
  | "scene"
  | "shape"
>;

/** Gives each room its name, its words and its furniture. */
export class Decorator {
  private readonly entrances: ReadonlySet<number>;
  private readonly architect: Architect;

  constructor(
    private readonly layout: Layout,
    private readonly plan: DecorPlan,
    private readonly decks: readonly ThemeDeck[],
    /** How many of the quest's props each room has. */
    private readonly questProps: ReadonlyMap<Id, number>,
    private readonly needs: QuestNeeds,
  ) {
    this.architect = new Architect(layout, needs, (room) => this.sketch(room));
    this.entrances = new Set([layout.start, ...layout.wings.gates.map(({ far }) => far)]);
  }

  deckOf(room: number): ThemeDeck {
    const deck = this.decks[this.layout.wings.wingOf[room] ?? 0];
    if (!deck) throw new RangeError(`Room ${room} is in no wing.`);
    return deck;
  }

  decorate(room: number, notes: readonly RoomNote[]): { decor: Decor; fixtures: Fixture[] } {
    const id = this.layout.grid.idOf(room);
    const deck = this.deckOf(room);
    const { theme } = deck;
    const ordinal = this.plan.ordinal[room] ?? 0;
    const landmark = notes.some((note) => note.landmark);
    const title = notes.find((note) => note.title)?.title;
    const passage = this.passageOpening(room);
    const isBare =
      passage ||
      landmark ||
      notes.some(({ bare }) => bare) ||
      (title !== undefined && (this.questProps.get(id) ?? 0) >= CROWDED_PROPS);
    const piece = isBare ? undefined : deck.piece(ordinal);
    const curioNumber = this.plan.curio[room] ?? 0;
    const curio = curioNumber > 0 ? deck.curio(curioNumber) : undefined;

    const usual = passage ?? deck.chamber(ordinal);
    const opening =
      notes.find((note) => note.opening)?.opening ?? (this.entrances.has(room) ? deck.welcome : usual.text);
    const isStairwell = this.layout.grid.stairs[room] !== 0;
    const feature =
      notes.find((note) => note.feature)?.feature ?? piece?.name ?? (isStairwell ? "stairs" : undefined);
    const details: Detail[] = [];
    for (const source of [...notes, usual, piece, curio, theme]) details.push(...(source?.details ?? []));
    // Written out, because spreading them is slow enough to tell on the map of a vast maze.
    const { plan, joins, windows, well } = this.architect.design(room);
    const decor = {
      name: title ?? passage?.title ?? piece?.title ?? theme.name,
      description: withRemarks(opening, notes),
      brief: withRemarks(briefFor(ordinal, feature, passage !== undefined), notes),
      details,
      region: theme.name,
      landmark,
      scene: theme.scene,
      shape: this.shapeOf(room, landmark),
      plan,
      joins,
      windows,
      well,
    };
    const fixtures = [
      piece && fixtureOf(`${id}-furniture`, id, piece),
      curio && fixtureOf(`${id}-curio`, id, curio),
    ].filter((fixture) => fixture !== undefined);
    return { decor, fixtures };
  }

  private sketch(room: number): Sketch {
    const deck = this.deckOf(room);
    const ordinal = this.plan.ordinal[room] ?? 0;
    const { isLandmark, isBare } = this.needs.of(room);
    const shape = this.shapeOf(room, isLandmark);
    const isFurnished = shape === "chamber" && !isBare;
    const { title, text } =
      shape === "corridor"
        ? deck.corridor(ordinal)
        : { title: deck.piece(ordinal).title, text: deck.chamber(ordinal).text };
    const props = Number(isFurnished) + Math.sign(this.plan.curio[room] ?? 0);
    return { shape, scene: deck.theme.scene, props, words: shape === "hall" ? [] : [title, text] };
  }

  /** The words of a corridor or a stairwell, which name it too. */
  private passageOpening(room: number): (RoomOpening & { readonly title: string }) | undefined {
    const deck = this.deckOf(room);
    const stairs = this.layout.grid.stairs[room];
    if (stairs !== 0) {
      const words = stairs === 1 ? deck.theme.stairFoot : deck.theme.stairHead;
      const ordinal = this.plan.ordinal[room] ?? 0;
      return ordinal === 0 ? words : { ...words, title: `${words.title} ${ordinal + 1}` };
    }
    return this.plan.isCorridor[room] ? deck.corridor(this.plan.ordinal[room] ?? 0) : undefined;
  }

  private shapeOf(room: number, landmark = false): RoomSpec["shape"] {
    if (this.layout.grid.stairs[room] !== 0) return "stairwell";
    if (this.plan.isCorridor[room]) return "corridor";
    return landmark ? "hall" : "chamber";
  }
}

function withRemarks(lead: string, notes: readonly RoomNote[]): Prose {
  const text = [lead, ...notes.flatMap((note) => note.remark ?? [])].join(" ");
  const { remark = "", later } = notes.find((note) => note.later) ?? {};
  return later ? [{ if: later.if, text: text.replace(remark, later.remark) }, { text }] : text;
}

/** A room is remembered by what stands in it, if anything does. */
function briefFor(ordinal: number, feature: string | undefined, isPassage: boolean): string {
  if (feature === undefined && !isPassage) return "You have been here before.";
  const forms = feature === undefined ? PASSAGE_RETURNS : FURNISHED_RETURNS;
  return (forms[ordinal % forms.length] ?? "").replace("{}", feature ?? "");
}

function fixtureOf(
  id: Id,
  start: Id,
  words: Omit<Furniture, "title"> & { readonly writing?: string },
): Fixture {
  const { model, name, article, aliases, description, presence, writing, responses } = words;
  const look = { model };
  return new Fixture({ id, name, article, aliases, description, presence, writing, responses, start, look });
}
