import { figureOf, itemModel, propModel } from "../../src/view/models/catalogue.ts";
import {
  FIGURE_MODELS,
  type FigureModel,
  ITEM_MODELS,
  type ItemModel,
  type Mark,
  PROP_SPOTS,
  type PropModel,
  SCENES,
  type Scene,
  type Spot,
} from "../../src/world/kit.ts";
import { canvas, draw } from "./draw.ts";
import { photograph, type Region, type Staging } from "./studio.ts";
import { planOfFiles, poseOnArrival } from "./worlds.ts";

export const CATALOGUE = {
  scene: SCENES,
  // A picture is the author's own.
  prop: Object.keys(PROP_SPOTS).filter((model) => model !== "picture"),
  item: ITEM_MODELS,
  figure: FIGURE_MODELS,
};

const SCENE_PIXELS = { width: 192, height: 120 };
const MODEL_PIXELS = { width: 112, height: 112 };
const WEBP_QUALITY = 0.76;
/** WebP keeps opacity without loss, and all 256 levels of it would cost as much as the colours. */
const OPACITY_STEP = 255 / 4;
/** The hand keeps to the right edge of the view, so the middle of a view this wide is clear of it. */
const WIDE_VIEW = { width: 672, height: 240 };

const SIDE_ON: Staging = { turn: 0.45 };
const WORKING: Staging = { motion: { active: 1 } };
const SHORT_ROD = { height: 2.85, span: 0 };
/** For those that would be hard to make out at rest, or from the usual angle. */
const SPOT_STAGINGS: Partial<Record<Spot, Staging>> = {
  flat: { tip: 0.6 },
  overhead: { motion: { hook: SHORT_ROD, active: 1 } },
};
const STAGINGS: Partial<Record<PropModel | FigureModel, Staging>> = {
  beacon: { motion: { hook: SHORT_ROD, active: 1, aim: Math.PI - 0.4 } },
  lens: { motion: { hook: SHORT_ROD } },
  "great-crystal": WORKING,
  moonflower: WORKING,
  "music-box": WORKING,
  pasture: { tip: 0.3 },
  buggy: { turn: -0.3 },
  horse: SIDE_ON,
  magpie: SIDE_ON,
};
/** A mural is bare without some. */
const MURAL_MARKS: readonly Mark[] = [
  { colour: "red", emblem: "sun" },
  { colour: "green", emblem: "leaf" },
  { colour: "gold", emblem: "star" },
];

async function viewOf(scene: Scene): Promise<Region> {
  const level = `title: Catalogue
rooms:
  one: { scene: ${scene}, description: A place., exits: { north: two } }
  two: { scene: ${scene}, description: Another place., exits: { south: one, north: three } }
  three: { scene: ${scene}, description: A third place., exits: { south: two } }
`;
  const plan = planOfFiles(scene, [{ name: "level.yaml", bytes: new TextEncoder().encode(level) }]);
  const room = plan.room("two");
  await draw(poseOnArrival(plan, room, room.doorways[0]), "", "medium", WIDE_VIEW.width, WIDE_VIEW.height);
  const { height } = canvas;
  const width = (height * SCENE_PIXELS.width) / SCENE_PIXELS.height;
  return { image: canvas, x: (canvas.width - width) / 2, y: 0, width, height };
}

const SUBJECTS = {
  scene: viewOf,
  prop: (model: PropModel) =>
    photograph(
      propModel({ model, marks: model === "mural" ? MURAL_MARKS : [] }),
      STAGINGS[model] ?? SPOT_STAGINGS[PROP_SPOTS[model]],
    ),
  item: (model: ItemModel) => photograph(itemModel({ model })),
  figure: (model: FigureModel) => photograph(figureOf({ model }).model, STAGINGS[model]),
};

/** As a data URL. */
export async function cataloguePicture(kind: keyof typeof CATALOGUE, name: string): Promise<string> {
  const { image, x, y, width, height } = await SUBJECTS[kind](name as never);
  const small = Object.assign(
    document.createElement("canvas"),
    kind === "scene" ? SCENE_PIXELS : MODEL_PIXELS,
  );
  const pen = small.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, x, y, width, height, 0, 0, small.width, small.height);
  const pixels = pen.getImageData(0, 0, small.width, small.height);
  for (let at = 3; at < pixels.data.length; at += 4)
    pixels.data[at] = Math.round((pixels.data[at] ?? 0) / OPACITY_STEP) * OPACITY_STEP;
  pen.putImageData(pixels, 0, 0);
  return small.toDataURL("image/webp", WEBP_QUALITY);
}
