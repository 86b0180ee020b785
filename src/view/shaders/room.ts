import { LAYERS } from "../textures/layers.ts";
import { BRIGHTEST_BAKED, LIGHT, PRELUDE, STILL_LIGHT } from "./light.ts";
import { CLIP } from "./portal.ts";
import { SHADOW } from "./shadow.ts";

const isLayer = (value: string, layer: (typeof LAYERS)[number]): string =>
  `abs(${value} - ${LAYERS.indexOf(layer)}.0) < 0.1`;

/**
 * Architecture. `surface` is the texture layer, the glow of a lamp, and how open the point is to light. A layer with a
 * fraction is the tip of a blade. `shadow`, `glow` and `way` are baked, and count as far as `uBaked` says.
 */
export const ROOM_VERTEX = `${PRELUDE}${LIGHT}${STILL_LIGHT}${CLIP.vertex}${SHADOW.vertex}
uniform mat4 uRoomView;
uniform float uKindled;
uniform float uTime;
// How far the baked shadows have grown, and how brightly the baked light now shines.
uniform vec2 uBaked;
// How far leaves and blades sway, in metres.
uniform vec2 uWind;
in vec3 position;
in vec3 normal;
in vec3 color;
in vec3 surface;
in vec2 uv;
in vec4 shadow;
in vec4 glow;
in vec4 way;
out vec3 vTile;
out vec4 vTint;
#ifdef PER_PIXEL
out vec4 vPoint;
out vec4 vNormal;
out vec3 vStill;
out vec3 vStillward;
#else
out vec4 vLight;
out vec3 vAdded;
#endif

// Gusts roll across the land, and each leaf flutters in them.
vec3 blown(vec3 point) {
  bool isLeaf = ${isLayer("surface.x", "foliage")} || ${isLayer("surface.x", "hedge")};
  float sway = fract(surface.x) > 0.1 ? uWind.y : isLeaf ? uWind.x * clamp(point.y * 0.25, 0.2, 1.0) : 0.0;
  vec2 waves = abs(fract(uTime * vec2(0.17, 0.6) - vec2(point.x * 0.05 + point.z * 0.03, dot(point, vec3(0.7, 0.5, 0.9)))) - 0.5) * 2.0;
  waves *= waves * (3.0 - 2.0 * waves);
  return point + vec3(waves.x - 0.4 + (waves.y - 0.5) * 0.5, 0.0, (waves.y - 0.5) * waves.x) * sway;
}

void main() {
  vec3 point = blown(position);
  gl_Position = uRoomView * vec4(point - uEye, 1.0);
  clipAt(point);
  vTile = vec3(uv, floor(surface.x));
  vTint = vec4(color * (surface.y > 0.0 ? 1.0 : vignetteAt(point, gl_Position.w)), fogAt(point));
  // A lamp is brightest where it faces the eye, and its facets differ, so that it does not look flat.
  float facing = abs(dot(normal, unit(uEye - point)));
  float burning = (0.42 + 0.58 * uKindled) * (0.85 + 0.7 * facing * facing + 0.16 * (normal.x + normal.z));
  vTint.a *= 1.0 - 0.7 * surface.y * (1.0 - uVeil);
  bool isWater = ${isLayer("surface.x", "water")};
  if (isWater) vTile.x += fract(uTime * 0.08);

  vec2 kept = shadow.xy * uBaked.x;
  vec3 stillward;
  vec3 still = stillLight(point, normal, surface.z * (1.0 - 0.6 * kept.y), uBaked.x, glow.rgb * glow.rgb * (${BRIGHTEST_BAKED}.0 * uBaked.y), way.xyz * 2.0 - 1.0, stillward);
  float sunlit = (1.0 - kept.x) * (0.5 + 0.5 * surface.z);
#ifdef PER_PIXEL
  vPoint = vec4(point - uEye, surface.y * burning);
  vNormal = vec4(normal, sunlit);
  vStill = still;
  vStillward = stillward;
  shadowAt(position, normal);
#else
  vec3 gleam;
  vLight = surface.y > 0.0 ? vec4(vec3(surface.y * burning * 1.25), 0.0) : rooted(lightAt(point - uEye, normal, normal, still, stillward, vec2(1.0, sunlit), gleam));
  // Seen at a slant, water takes the colour of the haze that it mirrors.
  if (isWater) vTint.a = max(vTint.a, 0.55 * (1.0 - facing) * (1.0 - facing) * (1.0 - surface.y));
  vAdded = uFog * vTint.a;
#endif
}
`;

