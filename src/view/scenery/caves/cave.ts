import { insetOf } from "../../../plan/outline.ts";
import type { Interior, RoomPlan } from "../../../plan/room-plan.ts";
import { type CaveFeature, isCaveFeature, type Rock } from "../../../world/interiors.ts";
import { blend, ramp, scaled } from "../../blending.ts";
import type { Work } from "../../work.ts";
import { MIDDLE, type Weathering } from "../mesh-builder.ts";
import type { RoomDraft } from "../room-draft.ts";
import type { AirStyle, Style } from "../style.ts";
import { floorPaint, layCaveFloor } from "./floors.ts";
import {
  boulders,
  columns,
  dripstone,
  flowstone,
  holes,
  pebbles,
  pipes,
  ripples,
  scree,
  slabs,
  stalactites,
} from "./formations.ts";
import { type Formation, Hollow, type RockColumn } from "./hollow.ts";
import { cluster, crack, embers, frost, gems } from "./minerals.ts";
import { beddedAt, dyed, ROCK_KINDS } from "./rocks.ts";
import { each, shine } from "./shapes.ts";
import { asideOf, isBare, sites } from "./sites.ts";
import { raiseCave } from "./surfaces.ts";
import {
  boots,
  buttons,
  grating,
  hoard,
  mirror,
  paintings,
  rails,
  string,
  umbrellas,
  writing,
} from "./traces.ts";
import { boat, drips, mist, skylight, stream, water, waterfall, whirlpool } from "./waters.ts";
import { bats, colony, fungi, glowworms, moss, roots, shells, shelves } from "./wildlife.ts";

const LAMP_HEIGHT = 2.35;
const WALL_LIGHTS = 6;
/** A drop that is deeper than this goes down into the dark. */
const DEEP_METRES = 2;
const BANK_FILLERS: readonly CaveFeature[] = ["boulders", "slabs", "moss", "hoard", "ripples", "pipes"];
const MIST = { fog: [0.5, 0.56, 0.68], light: [0.2, 0.24, 0.32] } as const;

const FORMATIONS: Readonly<Record<CaveFeature, Formation>> = {
  dripstone,
  pipes,
  flowstone,
  columns,
  slabs,
  boulders,
  cobbles: (hollow) => pebbles(hollow, 110, 0.2),
  sand: (hollow) => pebbles(hollow, 8, 0.1),
  mud: (hollow) => pebbles(hollow, 8, 0.16),
  ripples,
  holes,
  shells,
  frost,
  gems,
  embers,
  bats,
  glowworms,
  fungi,
  moss,
  roots,
  skylight,
  mist,
  drips,
  water,
  stream,
  waterfall,
  whirlpool,
  boat,
  paintings,
  writing,
  rails,
  boots,
  buttons,
  string,
  hoard,
  umbrellas,
  mirror,
  darkness: (hollow) => stalactites(hollow, 30, 2),
};

/** What a cave has: its features, and whatever its plan and its props call for. */
function formationsOf({ interior, draft: { plan } }: Hollow): Formation[] {
  const named = interior.features.filter(isCaveFeature).map((feature) => FORMATIONS[feature]);
  const builtIn = plan.props.filter(({ isBuiltIn }) => isBuiltIn).map(({ model }) => model);
  const isFlooded = plan.form === "shore" || (plan.form === "pit" && builtIn.includes("pool"));
  return [
    ...new Set([...named, ...(isFlooded ? [water] : []), ...(builtIn.includes("grate") ? [grating] : [])]),
  ];
}

/** Something that shines by nature, or a lantern where people have been. */
function lightWall(hollow: Hollow, column: RockColumn, index: number): void {
  const { builder, draft, rock, interior, eaves } = hollow;
  const y = Math.min(column.foot.y + LAMP_HEIGHT, eaves - 0.65);
  const [lantern] = draft.style.lamps.wall();
  if (
    lantern &&
    !interior.isDark &&
    draft.plan.scene === "cave" &&
    index < (hollow.has("skylight") ? 1 : 2) &&
    eaves > 3 &&
    column.drop === 0
  ) {
    builder.frame = {
      ...hollow.onWall(column.along, y + 0.2),
      yaw: Math.atan2(-column.outward.x, -column.outward.z),
    };
    builder.stamp(lantern);
    for (const { at, colour } of lantern.lights) shine(hollow, builder.place(...at), colour, 1.1);
    builder.frame = MIDDLE;
    return;
  }
  const colour = rock.glows[index % 2 ? 0 : 1];
  const glimmers = {
    gems: () => cluster(hollow, { column, y: y + 0.3 }, 0.7, rock.gems[index % 2 ? 0 : 1]),
    fungi: () => shelves(hollow, column, y, colour),
    // Under a high roof they hang out of sight, so every other light is at hand on the wall.
    glowworms: () =>
      index % 2 || eaves < 3.5 ? colony(hollow, column, 0.85, colour) : shelves(hollow, column, y, colour),
    embers: () => crack(hollow, column),
  };
  shine(hollow, glimmers[rock.glimmer](), colour);
}

