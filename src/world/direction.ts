/** Clockwise from north, so that a quarter turn is one step along the list. */
export const COMPASS = ["north", "east", "south", "west"] as const;
export const DIRECTIONS = [...COMPASS, "up", "down"] as const;

export const DIAGONALS = ["northeast", "southeast", "southwest", "northwest"];

/** The words that anyone can see lead somewhere, in the order in which exits are listed. */
export const OPEN_WAYS: readonly string[] = [
  ...DIRECTIONS,
  ...DIAGONALS,
  "in",
  "out",
  "forward",
  "right",
  "back",
  "left",
];

export type Compass = (typeof COMPASS)[number];
export type Direction = (typeof DIRECTIONS)[number];

/** A place on the grid: x grows eastward, z southward and floor upward. */
export interface Cell {
  readonly x: number;
  readonly z: number;
  readonly floor: number;
}

export const STEP: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, z: -1, floor: 0 },
  east: { x: 1, z: 0, floor: 0 },
  south: { x: 0, z: 1, floor: 0 },
  west: { x: -1, z: 0, floor: 0 },
  up: { x: 0, z: 0, floor: 1 },
  down: { x: 0, z: 0, floor: -1 },
};

/** "north-east" and "North East" become "northeast". */
export function withDiagonalsJoined(text: string): string {
  return text.replace(/(?<=^|, ?|^go )(north|south)[-‐–_ ]+(east|west)(?= ?,|$)/gi, "$1$2");
}

export function isCompass(word: string): word is Compass {
  return (COMPASS as readonly string[]).includes(word);
}

export function isDirection(word: string): word is Direction {
  return (DIRECTIONS as readonly string[]).includes(word);
}

/** Positive quarters turn right, negative ones left. */
export function turned(facing: Compass, quarters: number): Compass {
  return COMPASS[(COMPASS.indexOf(facing) + quarters) & 3] ?? facing;
}

const WORDS_BACK = new Map([
  ["in", "out"],
  ["out", "in"],
  ["northeast", "southwest"],
  ["southwest", "northeast"],
  ["northwest", "southeast"],
  ["southeast", "northwest"],
]);

/** The word that would lead straight back, for one that has an opposite. */
export function wordBack(word: string): string | undefined {
  return isDirection(word) ? opposite(word) : WORDS_BACK.get(word);
}

export function opposite(direction: Direction): Direction {
  if (isCompass(direction)) return turned(direction, 2);
  return direction === "up" ? "down" : "up";
}
