import { expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { Game } from "../../src/game/game.ts";
import { readWorldLink, worldFragment } from "../../src/storage/files/world-links.ts";
import { readLink } from "../../src/ui/services/link.ts";
import { fixture, start } from "../formats/worlds.ts";

const { game } = start(openWorld(fixture("lampwalk")));
const packed = readLink("", worldFragment(game.source)).world;

it("a world's link opens the same world at turn 0, though mail has broken it across lines", () => {
  const { world, source } = readWorldLink(packed.replace(/.{70}/g, "$&%0D%0A"));
  expect(new Game(world, source).status()).toEqual(game.status());
  expect(source.level).toBe(game.source.level);
});

it("a world's link that is cut off, or has a letter changed, says so", () => {
  for (let at = 2; at < packed.length - 20; at += 37) {
    const changed = `${packed.slice(0, at)}${packed[at] === "A" ? "B" : "A"}${packed.slice(at + 1)}`;
    for (const link of [packed.slice(0, at), changed])
      expect(() => readWorldLink(link)).toThrow("cut off or damaged");
  }
});
