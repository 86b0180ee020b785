import { FINISHES, type Finish } from "../models/model.ts";
import { LAYERS } from "../textures/layers.ts";
import { LIGHT, MAX_JOINTS, PRELUDE, STILL_LIGHT } from "./light.ts";
import { CLIP } from "./portal.ts";
import { SHADOW } from "./shadow.ts";

interface Grain {
  /** How much of each pattern shows: wood, clouds and leaves. */
  readonly pattern: readonly [number, number, number];
  readonly tilesPerMetre: number;
  readonly gloss: number;
  /** How fast the pattern climbs, in tiles a second. */
  readonly flow: number;
  /** How far the surface wavers, in metres. */
  readonly waver: number;
}

const GRAINS: Readonly<Record<Finish, Grain>> = {
  plain: { pattern: [0, 0.1, 0], tilesPerMetre: 1, gloss: 0.08, flow: 0, waver: 0 },
  wood: { pattern: [0.75, 0, 0], tilesPerMetre: 0.9, gloss: 0.15, flow: 0, waver: 0 },
  stone: { pattern: [0, 0.7, 0], tilesPerMetre: 1.3, gloss: 0.06, flow: 0, waver: 0 },
  metal: { pattern: [0, 0.3, 0], tilesPerMetre: 1.2, gloss: 0.9, flow: 0, waver: 0 },
  cloth: { pattern: [0, 0.26, 0], tilesPerMetre: 4, gloss: 0, flow: 0, waver: 0 },
  foliage: { pattern: [0, 0.3, 0.95], tilesPerMetre: 0.9, gloss: 0.06, flow: 0, waver: 0.004 },
  water: { pattern: [0, 1.1, 0], tilesPerMetre: 0.9, gloss: 1, flow: -0.3, waver: 0.005 },
  flame: { pattern: [0, 0.6, 0], tilesPerMetre: 2, gloss: 0, flow: 0.9, waver: 0.007 },
  glass: { pattern: [0, 0.25, 0], tilesPerMetre: 0.6, gloss: 1, flow: 0.02, waver: 0 },
  gem: { pattern: [0.3, 0.25, 0.42], tilesPerMetre: 0.22, gloss: 1, flow: 0, waver: 0 },
};

/** Two vec4s for each finish, as the vertex shader reads them. */
export const GRAIN_TABLE = new Float32Array(
  FINISHES.flatMap((finish) => {
    const { pattern, tilesPerMetre, gloss, flow, waver } = GRAINS[finish];
    return [...pattern, gloss, tilesPerMetre, flow, waver, 0];
  }),
);

const SURFACE_LIGHT = `
uniform float uLeastLight;

// Polished things mirror a bright band at the horizon, and everything has a faint rim to lift it off the wall.
vec3 modelColour(vec3 paint, vec3 fromEye, vec3 normal, vec3 still, vec3 stillward, vec2 clear, float gloss, float glow) {
  vec3 gleam;
  vec3 sight = unit(fromEye);
  vec3 mirror = reflect(sight, normal);
  vec4 light = rooted(lightAt(fromEye, normal, mirror, still, stillward, clear, gleam));
  float facing = clamp(-dot(normal, sight), 0.0, 1.0);
  float band = max(1.0 - abs(mirror.y - 0.3) * 2.0, 0.0);
  float rim = (1.0 - facing) * (1.0 - facing);
  light.rgb = light.rgb * (1.0 + gloss * (band * 0.45 - 0.14)) + rim * vec3(0.07, 0.09, 0.14);
  light = vec4(max(light.rgb, vec3(1.1, 0.98, 0.86) * (uLeastLight * (0.6 + 0.4 * facing))), light.a * 0.6 * (1.0 - uLeastLight));
  vec3 lit = toned(underLight(paint, light)) + gleam / (1.0 + gleam * 0.5) * gloss * (0.2 + paint);
  return mix(lit, paint * (1.0 + 0.4 * facing), glow);
}
`;

