import { Matrix4, Sphere, Vector3 } from "three";
import { Camera } from "../frame/camera.ts";
import type { Frame } from "../frame/draw.ts";
import { OWN_VIEW } from "../frame/view.ts";
import { RoomLight } from "../light/room-light.ts";
import { AT_REST, type Model } from "../models/model.ts";
import type { Renderer } from "./renderer.ts";

const SIZE_PIXELS = 128;
const DEGREES = 24;
/** The model is scaled to a ball of one metre's radius, and hung this high, clear of the shade near a floor. */
const MIDDLE = new Vector3(0, 2, 0);
const DISTANCE_METRES = 4.3;
const PITCH = -0.3;

export function studioFrame(model: Model): Frame {
  const { center, radius } = model.geometry.boundingBox?.getBoundingSphere(new Sphere()) ?? new Sphere();
  const matrix = new Matrix4()
    .makeRotationY(-0.45)
    .scale(new Vector3().setScalar(1 / radius))
    .setPosition(MIDDLE)
    .multiply(new Matrix4().makeTranslation(center.negate()));
  const camera = new Camera();
  camera.lens.aspect = 1;
  const [y, z] = [MIDDLE.y - Math.sin(PITCH) * DISTANCE_METRES, Math.cos(PITCH) * DISTANCE_METRES];
  camera.lookFrom({ x: 0, y, z, yaw: 0, pitch: PITCH }, DEGREES);
  const light = new RoomLight(new Vector3(), [0.42, 0.42, 0.46], 1);
  light.addLamp({ x: -1.8, y: 4, z: 2.6 }, [11, 9.4, 7], 20);
  const showing = { id: "", room: "", model, matrix, motion: AT_REST };
  const lantern = { at: MIDDLE, colour: [0, 0, 0], reach: 1 } as const;
  return {
    camera,
    draws: [{ geometry: model.geometry, light, view: OWN_VIEW, showing }],
    leftOut: 0,
    fog: [0, 0, 0],
    lantern,
    time: 0,
  };
}

/** A picture of a model on a clear ground, as a data URL. */
export function portraitOf(renderer: Renderer, model: Model): string {
  const bytes = renderer.snapshot(studioFrame(model), SIZE_PIXELS);
  const image = new ImageData(SIZE_PIXELS, SIZE_PIXELS);
  const row = SIZE_PIXELS * 4;
  for (let at = 0; at < bytes.length; at++) {
    const flipped = (SIZE_PIXELS - 1 - Math.floor(at / row)) * row + (at % row);
    const cover = at % 4 === 3 ? 1 : (bytes[at | 3] || 255) / 255;
    image.data[flipped] = (bytes[at] ?? 0) / cover;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE_PIXELS, height: SIZE_PIXELS });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
