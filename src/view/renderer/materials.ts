import {
  CustomBlending,
  DoubleSide,
  GLSL3,
  Matrix4,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import { inverseOf, transformPoint } from "../../plan/transform.ts";
import type { Draw, Frame } from "../frame/draw.ts";
import type { Grade } from "../quality.ts";
import { PLACARD_FRAGMENT, QUAD_VERTEX, SPRITE_FRAGMENT } from "../shaders/air.ts";
import { FINISH_FRAGMENT, FINISH_VERTEX } from "../shaders/finish.ts";
import { LAMP_CORE } from "../shaders/light.ts";
import { GRAIN_TABLE, MAX_JOINTS, MODEL_FRAGMENT, MODEL_VERTEX } from "../shaders/model.ts";
import { ROOM_FRAGMENT, ROOM_VERTEX } from "../shaders/room.ts";
import { DUSK_FRAGMENT, NIGHT_FRAGMENT } from "../shaders/sky.ts";

/** The lantern in hand is squeezed into this much of the depth range, at the front. */
const HAND_DEPTH_SHARE = 0.02;

type Surfaces = Record<"scenery" | "model", RawShaderMaterial>;

const slot = <T>(value: T): { value: T } => ({ value });

/** Every material that the view ever uses. They share one set of uniforms, which is refilled for each draw. */
export class Materials {
  readonly uniforms = {
    uView: slot(new Matrix4()),
    uRoomView: slot(new Matrix4()),
    uEye: slot(new Vector3()),
    uTime: slot(0),
    uFog: slot(new Vector3()),
    uDusk: slot(new Vector3()),
    uSunset: slot(new Vector3()),
    uGain: slot(new Vector2(1, 1)),
    uKindled: slot(0),
    uOpacity: slot(1),
    uVeil: slot(0),
    uAtlas: slot<Texture | null>(null),
    uLampAt: slot(new Float32Array()),
    uLampColour: slot(new Float32Array()),
    uSillAt: slot(new Float32Array()),
    uSillAlong: slot(new Float32Array()),
    uSillLight: slot(new Float32Array()),
    uLanternAt: slot(new Vector4()),
    uLanternColour: slot(new Vector4()),
    uJoints: slot(new Float32Array(MAX_JOINTS * 16)),
    uGrains: slot(GRAIN_TABLE),
    uDepthShare: slot(1),
    uLeastLight: slot(0),
    uColours: slot<Texture | null>(null),
    uRelief: slot<Texture | null>(null),
    uPicture: slot<Texture | null>(null),
  };
  private readonly all: RawShaderMaterial[] = [];
  private readonly perVertex = this.surfaces({});
  private readonly perPixel = this.surfaces({ GLEAM: 1, PER_PIXEL: 1 });
  readonly night = this.make(QUAD_VERTEX, NIGHT_FRAGMENT);
  readonly dusk = this.make(QUAD_VERTEX, DUSK_FRAGMENT);
  readonly placards = this.make(QUAD_VERTEX, PLACARD_FRAGMENT);
  readonly sprites = this.make(QUAD_VERTEX, SPRITE_FRAGMENT, {
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
  readonly finish = this.make(FINISH_VERTEX, FINISH_FRAGMENT, { depthTest: false });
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
  private surfaces(defines: Record<string, number>): Record<"solid" | "fading", Surfaces> {
    const pair = (transparent: boolean): Surfaces => ({
      scenery: this.make(ROOM_VERTEX, ROOM_FRAGMENT, { defines, transparent }),
      model: this.make(MODEL_VERTEX, MODEL_FRAGMENT, { defines: { ...defines, GLEAM: 1 }, transparent }),
    });
    return { solid: pair(false), fading: pair(true) };
  }

  surfacesAt({ perPixel }: Grade): Record<"solid" | "fading", Surfaces> {
    return perPixel ? this.perPixel : this.perVertex;
  }

  usedAt(grade: Grade): RawShaderMaterial[] {
    const surfaces = Object.values(this.surfacesAt(grade)).flatMap(({ scenery, model }) => [scenery, model]);
    const finish = grade.samples > 0 ? [this.finish] : [];
    return [...surfaces, this.night, this.dusk, this.placards, this.sprites, ...finish];
  }

  loadFrame({ camera, lantern, time }: Frame): void {
    const { uniforms } = this;
    uniforms.uView.value.copy(camera.matrix);
    uniforms.uLanternColour.value.set(...lantern.colour, lantern.core ?? LAMP_CORE);
    uniforms.uTime.value = time;
  }

  loadDraw(
    { camera, lantern, fog }: Frame,
    { light, transform, showing, inHand, leastLight = 0, opacity = 1, veil = 0 }: Draw,
  ): void {
    const { uniforms, placement, joint } = this;
    const flame = light.local(transformPoint(inverseOf(transform), lantern.at));
    camera.matrixIn(transform, uniforms.uRoomView.value);
    uniforms.uEye.value.subVectors(camera.eyeIn(transform), light.origin);
    uniforms.uLanternAt.value.set(flame.x, flame.y, flame.z, 1 / lantern.reach ** 2);
    uniforms.uDusk.value.set(...light.dusk);
    uniforms.uSunset.value.set(...(light.openAir?.sunset ?? [0, 0, 0]));
    uniforms.uFog.value.set(...(light.openAir?.haze ?? fog));
    uniforms.uKindled.value = light.kindled;
    uniforms.uOpacity.value = opacity;
    uniforms.uVeil.value = veil;
    uniforms.uLampAt.value = light.lampAt;
    uniforms.uLampColour.value = light.lampColour;
    uniforms.uSillAt.value = light.sillAt;
    uniforms.uSillAlong.value = light.sillAlong;
    uniforms.uSillLight.value = light.sillLight;
    if (!showing) return;
    uniforms.uDepthShare.value = inHand ? HAND_DEPTH_SHARE : 1;
    uniforms.uLeastLight.value = leastLight;
    const { x, y, z } = light.origin;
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
