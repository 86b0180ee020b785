import type { State } from "../../rules/state.ts";
import { type Cell, COMPASS, type Compass, STEP } from "../../world/direction.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";
import { caption, exitsInWords, wrapped } from "./caption.ts";
import {
  Chart,
  type ChartedRoom,
  Extent,
  exploredRooms,
  floorName,
  mapCellOf,
  type WayKind,
} from "./chart.ts";
import { type KeyEntry, MapKey, PATROL_SIGN, THING_SIGN } from "./map-key.ts";
import { knownWorkings } from "./workings.ts";

/** The explored map reaches this many rooms from the player, which keeps it within 80 columns. */
const NEAR_ROOMS = { x: 9, z: 6, floor: 1 } as const;
const COLUMNS_PER_ROOM = 4;
const MIDDLE_COLUMNS = 3;
const ROWS_PER_ROOM = 2;
/** A call takes only so many arguments. */
const CODES_PER_CALL = 8192;
const SIDE_STEPS = COMPASS.map((side) => STEP[side]);
const WALL = "#";
const SPACE = " ".charCodeAt(0);
const OVERWRITTEN = [..." -|"].map((sign) => sign.charCodeAt(0));

const WAY_SIGNS: Readonly<Record<WayKind, string>> = {
  open: " ",
  door: "D",
  locked: "L",
  barred: "B",
  threshold: "~",
  winding: ":",
  ending: "E",
};
const LEGEND: Readonly<Record<string, string>> = {
  "@": "you",
  S: "start",
  "*": "landmark",
  "^": "stairs up",
  v: "stairs down",
  "?": "unexplored",
  D: "door",
  L: "locked door",
  B: "barred door",
  "~": "one-way passage",
  ":": "winding passage",
  E: "way out",
  "&": "companion",
};
const LEGEND_ENTRIES_PER_LINE = 4;
const KEY_COLUMNS = 76;

/** A million of these are held at once, so it keeps to whole numbers and two short strings. */
interface Tile extends Cell {
  /** The three characters in the room's middle. */
  readonly middle: string;
  /** One for each side, clockwise from north. An unexplored room has none. */
  readonly sides: string;
}

/** The whole world, or with a state only the rooms explored near the player. North is up. */
export function asciiMap(world: World, state?: State): string {
  const floors = new Map<number, Tile[]>();
  const extent = new Extent();
  const landmarks: ChartedRoom[] = [];
  const listed: string[] = [];
  const things: KeyEntry[] = [];
  let numbered = 0;
  const chart = new Chart(world, state);
  const here = mapCellOf(state?.room.spec);
  const key = state && new MapKey(state, knownWorkings(state));
  const lay = (tile: Tile): void => {
    const tiles = floors.get(tile.floor) ?? [];
    floors.set(tile.floor, tiles);
    tiles.push(tile);
    extent.add(tile);
  };
  for (const room of state ? exploredRooms(state) : world.rooms()) {
    const charted = chart.room(room);
    if (!charted && !state) listed.push(exitsInWords(room));
    if (!charted || (here && !isNear(here, charted.cell))) continue;
    // An author needs to tell the rooms apart, so each is numbered and listed with all its exits.
    const number = !state && chart.options.namesRooms ? String(++numbered) : undefined;
    if (number) listed.push(`${number} ${exitsInWords(room)}`);
    const fits = number && number.length <= MIDDLE_COLUMNS;
    const middle = fits ? number.padStart(2).padEnd(MIDDLE_COLUMNS) : middleOf(world, charted, state, key);
    lay(tileOf(charted, middle, key));
    if (state) unexploredBeside(charted, state).forEach(lay);
    if (room.spec.landmark) landmarks.push(charted);
    const names = key?.thingsIn(room).join(", ");
    if (names) things.push({ sign: THING_SIGN, text: caption(`${room.name}: ${names}.`) });
  }
  const sheets = [...floors]
    .sort(([one], [other]) => one - other)
    .map(([floor, tiles]) => ({ floor, drawing: draw(tiles, extent) }));
  return [
    ...sheets.map(({ floor, drawing }) => `${floorName(floor)}\n${drawing}`),
    legendOf(
      world,
      sheets.map(({ drawing }) => drawing),
    ),
    key ? keyOf(key, things) : "",
    state && sheets.length === 1 ? namesOf(landmarks) : landmarks.map(withFloor).join("\n"),
    listed.join("\n"),
  ]
    .filter((part) => part !== "")
    .join("\n\n");
}

function withFloor({ room, cell }: ChartedRoom): string {
  return `* ${caption(room.name)} (${floorName(cell.floor)})`;
}

function namesOf(landmarks: readonly ChartedRoom[]): string {
  const text = landmarks.map(({ room }) => caption(room.name)).join(", ");
  return text && keyLine({ sign: "*", text });
}

function isNear(here: Cell, cell: Cell): boolean {
  return (["x", "z", "floor"] as const).every(
    (axis) => Math.abs(cell[axis] - here[axis]) <= NEAR_ROOMS[axis],
  );
}

