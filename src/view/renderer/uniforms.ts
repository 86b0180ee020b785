import { Matrix4, type Texture, Vector2, Vector3, Vector4 } from "three";
import { MAX_JOINTS, MAX_LAMPS, MAX_SILLS } from "../shaders/light.ts";
import { GRAIN_TABLE } from "../shaders/model.ts";

const slot = <T>(value: T): { value: T } => ({ value });

/** The uniforms of all the shaders. */
export class Uniforms {
  readonly uView = slot(new Matrix4());
  readonly uRoomView = slot(new Matrix4());
  readonly uEye = slot(new Vector3());
  readonly uWindow = slot(new Vector4());
  readonly uClip = slot(new Vector4());
  readonly uSight = slot(new Vector2());
  readonly uTime = slot(0);
  readonly uFog = slot(new Vector3());
  readonly uDusk = slot(new Vector3());
  readonly uSun = slot(new Vector3());
  readonly uSunward = slot(new Vector3());
  readonly uSky = slot(new Float32Array(15));
  readonly uStars = slot(0);
  readonly uGain = slot(new Vector2(1, 1));
  readonly uKindled = slot(0);
  readonly uWhite = slot(1);
  readonly uOpacity = slot(1);
  readonly uVeil = slot(0);
  readonly uAtlas = slot<Texture | null>(null);
  readonly uCounts = slot(new Vector2());
  readonly uLampAt = slot(new Float32Array(MAX_LAMPS * 4));
  readonly uLampColour = slot(new Float32Array(MAX_LAMPS * 4));
  readonly uSillAt = slot(new Float32Array(MAX_SILLS * 3));
  readonly uSillAlong = slot(new Float32Array(MAX_SILLS * 2));
  readonly uSillLight = slot(new Float32Array(MAX_SILLS * 4));
  readonly uLanternAt = slot(new Vector4());
  readonly uLanternColour = slot(new Vector4());
  readonly uJoints = slot(new Float32Array(MAX_JOINTS * 16));
  readonly uGrains = slot(GRAIN_TABLE);
  readonly uDepthShare = slot(1);
  readonly uLeastLight = slot(0);
  readonly uColours = slot<Texture | null>(null);
  readonly uRelief = slot<Texture | null>(null);
  readonly uPicture = slot<Texture | null>(null);
  readonly uBloom = slot<Texture | null>(null);
  readonly uGlow = slot(new Vector2());
  readonly uShadows = slot<Texture | null>(null);
  readonly uShadowView = slot(new Matrix4());
  readonly uShadow = slot(new Vector4());
  readonly uJointed = slot(0);
  readonly uBaked = slot(new Vector2());
  readonly uWind = slot(new Vector2());
  readonly uSillSpill = slot(new Float32Array(MAX_SILLS * 3));
}
