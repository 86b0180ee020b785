import { Matrix4 } from "three";
import type { Spot } from "../../../world/kit.ts";
import { scaled } from "../../blending.ts";
import { roomStyle } from "../../kit.ts";
import type { Scenery, Space } from "../../scenery/build.ts";
import type { PropViews } from "../../scenery/prop-views.ts";
import type { Daylight } from "../daylight.ts";
import type { Setting } from "./baker.ts";

/** What hangs is too flat to cast a shadow, and what is overhead turns. */
const CASTING: readonly Spot[] = ["standing", "centre", "backdrop"];

/** A space's still lights, and the props that stay in their way. Under the sky the one still light is the sun. */
export function settingOf(
  space: Space,
  { lamps }: Scenery,
  props: PropViews,
  daylight: Daylight | undefined,
): Setting {
  const { x, y, z } = space[0].centre;
  const { strength } = roomStyle(space[0]).lamps;
  const lights = daylight
    ? [{ at: daylight.sunward, colour: daylight.sun }]
    : lamps.flatMap(({ source, colour, reach }) =>
        source ? [{ at: source.toArray(), colour: scaled(colour, strength), reach }] : [],
      );
  const standing = space.flatMap((room) =>
    room.props
      .filter(({ spot, model }) => CASTING.includes(spot) && model !== "rolling-cask")
      .flatMap((prop) => props.propIn(room, prop) ?? []),
  );
  return {
    lights,
    props: standing.map(({ model, matrix }) => ({
      geometry: model.geometry,
      matrix: new Matrix4().makeTranslation(-x, -y, -z).multiply(matrix),
    })),
  };
}
