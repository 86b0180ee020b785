import type { Cell } from "../../world/direction.ts";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "north, east and south". */
export function inWords(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** "two rooms north and one room east". */
export function offsetInWords(from: Cell, to: Cell): string {
  const part = (count: number, unit: string, less: string, more: string): string[] => {
    const size = Math.abs(count);
    return count === 0
      ? []
      : [`${NUMBERS[size] ?? size} ${unit}${size === 1 ? "" : "s"} ${count < 0 ? less : more}`];
  };
  return inWords([
    ...part(to.z - from.z, "room", "north", "south"),
    ...part(to.x - from.x, "room", "west", "east"),
    ...part(to.floor - from.floor, "floor", "down", "up"),
  ]);
}