/** Hollows are dim, and so are the heights and the depths. */
function weatheringOf(hollow: Hollow): Weathering {
  const { draft } = hollow;
  const blots = draft.plan.props
    .filter(({ spot }) => spot === "centre" || spot === "standing")
    .map((prop) => draft.local(prop));
  const isDeep = draft.plan.terraces?.some(({ rise, run }) => run === 0 && rise < -DEEP_METRES);
  return (point, normal, colour) => {
    const { x, y, z } = point;
    let open = y > 1.5 ? 1 : 0.55 + 0.45 * ramp(-0.8, 1.3, Math.max(insetOf(draft, point), y - 0.2));
    for (const blot of normal.y > 0.5 ? blots : [])
      open *= 0.45 + 0.55 * ramp(0.6, 1.6, Math.hypot(x - blot.x, z - blot.z));
    if (y < 0 && isDeep) colour.multiplyScalar(0.06 + 0.94 * ramp(-4, 0.4, y));
    return open * (1 - 0.7 * ramp(4, 10, y));
  };
}

function* hollowOut(draft: RoomDraft, interior: Interior, rock: Rock): Work<Weathering> {
  const hollow = new Hollow(draft, interior, ROCK_KINDS[rock]);
  yield* hollow.shape();
  draft.builder.frame = MIDDLE;
  for (const form of formationsOf(hollow)) yield* form(hollow);
  const lit = draft.lamps.filter(({ source }) => source).length;
  const wanted = hollow.has("darkness") ? 0 : Math.max(1, WALL_LIGHTS - lit);
  const suits = (column: RockColumn): boolean =>
    asideOf(hollow, column.foot) > 0.22 && isBare(hollow, column, LAMP_HEIGHT, 0.25);
  yield* each(sites(hollow, wanted, draft.span * 0.8, suits), (column, index) =>
    lightWall(hollow, column, index),
  );
  if (draft.plan.form !== "round" && draft.plan.form !== "crawl")
    yield* stalactites(hollow, draft.span * 3, draft.height * 0.4);
  if (!BANK_FILLERS.some((feature) => hollow.has(feature))) yield* scree(hollow, 26, 0.7);
  yield* raiseCave(hollow);
  yield* layCaveFloor(hollow);
  return weatheringOf(hollow);
}

function airOf({ features }: Interior, rock: Rock, usual: AirStyle): AirStyle {
  const isMisty = features.includes("mist");
  const usualDusk = scaled(ROCK_KINDS[rock].dusk, features.includes("darkness") ? 0.35 : 1);
  const dusk = isMisty ? blend(usualDusk, MIST.light, 0.55) : usualDusk;
  return {
    dusk: scaled(dusk, 1.5),
    kindled: scaled(dusk, 1.05),
    spill: scaled(dusk, 1.6),
    depths: dusk,
    fog: isMisty ? MIST.fog : scaled(dusk, 0.75),
    motes: features.includes("embers") ? { ...usual.motes, colour: [1, 0.4, 0.1] } : usual.motes,
  };
}

/** A cave in its own rock. It takes its doors and lanterns from the scene's style. */
export function caveStyle(usual: Style, plan: RoomPlan, interior: Interior, rock: Rock): Style {
  const kind = ROCK_KINDS[rock];
  const wall = dyed(kind.layer, beddedAt(kind), plan.height > 6 ? 1.4 : 1);
  const [floor, trim] = [floorPaint(kind, interior.features), dyed("dressed", kind.dripstone)];
  return {
    ...usual,
    wall,
    floor,
    trim,
    ceiling: wall,
    stairs: { ...usual.stairs, tread: trim, wall },
    air: airOf(interior, rock, usual.air),
    lamps: { ...usual.lamps, strength: 2.5, flicker: 0.04 },
    hollowOut: (draft) => hollowOut(draft, interior, rock),
  };
}
