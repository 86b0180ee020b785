import { describe, expect, it } from "vitest";

const shaders = Object.values(import.meta.glob("../../src/view/shaders/*.ts", { eager: true }))
  .flatMap((module) => Object.entries(module))
  .filter(([name]) => /_(VERTEX|FRAGMENT)$/.test(name));

/** The arguments of each call of a function. */
function callsOf(name, source) {
  return [...source.matchAll(new RegExp(`\\b${name}\\(`, "g"))].map((match) => {
    const parts = [""];
    for (let at = match.index + match[0].length, depth = 0; depth > 0 || source[at] !== ")"; at++) {
      depth += { "(": 1, ")": -1 }[source[at]] ?? 0;
      if (depth === 0 && source[at] === ",") parts.push("");
      else parts[parts.length - 1] += source[at];
    }
    return parts.map((part) => part.trim());
  });
}

/** The number that an expression cannot fall below, if the whole of it is a `max` with one. */
function floorOf(expression) {
  const [[value, floor] = []] = callsOf("max", expression);
  return expression === `max(${value}, ${floor})` ? Number(floor) : Number.NaN;
}

/** GLSL leaves each of these undefined for some arguments, and drivers answer with black pixels or sparks. */
const IS_DEFINED = {
  sqrt: ([x]) => floorOf(x) >= 0,
  inversesqrt: ([x]) => floorOf(x) > 0,
  log: ([x]) => floorOf(x) > 0,
  log2: ([x]) => floorOf(x) > 0,
  pow: ([x]) => floorOf(x) > 0,
  smoothstep: ([low, high]) => Number(low) < Number(high),
  clamp: ([, low, high]) => Number(low) <= Number(high),
  normalize: () => false,
};

describe("the shaders", () => {
  it("are all found", () => {
    expect(shaders.map(([name]) => name)).toEqual(expect.arrayContaining(["ROOM_FRAGMENT", "SKY_FRAGMENT"]));
  });

  it.each(shaders)("%s gives no function an argument for which it is undefined", (_, source) => {
    const doubtful = Object.entries(IS_DEFINED).flatMap(([name, isDefined]) =>
      callsOf(name, source)
        .filter((parts) => !isDefined(parts))
        .map((parts) => `${name}(${parts.join(", ")})`),
    );
    expect(doubtful).toEqual([]);
  });
});
