import type { JSX } from "preact";
import { capitalised } from "../../language/text.ts";
import { INK, SCENE_TINTS, SIGN_PATHS, type Sign } from "../../plan/maps/ink.ts";
import { COLOURS } from "../../world/kit.ts";
import type { Room } from "../../world/room.ts";
import type { World } from "../../world/world.ts";

const ENTRIES: readonly (readonly [Sign, string, string])[] = [
  ["you", INK.you, "You"],
  ["companion", INK.line, "Companion"],
  ["start", INK.line, "Start"],
  ["landmark", INK.glow, "Landmark"],
  ["up", INK.line, "Stairs up"],
  ["down", INK.line, "Stairs down"],
  ["unexplored", INK.glow, "Unexplored stairs or arch"],
  ["moon", COLOURS.blue, "Lock and its emblem"],
  ["bar", INK.line, "Barred door"],
  ["item", INK.lamp, "Item"],
  ["gadget", INK.line, "Worth a look"],
  ["threshold", INK.line, "One way"],
  ["way-out", INK.lamp, "Way out"],
];

/** Names the wings that these rooms lie in, then the signs. */
export function Legend({ world, rooms }: { world: World; rooms: readonly Room[] }): JSX.Element {
  const wings = new Map(
    rooms.flatMap(({ spec: { region, scene } }) =>
      region && scene && world.spec.mapStyle?.coloursRegions ? [[region, scene]] : [],
    ),
  );
  return (
    <ul class="legend" aria-label="Legend">
      {[...wings].map(([region, scene]) => (
        <li key={region}>
          <span class="legend-wing" style={{ background: SCENE_TINTS[scene] }} />
          {capitalised(region)}
        </li>
      ))}
      {ENTRIES.map(([sign, colour, meaning]) => (
        <li key={sign}>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={SIGN_PATHS[sign]} fill={colour} />
          </svg>
          {meaning}
        </li>
      ))}
      <li>
        <span class="legend-trail" />
        Your trail
      </li>
      <li>
        <span class="legend-unexplored" />
        Unexplored
      </li>
    </ul>
  );
}
