/** What the view has for each name in `world/kit.ts`. A puzzle maze's part is always here, and the rest is added when needed. */
import type { Landscape } from "../plan/places/country/landscape.ts";
import type { Interior, RoomPlan } from "../plan/room-plan.ts";
import type { Rock } from "../world/interiors.ts";
import type { Scene } from "../world/kit.ts";
import type { TimeOfDay } from "../world/places.ts";
import type { Daylight } from "./light/daylight.ts";
import { type FigureTable, MAZE_FIGURES } from "./models/figures/index.ts";
import { type ItemTable, MAZE_ITEMS } from "./models/items/index.ts";
import type { Model } from "./models/model.ts";
import { MAZE_PROPS, type PropTable } from "./models/props/index.ts";
import type { Scenery } from "./scenery/build.ts";
import type { Style } from "./scenery/style.ts";
import { MAZE_STYLES, type StyleTable } from "./scenery/styles/index.ts";
import type { Work } from "./work.ts";

interface Tables {
  readonly props: PropTable;
  readonly items: ItemTable;
  readonly figures: FigureTable;
  readonly styles: StyleTable;
}

/** What it takes to draw open country, beyond the styles of its scenes. */
interface CountryKit {
  readonly daylights: Readonly<Record<TimeOfDay, Daylight>>;
  build(room: RoomPlan, land: Landscape): Work<Scenery>;
}

/** What it takes to draw a written world's rooms indoors, beyond the styles of their scenes. */
interface InteriorsKit {
  styleOf(usual: Style, room: RoomPlan): Style;
  sculptSlab(rock: Rock): Model;
}

export const MAZE_KIT = { props: MAZE_PROPS, items: MAZE_ITEMS, figures: MAZE_FIGURES, styles: MAZE_STYLES };

/** It must have every name that the maze's part lacks, so a name with no model is a type error. */
export type WrittenKit = { [Table in keyof Tables]: Omit<Tables[Table], keyof (typeof MAZE_KIT)[Table]> } & {
  readonly interiors: InteriorsKit;
  readonly country: CountryKit;
};

const interiorStyles = new WeakMap<Interior, Style>();
let written: WrittenKit | undefined;
let tables: { [Table in keyof Tables]: Partial<Tables[Table]> } = MAZE_KIT;

/** A maze of generator 1 can be drawn only after this, or after `addWrittenKit`. */
export function addStrollKit({
  props,
  figures,
}: { [Table in "props" | "figures"]: Partial<Tables[Table]> }): void {
  tables = { ...tables, props: { ...tables.props, ...props }, figures: { ...tables.figures, ...figures } };
}

/** A written world can be drawn only after this. */
export function addWrittenKit(kit: WrittenKit): void {
  written = kit;
  tables = {
    props: { ...MAZE_PROPS, ...kit.props },
    items: { ...MAZE_ITEMS, ...kit.items },
    figures: { ...MAZE_FIGURES, ...kit.figures },
    styles: { ...MAZE_STYLES, ...kit.styles },
  } satisfies Tables;
}

function missing(name: string): never {
  throw new Error(`A later part of the kit has not been added, so there is no ${name}.`);
}

export function fromKit<Table extends keyof Tables, Name extends keyof Tables[Table] & string>(
  table: Table,
  name: Name,
): Tables[Table][Name] {
  const entries: Partial<Tables[Table]> = tables[table];
  return entries[name] ?? missing(name);
}

export function sceneStyle(scene: Scene): Style {
  return fromKit("styles", scene);
}

export function interiorsKit(): InteriorsKit {
  return written?.interiors ?? missing("interior");
}

export function roomStyle(room: RoomPlan): Style {
  const { scene, interior } = room;
  if (!interior) return sceneStyle(scene);
  const style = interiorStyles.get(interior) ?? interiorsKit().styleOf(sceneStyle(scene), room);
  interiorStyles.set(interior, style);
  return style;
}

export function countryKit(): CountryKit {
  return written?.country ?? missing("open country");
}
