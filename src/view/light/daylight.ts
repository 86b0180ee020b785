import { blend, mix } from "../blending.ts";
import type { Triple } from "../models/model.ts";

/** The light of open country at some time of day. */
export interface Daylight {
  /** Linear: the light from everywhere, and from the sun or the moon. */
  readonly ambient: Triple;
  readonly sun: Triple;
  readonly sunward: Triple;
  /** The rest are in display values. The land fades to the haze, and the hills rise out of it. */
  readonly haze: Triple;
  readonly zenith: Triple;
  readonly horizon: Triple;
  /** The horizon under the sun. */
  readonly glow: Triple;
  readonly cloud: Triple;
  readonly hills: Triple;
  /** How brightly the lamps burn, and the stars shine. */
  readonly lamps: number;
  readonly stars: number;
}

const COLOURS = ["ambient", "sun", "sunward", "haze", "zenith", "horizon", "glow", "cloud", "hills"] as const;

/** Part of the way from one time of day to another. */
export function daylightBetween(from: Daylight, to: Daylight, share: number): Daylight {
  if (from === to) return to;
  const between = { ...to, lamps: mix(from.lamps, to.lamps, share), stars: mix(from.stars, to.stars, share) };
  for (const name of COLOURS) between[name] = blend(from[name], to[name], share);
  return between;
}
