import {
  AlwaysDepth,
  CustomBlending,
  DoubleSide,
  GLSL3,
  Matrix4,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  Vector2,
  Vector3,
} from "three";
import { forwardOf, type Point } from "../../plan/measures.ts";
import { inverseOf, type Transform, transformPoint } from "../../plan/transform.ts";
import type { Window } from "../frame/camera.ts";
import type { Draw, Frame, ShadowMap, Sky } from "../frame/draw.ts";
import type { Portal } from "../frame/view.ts";
import type { ModelInstance } from "../models/model.ts";
import type { Grade } from "../quality.ts";
import {
  GLOW_SPRITE_FRAGMENT,
  MOVING_SPRITE_FRAGMENT,
  PLACARD_FRAGMENT,
  QUAD_VERTEX,
} from "../shaders/air.ts";
import { FINISH_FRAGMENT, FINISH_VERTEX, GLOW_FRAGMENT } from "../shaders/finish.ts";
import { HORIZON_METRES, LAMP_CORE, MAX_JOINTS, SIGHT_METRES } from "../shaders/light.ts";
import { MODEL_FRAGMENT, MODEL_VERTEX } from "../shaders/model.ts";
import { BACKGROUND_VERTEX, PORTAL_FRAGMENT, PORTAL_VERTEX, WIPE_FRAGMENT } from "../shaders/portal.ts";
import { ROOM_FRAGMENT, ROOM_VERTEX } from "../shaders/room.ts";
import { CASTER_FRAGMENT, CASTER_VERTEX } from "../shaders/shadow.ts";
import { NIGHT_FRAGMENT, SKY_FRAGMENT } from "../shaders/sky.ts";
import { Uniforms } from "./uniforms.ts";

/** The lantern in hand is squeezed into this much of the depth range, at the front. */
const HAND_DEPTH_SHARE = 0.02;

/** A portal is this much larger than its opening, so that no crack shows round it. */
const PORTAL_MARGIN_METRES = 0.1;
/** How far above its sill the middle of a doorway is. */
const SILL_MIDDLE_METRES = 1.45;
/** The sun is drawn lower than its light comes from, so that a low sun still lights the ground. */
const SUN_LOWERING = 0.55;
const FOG = new Vector2(SIGHT_METRES, 0.75);
const HAZE = new Vector2(HORIZON_METRES, 0.4);
/** How far leaves and the tips of blades sway, in metres. */
const WIND = { outdoors: [0.11, 0.13], indoors: [0, 0] } as const;
/** A point is lifted this many pixels of a shadow map off its surface, and a soft map is blurred by as many. */
const SHADOW_PIXELS = { lift: 1.6, blur: 1.6 } as const;
/** The width of a shadow map, in metres: the sun's, and the lantern's at a metre off. */
const SHADOW_METRES = { sun: 68, lantern: 3.1 } as const;
const PREMULTIPLIED: ShaderMaterialParameters = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

type SurfaceForm = Readonly<Record<"isModel" | "isClipped" | "isIndoors" | "fades", boolean>>;

const EITHER = [false, true] as const;
const SURFACE_FORMS: readonly SurfaceForm[] = EITHER.flatMap((isModel) =>
  EITHER.flatMap((isClipped) =>
    EITHER.flatMap((isIndoors) => EITHER.map((fades) => ({ isModel, isClipped, isIndoors, fades }))),
  ),
).filter(({ isModel, fades }) => isModel || !fades);

/** Every material that the view ever uses. They share one set of uniforms, which is refilled for each draw. */
export class Materials {
  readonly uniforms = { ...new Uniforms() };
  private readonly all: RawShaderMaterial[] = [];
  private readonly surfaces = new Map<number, RawShaderMaterial>();
  readonly portal = this.make(PORTAL_VERTEX, PORTAL_FRAGMENT, { colorWrite: false, depthWrite: false });
  readonly wipe = this.make(BACKGROUND_VERTEX, WIPE_FRAGMENT, { depthFunc: AlwaysDepth });
  readonly night = this.make(QUAD_VERTEX, NIGHT_FRAGMENT);
  readonly sky = this.make(BACKGROUND_VERTEX, SKY_FRAGMENT, { depthWrite: false });
  readonly placards = this.make(QUAD_VERTEX, PLACARD_FRAGMENT);
  readonly sprites = this.make(QUAD_VERTEX, MOVING_SPRITE_FRAGMENT, PREMULTIPLIED);
  readonly glows = this.make(QUAD_VERTEX, GLOW_SPRITE_FRAGMENT, PREMULTIPLIED);
  readonly finish = this.make(FINISH_VERTEX, FINISH_FRAGMENT, { depthTest: false });
  readonly shrinking = this.make(FINISH_VERTEX, GLOW_FRAGMENT, { depthTest: false });
  readonly widening = this.make(FINISH_VERTEX, GLOW_FRAGMENT, {
    depthTest: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
  });
  readonly caster = this.make(CASTER_VERTEX, CASTER_FRAGMENT, {
    side: DoubleSide,
    colorWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: 1.5,
    polygonOffsetUnits: 2,
  });
  private readonly placement = new Matrix4();
  private readonly joint = new Matrix4();

