import { Box3, type Frustum, Plane, Sphere, Vector3 } from "three";
import { type Eye, flatDistance, forwardOf, measure, type Point } from "../../plan/measures.ts";
import { inverseOf, transformStance } from "../../plan/transform.ts";
import { ramp } from "../blending.ts";
import type { Lighting } from "../light/lighting.ts";
import type { RoomLight } from "../light/room-light.ts";
import type { Model, ModelInstance } from "../models/model.ts";
import type { PatchedMesh } from "../scenery/patched-mesh.ts";
import { COUNTRY_METRES } from "../shaders/light.ts";
import type { Air } from "./air.ts";
import type { Candidate } from "./budget.ts";
import type { Camera, Window } from "./camera.ts";
import type { Placard, Sky } from "./draw.ts";
import type { View } from "./view.ts";

/** What moves may rise this much further above a model, as a share of its radius. */
const EXTRA_RISE = 0.25;
const FADE_METRES = 1.5;
const NEAR_PLANE = 5;
/** The wind moves leaves and blades by less than this. */
const SWAY_METRES = 0.2;
/** What reaches no further than this past a portal's sill is hidden by its frame. */
const UNCUT_METRES = 0.03;
const GHOST = { opacity: 0.5, glow: [0.25, 0.55, 1] } as const;

/** How a kind of model is treated. */
export interface ModelKind {
  /** It is never darker than this, from 0 to 1. */
  readonly leastLight: number;
  /** Multiplies its distance, so that what matters most is the last to be left out of a crowded frame. */
  readonly weight: number;
  /** In open country it has faded away by this many metres. */
  readonly range: number;
  /** How far its parts may move out of the box that holds it at rest, as a share of its radius. */
  readonly swing: number;
  /** Can be seen through, and has a pale glow. */
  readonly ghostly?: boolean;
}

export const MODEL_KINDS = {
  // A door is as needed as a wall: without it there would be a hole.
  door: { leastLight: 0.66, weight: 0.1, range: COUNTRY_METRES, swing: 0.5 },
  actor: { leastLight: 0.62, weight: 0.5, range: 45, swing: 0.5 },
  ghost: { leastLight: 1, weight: 0.5, range: 45, swing: 0.5, ghostly: true },
  prop: { leastLight: 0.3, weight: 1, range: 45, swing: 0.65 },
  backdrop: { leastLight: 0.3, weight: 0.35, range: 2 * COUNTRY_METRES, swing: 0.1 },
  ornament: { leastLight: 0.45, weight: 1.5, range: 13, swing: 0.05 },
} as const satisfies Record<string, ModelKind>;

/** A box that holds a model however it moves. */
export function boxInMotion({ geometry, joints }: Model, { swing }: ModelKind): Box3 {
  const box = geometry.boundingBox?.clone() ?? new Box3();
  if (joints.length === 1) return box;
  const radius = box.min.distanceTo(box.max) / 2;
  box.expandByScalar(radius * swing).max.y += radius * EXTRA_RISE;
  return box;
}

/** What all the parts of one frame are gathered with, and into. */
export interface FrameDraft {
  readonly camera: Camera;
  readonly air: Air;
  readonly lighting: Lighting;
  readonly candidates: Candidate[];
  /** In the eye's coordinates. */
  readonly placards: Placard[];
  readonly skies: Sky[];
  /** What casts the sun's shadows though it is not drawn, or not all of it is. Undefined where no moving shadows are drawn. */
  readonly unseen?: Candidate[];
}

/** Adds to a frame what shows of one place through its windows. Everything is given in that place's coordinates. */
export class DrawCollector {
  readonly eye: Eye;
  readonly light: RoomLight;
  /** Each frustum is measured from the light's origin, as meshes are. */
  private readonly panes: readonly { readonly window: Window; readonly frustum: Frustum }[];
  private readonly sill: Plane | undefined;

  constructor(
    private readonly frame: FrameDraft,
    private readonly view: View,
    windows: readonly Window[],
    lightFor: (eye: Eye) => RoomLight,
  ) {
    const { transform, portal } = view;
    this.eye = frame.camera.eyeIn(transform);
    frame.air.view = view;
    this.light = lightFor(this.eye);
    this.panes = windows.map((window) => ({
      window,
      frustum: frame.camera.frustumOf(window, transform, this.light.origin),
    }));
    if (this.light.openAir)
      for (const plane of this.panes.flatMap(({ frustum }) => frustum.planes)) plane.constant += SWAY_METRES;
    if (!portal) return;
    const sill = transformStance(inverseOf(transform), portal.sill);
    const { x, z } = forwardOf(sill.yaw);
    this.sill = new Plane().setFromNormalAndCoplanarPoint(new Vector3(x, 0, z), this.light.local(sill));
    // The frustum's near plane gives way to the portal's.
    for (const { frustum } of this.panes) frustum.planes[NEAR_PLANE]?.copy(this.sill);
  }

