import { MAX_JOINTS, PRELUDE } from "./light.ts";

export const SHADOW_MAPS = 2;

/** Draws scenery or a model into a shadow map. For scenery `uJointed` is 0, and the first joint does nothing. */
export const CASTER_VERTEX = `${PRELUDE}
uniform mat4 uShadowView;
uniform mat4 uJoints[${MAX_JOINTS}];
uniform float uJointed;
uniform vec3 uEye;
in vec3 position;
in vec3 surface;

void main() {
  gl_Position = uShadowView * vec4((uJoints[int(surface.z * uJointed)] * vec4(position, 1.0)).xyz - uEye, 1.0);
}
`;

export const CASTER_FRAGMENT = `${PRELUDE}
out vec4 pixel;

void main() {
  pixel = vec4(0.0);
}
`;

/**
 * Moving shadows, where light is worked out for each pixel. `uShadow` has which map to read, or -1 for none; whether
 * that is the sun's; the side of one of its pixels, in metres at a metre off; and how far to blur it, if it is SOFT.
 */
export const SHADOW = {
  vertex: `
#ifdef PER_PIXEL
uniform mat4 uShadowView;
uniform vec4 uShadow;
out vec4 vShadow;

// A point is lifted off its surface by a pixel or two of the map, or it would shade itself.
void shadowAt(vec3 point, vec3 normal) {
  float lift = uShadow.z * mix(0.5 + distance(point, uEye), 1.0, uShadow.y);
  vShadow = uShadowView * vec4(point + normal * lift - uEye, 1.0);
}
#endif
`,
  fragment: `
#ifdef PER_PIXEL
uniform highp sampler2DShadow uShadows;
uniform vec4 uShadow;
in vec4 vShadow;

// The shares of the lantern's light and of the sun's that get here. Off the map, the sun's is the baked one.
vec2 unshadowed(float bakedSun) {
  vec2 map = uShadow.xy;
  vec3 at = vShadow.xyz / max(vShadow.w, 0.001);
  float mapped = clamp((1.0 - max(abs(at.x), abs(at.y))) * 9.0, 0.0, 1.0) * step(0.0, map.x) * step(at.z, 1.0);
  at = (at * 0.5 + 0.5 + vec3(map.x, 0.0, 0.0)) / vec3(${SHADOW_MAPS}.0, 1.0, 1.0);
  float clear = 1.0;
  if (mapped > 0.0) {
    clear = texture(uShadows, at);
#ifdef SOFT
    vec3 one = vec3(0.5, 0.45, 0.0) * uShadow.w;
    vec3 other = vec3(-0.22, 1.0, 0.0) * uShadow.w;
    clear += texture(uShadows, at + one) + texture(uShadows, at - one);
    clear = (clear + texture(uShadows, at + other) + texture(uShadows, at - other)) * 0.2;
#endif
  }
  return mix(vec2(1.0, bakedSun), vec2(clear), mapped * vec2(1.0 - map.y, map.y));
}
#endif
`,
} as const;