export const ROOM_FRAGMENT = `${PRELUDE}${LIGHT}${CLIP.fragment}${SHADOW.fragment}
uniform sampler2DArray uColours;
in vec3 vTile;
in vec4 vTint;
out vec4 pixel;
#ifdef PER_PIXEL
uniform sampler2DArray uRelief;
// What water mirrors: overhead, at the horizon, and at the horizon under the sun.
uniform vec3 uSky[5];
in vec4 vPoint;
in vec4 vNormal;
in vec3 vStill;
in vec3 vStillward;

// Finds which way the texture runs from how it changes across the screen, so meshes need no tangents.
vec3 bent(vec3 normal, vec2 slope) {
  vec3 across = cross(dFdy(vPoint.xyz), normal);
  vec3 up = cross(normal, dFdx(vPoint.xyz));
  vec2 tileAcross = dFdx(vTile.xy);
  vec2 tileUp = dFdy(vTile.xy);
  vec3 alongU = across * tileAcross.x + up * tileUp.x;
  vec3 alongV = across * tileAcross.y + up * tileUp.y;
  float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
  return unit(normal + (alongU * slope.x + alongV * slope.y) * scale);
}

vec3 mirroring(vec3 colour, vec3 ray, vec3 fog, float wet) {
  float low = 1.0 - clamp(ray.y, 0.0, 1.0);
  low *= low;
#ifdef INDOORS
  vec3 above = fog;
#else
  float sunward = max(dot(ray, uSunward), 0.0);
  vec3 above = mix(uSky[0], mix(uSky[1], uSky[2], sunward * sunward), low * low);
#endif
  return mix(colour, above, (0.12 + 0.6 * low) * wet);
}
#else
in vec4 vLight;
in vec3 vAdded;
#endif

void main() {
#ifdef PER_PIXEL
  vec4 texel = texture(uColours, vTile, -0.3);
  vec3 relief = texture(uRelief, vTile).rgb;
  vec3 paint = texel.rgb * vTint.rgb;
  vec3 normal = bent(vNormal.xyz, relief.xy * 2.4 - 1.2);
  vec3 still = vStill * max(1.0 + dot(normal - vNormal.xyz, vStillward * 1.3 + vec3(0.0, 0.15, 0.0)), 0.2);
  vec3 gleam;
  vec3 mirror = reflect(unit(vPoint.xyz), normal);
  vec3 colour = toned(underLight(paint, rooted(lightAt(vPoint.xyz, normal, mirror, still, vStillward, unshadowed(vNormal.w), gleam))));
  float wet = float(${isLayer("vTile.z", "water")});
  vec3 fog = uFog;
  colour = mirroring(colour, mirror, fog, wet) + gleam * (wet + relief.z * (0.25 + paint));
  colour = mix(colour, paint * (vPoint.w * 1.12), float(vPoint.w > 0.0));
  pixel = vec4((mix(mix(colour, paint, texel.a), fog, vTint.a) + dither(gl_FragCoord.xy)) * uWhite, 1.0);
#else
  vec4 texel = texture(uColours, vTile, -0.75);
  vec3 paint = texel.rgb * vTint.rgb;
  pixel = vec4(mix(toned(underLight(paint, vLight)), paint, texel.a) * (1.0 - vTint.a) + vAdded, 1.0);
#endif
  clip();
}
`;
