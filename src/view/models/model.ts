import type { BufferGeometry, Matrix4, Object3D } from "three";
import type { Pose } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import type { Work } from "../work.ts";

export type Triple = readonly [x: number, y: number, z: number];

/** The grain that the shader lays over a part's colour. */
export const FINISHES = [
  "plain",
  "wood",
  "stone",
  "metal",
  "cloth",
  "foliage",
  "water",
  "flame",
  "glass",
  "gem",
] as const;
export type Finish = (typeof FINISHES)[number];

/** What a model is doing at this moment. */
export interface ModelMotion {
  /** In seconds. It stands still for a player who prefers reduced motion. */
  readonly time: number;
  readonly pose?: Pose;
  /** Eased from 0 to 1 as a lid opens, a gadget becomes `active` or a figure takes up its pose. */
  readonly active: number;
  /** Seconds since it was last used, rung or refused. Infinite if it never was. */
  readonly sinceTouched: number;
  /** Which of its settings a mechanism is in, counting from 0. It is eased from one to the next. */
  readonly setting: number;
  /** In radians: the yaw of a mirror or a beacon. */
  readonly aim: number;
  /** How far a cask has rolled out of this room, from 0 to 1. */
  readonly away: number;
  /** What an overhead prop hangs from: its height, and under the sky half the width of the room. */
  readonly hook: { readonly height: number; readonly span: number };
  /** Each from 0 to 1. */
  readonly walking: number;
  readonly speaking: number;
  readonly pointing: number;
  /** How fast the floor goes by, in metres for each second of `time`. */
  readonly pace: number;
  /** How far what hangs from it has swung, in radians. */
  readonly dangle: { readonly right: number; readonly ahead: number };
  /** Where the head should turn, in radians from straight ahead. */
  readonly gaze: { readonly yaw: number; readonly pitch: number };
}

export const AT_REST: ModelMotion = {
  time: 0,
  active: 0,
  sinceTouched: Infinity,
  setting: 0,
  aim: 0,
  away: 0,
  hook: { height: 3.4, span: 0 },
  walking: 0,
  speaking: 0,
  pointing: 0,
  pace: 0,
  dangle: { right: 0, ahead: 0 },
  gaze: { yaw: 0, pitch: 0 },
};

export interface ModelLight {
  readonly at: Triple;
  readonly colour: string;
  /** In metres. */
  readonly reach: number;
  /** It shines only as far as the model is `active`. */
  readonly whenActive?: boolean;
}

export interface Plume {
  readonly at: Triple;
  /** How far it rises, in metres. */
  readonly rise: number;
}

/** A modelled thing, in metres, standing on y = 0 and facing +z. One for a wall has its back at z = 0. */
export interface Model {
  /**
   * Indexed triangles with `position`, `normal`, linear `color`, and `surface`: the index of the finish, how
   * much it glows from 0 to 1, and the index of the joint that moves it. It is made when first asked for.
   */
  readonly geometry: BufferGeometry;
  /** Does a little of the work of making `geometry` in advance. False if there was none left to do. */
  readonly prepare: () => boolean;
  /** Joint 0 is the whole model. Each of the others turns about its own pivot. */
  readonly joints: readonly Object3D[];
  /** Gives, for each joint, the matrix that moves its vertices. They are overwritten by the next call. */
  readonly pose: (motion: ModelMotion) => readonly Matrix4[];
  /** Light that it casts on the room, each with a halo. */
  readonly lights: readonly ModelLight[];
  /** Steam and smoke. */
  readonly plumes?: readonly Plume[];
  /** Where an item that it holds is shown. */
  readonly socket?: Triple;
}

/** Makes a model's geometry in small steps. */
export function* prepared(model: Model): Work<BufferGeometry> {
  do yield;
  while (model.prepare());
  return model.geometry;
}

/** A model to be drawn in this frame. */
export interface ModelInstance {
  readonly id: Id;
  readonly model: Model;
  /** Whose light falls on it. */
  readonly room: Id;
  /** From the model's space to the world's. */
  readonly matrix: Matrix4;
  readonly motion: ModelMotion;
  /** The radius of a blob shadow, and the height of the floor that it lies on. */
  readonly shadow?: { readonly radius: number; readonly y: number };
  /** Sparkles, to catch the eye. */
  readonly glints?: boolean;
}
