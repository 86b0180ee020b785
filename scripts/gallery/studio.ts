import { Box2, Matrix4, Vector2, Vector3 } from "three";
import { AT_REST, type Model, type ModelMotion } from "../../src/view/models/model.ts";
import { GRADES } from "../../src/view/quality.ts";
import { studioFrame } from "../../src/view/renderer/portrait.ts";
import { Renderer } from "../../src/view/renderer/renderer.ts";
import { paintInWorker } from "../../src/view/textures/painting.ts";

/** A part of a picture, in pixels. */
export interface Region {
  readonly image: CanvasImageSource;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Staging {
  /** In radians: how much further it is turned to the left, and tipped toward the eye, than in the inventory. */
  readonly turn?: number;
  readonly tip?: number;
  readonly motion?: Partial<ModelMotion>;
}

const SIZE_PIXELS = 416;
/** Wider than the inventory's view, so that no model is cropped. */
const DEGREES = 30;
const LEAST_LIGHT = 0.85;
const BRIGHTNESS = 1.8;
const MARGIN = 1.04;
let studio: Promise<Renderer> | undefined;

async function openStudio(): Promise<Renderer> {
  const renderer = new Renderer(document.createElement("canvas"));
  renderer.setUp(GRADES.medium, await paintInWorker(GRADES.low.textureSize), 1, 1);
  renderer.setBrightness(BRIGHTNESS);
  return renderer;
}

/** The box round all that is not clear. */
function boundsOf(bytes: Uint8Array): Box2 {
  const [box, point] = [new Box2(), new Vector2()];
  for (let pixel = 0; pixel < SIZE_PIXELS ** 2; pixel++) {
    if (bytes[pixel * 4 + 3])
      box.expandByPoint(
        point.set((pixel % SIZE_PIXELS) + 0.5, SIZE_PIXELS - Math.floor(pixel / SIZE_PIXELS) - 0.5),
      );
  }
  return box;
}

/** A model on a clear ground, and the square that it fills. */
export async function photograph(model: Model, { turn = 0, tip = 0, motion }: Staging = {}): Promise<Region> {
  studio ??= openStudio();
  const renderer = await studio;
  const frame = studioFrame(model);
  frame.camera.lookFrom(frame.camera.eye, DEGREES);
  const draws = frame.draws.map(({ showing, ...draw }) => {
    if (!showing) return draw;
    const middle =
      model.geometry.boundingBox?.getCenter(new Vector3()).applyMatrix4(showing.matrix) ?? new Vector3();
    const matrix = new Matrix4()
      .makeRotationX(tip)
      .multiply(new Matrix4().makeRotationY(-turn))
      .setPosition(middle)
      .multiply(new Matrix4().makeTranslation(middle.negate()))
      .multiply(showing.matrix);
    return {
      ...draw,
      leastLight: LEAST_LIGHT,
      showing: { ...showing, matrix, motion: { ...AT_REST, ...motion } },
    };
  });
  const bytes = renderer.snapshot({ ...frame, draws }, SIZE_PIXELS);
  const box = boundsOf(bytes);
  if (box.isEmpty()) throw new Error("The model left the picture blank.");
  if (Math.min(...box.min) < 1 || Math.max(...box.max) > SIZE_PIXELS - 1)
    throw new Error("The model does not fit in the picture.");
  const side = Math.max(...box.getSize(new Vector2())) * MARGIN;
  const { x, y } = box.getCenter(new Vector2()).subScalar(side / 2);
  const pixels = new ImageData(new Uint8ClampedArray(bytes), SIZE_PIXELS);
  const image = await createImageBitmap(pixels, { imageOrientation: "flipY" });
  return { image, x, y, width: side, height: side };
}
