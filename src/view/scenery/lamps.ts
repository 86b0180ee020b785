import { MathUtils } from "three";
import { type FlatPoint, flatDistance, offset, type Stance, wrapAngle } from "../../plan/measures.ts";
import type { Model, Triple } from "../models/model.ts";
import { colourOf } from "../sculpting/model-baker.ts";
import { Sculpt } from "../sculpting/sculpt.ts";
import type { DraftWall } from "./draft-walls.ts";
import { type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { line, pipe } from "./solids.ts";

/** A wall lamp's bracket is this high, clear of every prop. */
const BRACKET_HEIGHT = 2.35;
/** Light is cast from a little in front of a wall lamp, which spreads its pool instead of burning a spot. */
const STAND_OFF = 0.3;
const FROM_CORNER = 0.3;
const FROM_JAMB = 0.5;
/** In a room whose corners are further off than this, each lamp is stronger, since there can be no more of them. */
const USUAL_SPAN = 4.6;
const LAMPS_APART_METRES = 4.7;
const LEAST_APART_METRES = 1.5;
/** The rest of a room's lights are kept for a hanging lamp, and for props. */
const MOST_WALL_LAMPS = 6;
/** A lamp that hangs free is dimmer, since all of its pool falls on the floor. */
const HANGING_SHARE = 0.6;
/** A fixture's light falls short of its reach, which leaves dusk between one pool and the next. */
const REACH_SHARE = 0.86;
const HALO_METRES = 1.15;
export const CORD: Paint = { layer: "polished", tint: 0x2e2a28 };

/** Models that are sculpted when first wanted, one for each colour, and then kept. */
export function fixtures(
  colours: readonly string[],
  make: (sculpt: Sculpt, colour: string) => void,
): () => readonly Model[] {
  let models: Model[] | undefined;
  return () => {
    models ??= colours.map((colour) => {
      const sculpt = new Sculpt();
      make(sculpt, colour);
      return sculpt.finish();
    });
    return models;
  };
}

export function linear(colour: string, strength = 1): Triple {
  const { r, g, b } = colourOf(colour);
  return [r * strength, g * strength, b * strength];
}

/** The frame that stands at a point of the builder's current one. */
export function frameAt({ builder }: RoomDraft, x: number, y: number, z: number): Stance {
  return { ...builder.place(x, y, z), yaw: builder.frame.yaw };
}

function fit(
  draft: RoomDraft,
  models: readonly Model[],
  stance: Stance,
  standOff: number,
  pick: number,
): void {
  const { builder } = draft;
  const size = Math.max(1, draft.span / USUAL_SPAN);
  const model = models[pick % models.length];
  if (!model) return;
  builder.frame = stance;
  builder.stamp(model);
  for (const { at, colour, reach } of model.lights) {
    draft.lamps.push({
      at: builder.place(...at),
      source: builder.place(at[0], at[1] - 0.15, at[2] + standOff * size ** 2),
      colour: linear(colour, size * (standOff > 0 ? 1 : HANGING_SHARE)),
      reach: reach * size * REACH_SHARE,
      halo: HALO_METRES,
      flame: draft.style.lamps.flame,
    });
  }
}

interface Bracket {
  readonly wall: DraftWall;
  readonly x: number;
}

const placeOf = ({ wall, x }: Bracket): Stance => offset(wall, 0, x);

/** Places on the walls, as evenly spread round the room as its doorways allow. */
function bracketsOf(draft: RoomDraft, fewer: number): Bracket[] {
  const last = draft.walls.at(-1) as DraftWall;
  const round = last.girth + last.halfLength;
  const free = draft.walls.flatMap((wall) => {
    const most = Math.max(0, wall.halfLength - FROM_CORNER);
    const least = wall.doorway ? wall.doorway.halfWidth + FROM_JAMB : 0;
    const places = wall.doorway || most > 1 ? steps(-most, most, 0.3) : [0];
    return places.flatMap((x) => (Math.abs(x) >= least ? [{ wall, x }] : []));
  });
  const count = Math.min(MOST_WALL_LAMPS, Math.round(round / LAMPS_APART_METRES) - fewer, free.length);
  const brackets: Bracket[] = [];
  for (let index = 0; index < count; index++) {
    const wanted = draft.fromEntrance(0).girth + (round * (index + 0.5)) / count;
    const error = ({ wall, x }: Bracket): number =>
      Math.abs(wrapAngle((2 * Math.PI * (wall.girth + x - wanted)) / round));
    const best = free.reduce((nearest, one) => (error(one) < error(nearest) ? one : nearest));
    // Where a wall is missing, two may want the same place.
    const isApart = (other: Bracket): boolean =>
      flatDistance(placeOf(other), placeOf(best)) > LEAST_APART_METRES;
    if (brackets.every(isApart)) brackets.push(best);
  }
  return brackets;
}

/** Puts up the lamps that light a room: few enough that dusk is left between them. */
export function hangLamps(draft: RoomDraft): void {
  const { builder, plan, style, outline, height } = draft;
  const isMiddleFree = plan.props.every(({ spot }) => spot !== "overhead") && !plan.well?.isOverhead;
  const isLarge = draft.span > USUAL_SPAN;
  const joins = draft.walls.length - draft.builtWalls.length;
  let pick = Math.floor(draft.luck() * 4);
  const onWall = (wall: DraftWall, x: number, raised = 0): void => {
    const most = Math.max(0, wall.halfLength - FROM_CORNER);
    builder.frame = wall;
    const stance = frameAt(draft, MathUtils.clamp(x, -most, most), BRACKET_HEIGHT + raised, 0);
    fit(draft, style.lamps.wall(), stance, STAND_OFF, pick++);
  };
  const hanging = (y: number): void => {
    if (style.lamps.hanging().length === 0) return;
    builder.frame = draft.centre;
    const hook = style.roof === "sky" ? height - 0.08 : height + 0.4;
    if (hook > y) pipe(builder, CORD, line([0, y, 0], [0, hook, 0], 3), 0.014);
    if (style.roof === "sky") {
      // The cord that it hangs from is slung between two corners that are nearly opposite.
      const from = outline[0] ?? draft.centre;
      const opposition = ({ x, z }: FlatPoint): number => -(x * from.x + z * from.z) / Math.hypot(x, z);
      const to = outline.reduce((best, one) => (opposition(one) > opposition(best) ? one : best));
      const cord: Triple[] = [
        [from.x, hook + 0.05, from.z],
        [0, hook, 0],
        [to.x, hook + 0.05, to.z],
      ];
      pipe(builder, CORD, cord, 0.01, [from.z - to.z, 0, to.x - from.x]);
    }
    fit(draft, style.lamps.hanging(), frameAt(draft, 0, Math.min(y, hook), 0), 0, pick++);
  };
  const pair = (wall: DraftWall, x: number, raised = 0): void => {
    onWall(wall, -x, raised);
    onWall(wall, x, raised);
  };

  if (plan.staircase && !draft.roofed) {
    onWall(draft.fromEntrance(1), 0, 1);
    onWall(draft.fromEntrance(2), 0, 3);
    onWall(draft.fromEntrance(0), -1.8);
  } else if (plan.staircase) {
    onWall(draft.fromEntrance(3), 0, -1);
    onWall(draft.fromEntrance(0), 1.8);
    hanging(-2.9);
  } else if (outline.length > 4 || isLarge || joins > 0 || (plan.form ?? "square") !== "square") {
    // Under the sky a lamp hangs too low for one who stands on a dais.
    const hasHeadroom = style.roof !== "sky" || plan.floorAt(plan.centre) <= plan.centre.y;
    const isHung =
      isMiddleFree &&
      hasHeadroom &&
      (isLarge ||
        (!plan.isLevel && plan.shape !== "hall") ||
        style.lamps.hungIn.some((shape) => shape === plan.shape));
    const fewer = isLarge ? 0 : Number(isHung) + Number(plan.shape === "corridor");
    for (const { wall, x } of bracketsOf(draft, fewer)) onWall(wall, x);
    if (isHung) hanging(Math.max(2.95, height * 0.7));
  } else if (plan.shape === "corridor") {
    const blank = draft.walls.filter(({ doorway }) => !doorway);
    const wall = blank[pick % Math.max(1, blank.length)];
    if (wall && !(isMiddleFree && style.lamps.hungIn.includes("corridor"))) onWall(wall, 0);
    else hanging(2.95);
  } else if (plan.shape === "chamber" && isMiddleFree && style.lamps.hungIn.includes("chamber")) {
    pair(draft.fromEntrance(2), 1.75);
    onWall(draft.fromEntrance(0), pick % 2 ? 1.75 : -1.75);
    hanging(3.3);
  } else {
    const [x, raised] = plan.shape === "hall" && style.roof !== "sky" ? [1.95, 0.2] : [1.75, 0];
    pair(draft.fromEntrance(2), x, raised);
    pair(draft.fromEntrance(0), x, raised);
  }
}
