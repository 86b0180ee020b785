import { describe, expect, it } from "vitest";
import { sweep } from "../long.ts";
import { compare } from "./agreement.ts";

const WORLDS = sweep(30, 60);
const MOST_STATES = 150;
/** Its one-way door can be shut from the room that it leads to. */
const DOOR_FROM_BEHIND = 2288;

describe("the search", () => {
  it("agrees with brute force over seeded small worlds, and each of its routes wins when it is typed", () => {
    const results = [...Array(WORLDS).keys(), DOOR_FROM_BEHIND].map((seed) => compare(seed, MOST_STATES));
    expect(results.flatMap(({ faults }) => faults)).toEqual([]);
    const count = (kind) => results.filter((one) => one.kind === kind).length;
    expect(count("winnable")).toBeGreaterThan(WORLDS / 4);
    expect(count("unwinnable")).toBeGreaterThan(WORLDS / 6);
    expect(results.some(({ deadEnds }) => deadEnds > 0)).toBe(true);
  });
});
