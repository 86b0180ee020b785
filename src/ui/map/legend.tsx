import type { JSX } from "preact";
import { INK, SCENE_TINTS, SIGN_PATHS, type Sign } from "../../plan/maps/ink.ts";
import { MapKey } from "../../plan/maps/map-key.ts";
import { COLOURS } from "../../world/kit.ts";
import type { Room } from "../../world/room.ts";
import { capitalised } from "../../world/wording.ts";
import type { World } from "../../world/world.ts";
import type { ExploredMap } from "./explored-map.ts";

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

/** For a world that has driven doors. */
const GATE_ENTRIES: typeof ENTRIES = [
  ["heart", COLOURS.red, "Square: a mechanism"],
  ["heart", COLOURS.red, "Its gate, ringed when shut"],
  ["rays", INK.line, "Light-gate"],
  ["lattice", INK.line, "Only light passes"],
  ["ford", INK.line, "Ford"],
  ["stones", INK.line, "Stepping stones"],
  ["punt", INK.line, "Punt"],
  ["raft", INK.line, "Raft"],
  ["watchman", INK.line, "Watchman"],
];

/** The mechanisms and gates that the player knows of nearby, in words. */
export function Machinery({ explored }: { explored: ExploredMap }): JSX.Element | null {
  const { entries } = new MapKey(explored.state, explored.workings);
  if (entries.length === 0) return null;
  return (
    <>
      <h2 class="eyebrow">Machinery</h2>
      <ul class="machinery" aria-label="Machinery">
        {entries.map(({ text }) => (
          <li key={text}>{capitalised(text)}</li>
        ))}
      </ul>
    </>
  );
}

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
      {[...ENTRIES, ...(world.driven.length > 0 ? GATE_ENTRIES : [])].map(([sign, colour, meaning]) => (
        <li key={meaning}>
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