/** Props, doors, characters and items. `surface` is the finish, the glow and the joint. */
export const MODEL_VERTEX = `${PRELUDE}${LIGHT}${STILL_LIGHT}${CLIP.vertex}${SHADOW.vertex}
uniform mat4 uRoomView;
uniform mat4 uJoints[${MAX_JOINTS}];
uniform vec4 uGrains[${FINISHES.length * 2}];
uniform float uTime;
uniform float uDepthShare;
in vec3 position;
in vec3 normal;
in vec3 color;
in vec3 surface;
out vec2 vTile;
out vec3 vPattern;
#ifdef PER_PIXEL
out vec4 vPaint;
out vec4 vPoint;
out vec4 vNormal;
out vec3 vStill;
out vec3 vStillward;
#else
out vec3 vLit;
out vec3 vAdded;
${SURFACE_LIGHT}
#endif

void main() {
  vec4 grain = uGrains[int(surface.x) * 2];
  vec4 life = uGrains[int(surface.x) * 2 + 1];
  mat4 joint = uJoints[int(surface.z)];
  vec3 waver = abs(fract(uTime * vec3(1.1, 1.7, 1.3) + position.yzx * 5.0) - 0.5) * 4.0 - 1.0;
  vec3 point = (joint * vec4(position + waver * life.z, 1.0)).xyz;
  vec3 facing = unit(mat3(joint) * normal);
  gl_Position = uRoomView * vec4(point - uEye, 1.0);
  gl_Position.z = (gl_Position.z + gl_Position.w) * uDepthShare - gl_Position.w;
  clipAt(point);

  // The grain is cast at a slant, so that it falls on tops as well as on sides.
  vTile = vec2(position.x + position.z * 0.8, position.y + (position.z - position.x) * 0.4) * life.x;
  vTile.y -= uTime * life.y;
  vPattern = grain.rgb;
  vec3 paint = sqrt(max(color, 0.0)) * mix(1.0, vignetteAt(point, gl_Position.w), uDepthShare * (1.0 - surface.y));
  float shade = min(0.55 + abs(point.y) * 1.2, 1.0);
  vec3 stillward;
  vec3 still = stillLight(point, facing, shade, 0.0, vec3(0.0), vec3(0.0), stillward);
  // Nothing shades a model from a room's lamps, and their sum would flatten it.
  still /= 1.0 + dot(still, LUMA) * 0.55;
#ifdef PER_PIXEL
  vPaint = vec4(paint, fogAt(point));
  vPoint = vec4(point - uEye, surface.y);
  vNormal = vec4(facing, grain.a);
  vStill = still;
  vStillward = stillward;
  shadowAt(point, facing);
#else
  float fog = fogAt(point);
  vLit = modelColour(paint, point - uEye, facing, still, stillward, vec2(1.0, shade), grain.a, surface.y) * (1.0 - fog);
  vAdded = uFog * fog;
#endif
}
`;

export const MODEL_FRAGMENT = `${PRELUDE}${LIGHT}${CLIP.fragment}${SHADOW.fragment}
uniform sampler2DArray uColours;
uniform float uOpacity;
in vec2 vTile;
in vec3 vPattern;
out vec4 pixel;
#ifdef PER_PIXEL
in vec4 vPaint;
in vec4 vPoint;
in vec4 vNormal;
in vec3 vStill;
in vec3 vStillward;
${SURFACE_LIGHT}
#else
in vec3 vLit;
in vec3 vAdded;
#endif

void main() {
  float grain = 1.0 + dot(texture(uColours, vec3(vTile, ${LAYERS.indexOf("grain")}.0)).rgb - 0.5, vPattern);
#ifdef PER_PIXEL
  vec3 colour = modelColour(vPaint.rgb, vPoint.xyz, unit(vNormal.xyz), vStill, vStillward, unshadowed(1.0), vNormal.w, vPoint.w);
  pixel = vec4(mix(colour * grain, uFog, vPaint.a) * uWhite, uOpacity);
#else
  pixel = vec4(vLit * grain + vAdded, uOpacity);
#endif
  clip();
}
`;
