import { LAYERS } from "../textures/layers.ts";
import { LIGHT, PRELUDE } from "./light.ts";
import { CLIP } from "./portal.ts";

/** Architecture. `surface` is the texture layer, the glow of a lamp, and how open the point is to light. */
export const ROOM_VERTEX = `${PRELUDE}${LIGHT}${CLIP.vertex}
uniform mat4 uRoomView;
uniform float uKindled;
uniform float uTime;
in vec3 position;
in vec3 normal;
in vec3 color;
in vec3 surface;
in vec2 uv;
out vec3 vTile;
out vec4 vTint;
#ifdef PER_PIXEL
out vec4 vPoint;
out vec4 vNormal;
out vec4 vSill;
#else
out vec4 vLight;
#endif

void main() {
  gl_Position = uRoomView * vec4(position - uEye, 1.0);
  clipAt(position);
  vTile = vec3(uv, surface.x);
  if (surface.x == ${LAYERS.indexOf("water")}.0) vTile.x += fract(uTime * 0.08);
  vTint = vec4(color, fogAt(position));
  // A lamp is brightest where it faces the eye, and its facets differ, so that it does not look flat.
  float facing = abs(dot(normal, unit(uEye - position)));
  float burning = (0.42 + 0.58 * uKindled) * (0.85 + 0.7 * facing * facing + 0.16 * (normal.x + normal.z));
  vTint.a *= 1.0 - 0.7 * surface.y * (1.0 - uVeil);
#ifdef PER_PIXEL
  vPoint = vec4(position, surface.y * burning);
  vNormal = vec4(normal, surface.z);
  vSill = sillLight(position);
#else
  vec3 gleam;
  vec4 light = shine(position, normal, surface.z, sillLight(position), gleam);
  vLight = surface.y > 0.0 ? vec4(vec3(surface.y * burning), 0.0) : light;
#endif
}
`;

export const ROOM_FRAGMENT = `${PRELUDE}${LIGHT}${CLIP.fragment}
uniform sampler2DArray uColours;
uniform float uOpacity;
in vec3 vTile;
in vec4 vTint;
out vec4 pixel;
#ifdef PER_PIXEL
uniform sampler2DArray uRelief;
in vec4 vPoint;
in vec4 vNormal;
in vec4 vSill;

// Finds which way the texture runs from how it changes across the screen, so meshes need no tangents.
vec3 bent(vec3 normal, vec2 slope) {
  vec3 across = cross(dFdy(vPoint.xyz), normal);
  vec3 up = cross(normal, dFdx(vPoint.xyz));
  vec3 alongU = across * dFdx(vTile.x) + up * dFdy(vTile.x);
  vec3 alongV = across * dFdx(vTile.y) + up * dFdy(vTile.y);
  float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
  return unit(normal + (alongU * slope.x + alongV * slope.y) * scale);
}
#else
in vec4 vLight;
#endif

void main() {
#ifdef PER_PIXEL
  vec4 texel = texture(uColours, vTile);
  vec3 relief = texture(uRelief, vTile).rgb;
  vec3 gleam;
  vec4 light = shine(vPoint.xyz, bent(unit(vNormal.xyz), relief.xy * 2.4 - 1.2), vNormal.w, vSill, gleam);
  if (vPoint.w > 0.0) light = vec4(vec3(vPoint.w), 0.0);
  vec3 paint = texel.rgb * vTint.rgb;
  vec3 colour = underLight(paint, light) + gleam * relief.z * (0.25 + paint);
#else
  vec4 texel = texture(uColours, vTile, -0.4);
  vec3 paint = texel.rgb * vTint.rgb;
  vec3 colour = underLight(paint, vLight);
#endif
  pixel = vec4(mix(mix(colour, paint, texel.a), uFog, vTint.a), uOpacity);
  clip();
}
`;