  /** Cutting a surface is costly, so it is done only to one that needs it. */
  private clipFor(bounds: Box3): Plane | undefined {
    return this.sill?.intersectsBox(bounds.clone().expandByScalar(-UNCUT_METRES)) ? this.sill : undefined;
  }

  boundsOf({ model, matrix }: ModelInstance, kind: ModelKind): Box3 {
    return boxInMotion(model, kind).applyMatrix4(matrix).translate(new Vector3().sub(this.light.origin));
  }

  distanceTo(point: Point): number {
    return flatDistance(point, this.eye);
  }

  /** In open country nothing hides what is far off, so it fades before it is left out. */
  private opacityAt(point: Point, range: number): number {
    return ramp(range, range - FADE_METRES, this.distanceTo(point));
  }

  add(draw: Omit<Candidate, "view" | "light"> & Partial<Pick<Candidate, "light">>): void {
    this.frame.candidates.push({ light: this.light, view: this.view, window: this.view.window, ...draw });
  }

  /** Adds as much of a room's mesh as shows. */
  addScenery(mesh: PatchedMesh, draw: Omit<Candidate, "geometry" | "view" | "light">): void {
    const { light, view } = this;
    if (light.openAir)
      this.frame.unseen?.push({ ...draw, light, view, geometry: mesh.geometry, cutout: mesh.whole });
    for (const { window, frustum } of this.panes) {
      const cutout = mesh.within(frustum, light.local(this.eye));
      if (cutout.triangles > 0)
        this.add({ ...draw, geometry: mesh.geometry, cutout, window, clip: this.clipFor(mesh.bounds) });
    }
  }

  addPlacard(placard: Placard): void {
    const { transform, window, portal } = this.view;
    const stance = transformStance(transform, placard.stance);
    if (portal && measure(portal.sill, stance).ahead < 0) return;
    this.frame.placards.push({ ...placard, stance, window });
  }

  addModel(showing: ModelInstance, kind: ModelKind): void {
    const { leastLight, weight, range, ghostly } = kind;
    const { light } = this;
    const { air, lighting } = this.frame;
    const { model, matrix, shadow } = showing;
    const { geometry } = model;
    air.view = this.view;
    const bounds = geometry.boundingBox?.getBoundingSphere(new Sphere()) ?? new Sphere();
    const { center, radius } = bounds.applyMatrix4(matrix);
    const clear = light.openAir ? this.opacityAt(center, range) : 1;
    // A ghost thins to nothing as the player runs through it.
    const opacity = ghostly ? clear * GHOST.opacity * ramp(0.5, 1.6, this.distanceTo(center)) : clear;
    if (opacity === 0) return;
    const gloom = lighting.gloomOf(showing.room);
    if (gloom > 0.1) lighting.addLightsOf(showing, light, opacity);
    const box = this.boundsOf(showing, kind);
    const remoteness = this.distanceTo(center) * weight;
    if (!this.panes.some(({ frustum }) => frustum.intersectsBox(box))) {
      if (light.openAir && !ghostly)
        this.frame.unseen?.push({ geometry, light, view: this.view, showing, remoteness });
      return;
    }
    if (ghostly) air.halo(center, radius * 1.5, GHOST.glow, opacity * 0.45);
    if (shadow) air.shadow(new Vector3().setFromMatrixPosition(matrix).setY(shadow.y), shadow.radius);
    for (const { at, rise } of gloom === 1 ? (model.plumes ?? []) : [])
      air.plume(new Vector3(...at).applyMatrix4(matrix), rise * matrix.getMaxScaleOnAxis());
    if (showing.glints) air.glints(center, Math.min(radius, 0.3));
    this.frame.candidates.push({
      geometry,
      light,
      view: this.view,
      window: this.view.window,
      bounds: box,
      clip: this.clipFor(box),
      showing,
      leastLight: leastLight * gloom,
      opacity,
      remoteness,
    });
  }
}