function middleOf(
  world: World,
  { room, up, down, leadsOn }: ChartedRoom,
  state?: State,
  key?: MapKey,
): string {
  const place = room.spec.landmark ? "*" : " ";
  const start = room.id === world.start ? "S" : place;
  const isHere = room.id === state?.room.id;
  const hasCompanion = state?.actorsIn(room.id).some(({ id }) => state.joined.get(id)) && !isHere;
  const hasPatrol = key?.workings.patrols.some((patrol) => patrol.room.id === room.id && patrol.dueIn === 0);
  const signs = [
    up ? "^" : (key?.signOfRoom(room.id) ?? " "),
    isHere ? "@" : start,
    hasPatrol ? PATROL_SIGN : hasCompanion ? "&" : down ? "v" : " ",
  ];
  const space = signs.lastIndexOf(" ");
  if (space >= 0 && key?.thingsIn(room).length) signs[space] = THING_SIGN;
  const lit = litSides(room.id, key);
  const beam = [
    lit.includes("west") && "=",
    lit.length > 0 && (lit.includes("north") || lit.includes("south") ? "!" : "="),
    lit.includes("east") && "=",
  ];
  for (const [index, sign] of beam.entries()) if (sign && signs[index] === " ") signs[index] = sign;
  // With no space left, the mark stands in for the least of the other signs.
  if (leadsOn) signs[[1, 2, 0].find((index) => signs[index] === " ") ?? (isHere ? 2 : 1)] = "?";
  return signs.join("");
}

function litSides(room: Id, key: MapKey | undefined): Compass[] {
  const spans = key?.workings.beams.filter((span) => span.room === room) ?? [];
  return spans.flatMap(({ enters, leaves }) => (enters ? [enters, leaves] : [leaves]));
}

function keyLine({ sign, text }: KeyEntry): string {
  return `${sign} ${wrapped(text, ({ length }) => length <= KEY_COLUMNS).join("\n    ")}`;
}

function keyOf({ entries, workings }: MapKey, things: readonly KeyEntry[]): string {
  const cases =
    workings.gates.length > 0 ? ["A capital letter blocks the way, and a small one can be passed."] : [];
  return [...cases, ...[...entries, ...things].map(keyLine)].join("\n");
}

function tileAt({ x, z, floor }: Cell, middle: string, sides = ""): Tile {
  return { x: Math.round(x), z: Math.round(z), floor, middle, sides };
}

function tileOf({ room, cell, ways }: ChartedRoom, middle: string, key?: MapKey): Tile {
  let sides = "";
  for (const { x, z } of SIDE_STEPS) {
    const way = ways.find(({ toward }) => toward.x * x + toward.z * z >= Math.SQRT1_2);
    const isLit = way?.kind === "open" && litSides(room.id, key).some((side) => side === way.word);
    const beam = isLit ? (x === 0 ? "!" : "=") : undefined;
    sides += way ? (key?.signOfGate(room.id, way.word) ?? beam ?? WAY_SIGNS[way.kind]) : WALL;
  }
  return tileAt(cell, middle, sides);
}

function unexploredBeside({ cell, ways }: ChartedRoom, state: State): Tile[] {
  return ways
    .filter(({ seamless, to }) => seamless && !state.visited.get(to))
    .map(({ toward }) => tileAt({ ...cell, x: cell.x + toward.x, z: cell.z + toward.z }, " ? "));
}

function draw(tiles: readonly Tile[], extent: Extent): string {
  const columns = extent.width * COLUMNS_PER_ROOM + 1;
  // An author may set rooms far apart, so a row is made only when it is written on.
  const rows = Array.from(
    { length: extent.depth * ROWS_PER_ROOM + 1 },
    (): Uint8Array | undefined => undefined,
  );
  const write = (row: number, column: number, text: string): void => {
    const line = rows[row] ?? new Uint8Array(columns).fill(SPACE);
    rows[row] = line;
    for (let index = 0; index < text.length; index++) {
      // A chute or a way out is known to one side of its wall only, and must not be walled over by the other.
      if (OVERWRITTEN.includes(line[column + index] ?? SPACE)) line[column + index] = text.charCodeAt(index);
    }
  };
  for (const { x, z, middle, sides } of tiles) {
    const row = (z - extent.north) * ROWS_PER_ROOM;
    const column = (x - extent.west) * COLUMNS_PER_ROOM;
    write(row + 1, column + 1, middle);
    const [north, east, south, west] = sides;
    if (!north || !east || !south || !west) continue;
    write(row, column, acrossWall(north));
    write(row + ROWS_PER_ROOM, column, acrossWall(south));
    write(row + 1, column, alongWall(west));
    write(row + 1, column + COLUMNS_PER_ROOM, alongWall(east));
  }
  const drawing = rows.map((row) => (row ? textOf(row).trimEnd() : "")).join("\n");
  return drawing.replace(/^\n+/, "").trimEnd();
}

function textOf(codes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < codes.length; at += CODES_PER_CALL)
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, at + CODES_PER_CALL));
  return text;
}

function acrossWall(sign: string): string {
  if (sign === WAY_SIGNS.open || sign === "!") return `+ ${sign} +`;
  return sign === WALL ? "+---+" : `+-${sign}-+`;
}

function alongWall(sign: string): string {
  return sign === WALL ? "|" : sign;
}

function legendOf({ spec }: World, drawings: readonly string[]): string {
  // Where ways do not wind, only a fold leads to a distant room.
  const meanings = spec.mapStyle?.joinsDistantRooms ? LEGEND : { ...LEGEND, [WAY_SIGNS.winding]: "fold" };
  const entries = Object.entries(meanings)
    .filter(([sign]) => drawings.some((drawing) => drawing.includes(sign)))
    .map(([sign, meaning]) => `${sign} ${meaning}`);
  const lines: string[] = [];
  while (entries.length > 0) lines.push(entries.splice(0, LEGEND_ENTRIES_PER_LINE).join("   "));
  return lines.join("\n");
}