  private make(
    vertexShader: string,
    fragmentShader: string,
    more: ShaderMaterialParameters = {},
  ): RawShaderMaterial {
    const { uniforms } = this;
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader,
      fragmentShader,
      uniforms,
      ...more,
    });
    this.all.push(material);
    return material;
  }

  /** A fading material differs from its solid one only in blending, so the two share a shader. */
  private surface({ perPixel, shadows }: Grade, form: SurfaceForm): RawShaderMaterial {
    const { isModel, isClipped, isIndoors, fades } = form;
    const defines = {
      GLEAM: perPixel || isModel,
      PER_PIXEL: perPixel,
      SOFT: shadows?.isSoft === true,
      CLIPPED: isClipped,
      // Only a room's pixels are many enough to be worth a shader without the sun and the sky.
      INDOORS: perPixel && !isModel && isIndoors,
    };
    const key = [isModel, fades, ...Object.values(defines)].reduce((bits, bit) => 2 * bits + +bit, 0);
    const [vertex, fragment] = isModel ? [MODEL_VERTEX, MODEL_FRAGMENT] : [ROOM_VERTEX, ROOM_FRAGMENT];
    const material = this.surfaces.get(key) ?? this.make(vertex, fragment, { defines, transparent: fades });
    this.surfaces.set(key, material);
    return material;
  }

  surfaceFor({ showing, clip, light, opacity = 1 }: Draw, grade: Grade): RawShaderMaterial {
    return this.surface(grade, {
      isModel: showing !== undefined,
      isClipped: clip !== undefined,
      isIndoors: !light.openAir,
      fades: opacity < 1,
    });
  }

  /** The slowest to be made ready, of those that a first frame is likely to need. */
  firstUsedAt(grade: Grade): RawShaderMaterial[] {
    const forms = SURFACE_FORMS.filter(({ isModel, isClipped, fades }) => !fades && !(isModel && isClipped));
    return [...new Set(forms.map((form) => this.surface(grade, form))), this.sky];
  }

  usedAt(grade: Grade): RawShaderMaterial[] {
    const { samples, shadows } = grade;
    const surfaces = new Set(SURFACE_FORMS.map((form) => this.surface(grade, form)));
    const finish = samples > 0 ? [this.finish, this.shrinking, this.widening] : [];
    return [
      ...surfaces,
      this.portal,
      this.wipe,
      this.night,
      this.sky,
      this.placards,
      this.sprites,
      this.glows,
      ...finish,
      ...(shadows ? [this.caster] : []),
    ];
  }

  loadPortal({ camera }: Frame, { sill, halfWidth, height }: Portal): void {
    const { x, y, z } = camera.eye;
    const size = new Vector3(halfWidth + PORTAL_MARGIN_METRES, height / 2 + PORTAL_MARGIN_METRES, 1);
    this.uniforms.uRoomView.value
      .makeRotationY(sill.yaw)
      .scale(size)
      .setPosition(sill.x - x, sill.y + height / 2 - y, sill.z - z)
      .premultiply(camera.matrix);
  }

  loadBackground({ camera, fog }: Frame, transform: Transform, { left, bottom, right, top }: Window): void {
    const { uniforms } = this;
    camera.matrixIn(transform, uniforms.uRoomView.value).invert();
    uniforms.uWindow.value.set(left, bottom, right, top);
    uniforms.uFog.value.set(...fog);
  }

  loadSky(frame: Frame, { view, window, brightness, daylight }: Sky): void {
    const { uniforms } = this;
    const { zenith, horizon, glow, cloud, hills, haze, stars, sunward } = daylight;
    this.loadBackground(frame, view.transform, window);
    uniforms.uKindled.value = brightness;
    uniforms.uSky.value.set([...zenith, ...horizon, ...glow, ...cloud, ...hills]);
    uniforms.uFog.value.set(...haze);
    uniforms.uStars.value = stars;
    uniforms.uSunward.value.set(sunward[0], sunward[1] * SUN_LOWERING, sunward[2]).normalize();
  }

  loadFrame({ camera, lantern, time }: Frame): void {
    const { uniforms } = this;
    uniforms.uView.value.copy(camera.matrix);
    uniforms.uLanternColour.value.set(...lantern.colour, lantern.core ?? LAMP_CORE);
    uniforms.uTime.value = time;
  }

  loadCaster({ camera }: Frame, { matrix }: ShadowMap, { light, view, showing }: Draw): void {
    const { uniforms } = this;
    uniforms.uShadowView.value.copy(matrix);
    uniforms.uEye.value.subVectors(camera.eyeIn(view.transform), light.origin);
    uniforms.uJointed.value = showing ? 1 : 0;
    if (showing) this.pose(showing, light.origin);
    else this.joint.identity().toArray(uniforms.uJoints.value);
  }

  /** The hand is among no shadows, and is too near the lantern to be mapped. */
  private loadShadow({ shadows = [] }: Frame, { view, inHand }: Draw, grade: Grade): void {
    const { uShadow, uShadowView } = this.uniforms;
    const index = inHand ? -1 : shadows.findIndex((map) => map.view === view);
    const { isSun = false, matrix } = shadows[index] ?? {};
    const { pixels = 1, isSoft = false } = grade.shadows ?? {};
    const lift = (SHADOW_PIXELS.lift * (isSoft ? 2 : 1) * SHADOW_METRES[isSun ? "sun" : "lantern"]) / pixels;
    uShadow.value.set(index, +isSun, lift, (SHADOW_PIXELS.blur * (isSun ? 1 : 2)) / pixels);
    if (matrix) uShadowView.value.copy(matrix);
  }

  loadDraw(frame: Frame, draw: Draw, grade: Grade): void {
    const { camera, lantern, fog } = frame;
    const { light, clip, showing, inHand, leastLight = 0, opacity = 1, veil = 0, baked = 0 } = draw;
    const { transform } = draw.view;
    const { uniforms } = this;
    const { openAir } = light;
    this.loadShadow(frame, draw, grade);
    uniforms.uBaked.value.set(baked, baked * light.burning);
    uniforms.uWind.value.fromArray(WIND[openAir ? "outdoors" : "indoors"]);
    if (openAir) uniforms.uSky.value.set([...openAir.zenith, ...openAir.horizon, ...openAir.glow]);
    const eye = camera.eyeIn(transform);
    const flame = transformPoint(inverseOf(transform), lantern.at);
    camera.matrixIn(transform, uniforms.uRoomView.value);
    uniforms.uEye.value.subVectors(eye, light.origin);
    uniforms.uLanternAt.value.set(flame.x - eye.x, flame.y - eye.y, flame.z - eye.z, 1 / lantern.reach ** 2);
    uniforms.uDusk.value.set(...light.dusk);
    uniforms.uSun.value.set(...(light.openAir?.sun ?? [0, 0, 0]));
    if (light.openAir) uniforms.uSunward.value.set(...light.openAir.sunward);
    uniforms.uFog.value.set(...(light.openAir?.haze ?? fog));
    uniforms.uSight.value.copy(light.openAir ? HAZE : FOG);
    if (clip) uniforms.uClip.value.set(clip.normal.x, clip.normal.y, clip.normal.z, clip.constant);
    uniforms.uKindled.value = light.kindled;
    uniforms.uOpacity.value = opacity;
    uniforms.uVeil.value = veil;
    this.loadStillLight(draw);
    if (!showing) return;
    uniforms.uDepthShare.value = inHand ? HAND_DEPTH_SHARE : 1;
    uniforms.uLeastLight.value = leastLight;
    this.pose(showing, light.origin);
  }

  private loadStillLight({ light, bounds, baked }: Draw): void {
    const { uniforms } = this;
    const [lamps, sills] = [light.lampsFor(bounds, baked === 1), light.sillsFor(bounds)];
    uniforms.uCounts.value.set(lamps.length, sills.length);
    for (const [index, { at, colour, reach, isBaked }] of lamps.entries()) {
      uniforms.uLampAt.value.set([at.x, at.y, at.z, 1 / reach ** 2], 4 * index);
      uniforms.uLampColour.value.set([colour[0], colour[1], colour[2], +isBaked], 4 * index);
    }
    for (const [index, { at, colour, reach, spill }] of sills.entries()) {
      const ahead = forwardOf(at.yaw);
      uniforms.uSillAt.value.set([at.x, at.y + SILL_MIDDLE_METRES, at.z], 3 * index);
      uniforms.uSillAlong.value.set([-ahead.z, ahead.x], 2 * index);
      uniforms.uSillLight.value.set([colour[0], colour[1], colour[2], 1 / reach], 4 * index);
      uniforms.uSillSpill.value.set(spill, 3 * index);
    }
  }

  private pose(showing: ModelInstance, { x, y, z }: Point): void {
    const { uniforms, placement, joint } = this;
    placement.makeTranslation(-x, -y, -z).multiply(showing.matrix);
    // Showings share models, and a pose lasts only until the next, so each is posed just as it is drawn.
    for (const [index, matrix] of showing.model.pose(showing.motion).slice(0, MAX_JOINTS).entries()) {
      joint.multiplyMatrices(placement, matrix).toArray(uniforms.uJoints.value, index * 16);
    }
  }

  dispose(): void {
    for (const material of this.all) material.dispose();
  }
}
