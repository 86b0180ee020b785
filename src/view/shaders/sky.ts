import { LAYERS } from "../textures/layers.ts";
import { PRELUDE } from "./light.ts";

const SCATTER = `
vec3 scatter(vec2 cell) {
  vec3 bits = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  bits += dot(bits, bits.yxz + 33.33);
  return fract((bits.xxy + bits.yzz) * bits.zyx);
}
`;

export const NIGHT_FRAGMENT = `${PRELUDE}
uniform sampler2DArray uColours;
uniform float uTime;
in vec3 vRay;
// How far the dawn has come.
in vec3 vColour;
out vec4 pixel;

const vec3 MOON = vec3(0.3, 0.43, -0.8515);

${SCATTER}
void main() {
  vec3 ray = unit(vRay);
  vec2 dome = ray.xz / max(1.0 + ray.y, 0.01);
  vec3 fromMoon = ray - MOON;
  float gap = dot(fromMoon, fromMoon);
  float onMoon = 1.0 - smoothstep(0.0031, 0.0036, gap);
  vec2 drifting = ray.xz / max(0.35 + ray.y, 0.01) * 0.22 + uTime * 0.003;
  vec2 tile = gap < 0.005 ? dome * 5.0 : drifting;
  float clouds = texture(uColours, vec3(tile, ${LAYERS.indexOf("grain")}.0), -2.0).g;

  float low = 1.0 - ray.y;
  vec3 sky = mix(vec3(0.035, 0.055, 0.17), vec3(0.2, 0.23, 0.48), low * low);
  vec3 luck = scatter(floor(dome * 46.0));
  vec2 fromStar = fract(dome * 46.0) - 0.2 - luck.xy * 0.6;
  float star = max(1.0 - dot(fromStar, fromStar) * (150.0 - luck.z * 110.0), 0.0) * luck.z * luck.z * luck.z * luck.z;
  float twinkle = 0.7 + abs(fract(uTime * 0.3 + luck.x * 9.0) - 0.5);
  float moonlight = 1.0 / (1.0 + gap * 45.0);
  float cover = smoothstep(0.5, 0.85, clouds) * smoothstep(0.005, 0.04, gap);
  sky += star * twinkle * vec3(0.9, 0.92, 1.0) + moonlight * vec3(0.3, 0.35, 0.42);
  sky = mix(sky, vec3(0.25, 0.28, 0.47) + moonlight * 0.6, cover * 0.75);
  sky = mix(sky, vec3(1.0, 0.98, 0.9) * (0.72 + clouds * 0.42), onMoon);
  vec3 morning = mix(vec3(0.4, 0.66, 1.0), vec3(1.0, 0.7, 0.72), smoothstep(0.3, 0.65, low));
  morning = mix(mix(morning, vec3(1.0, 0.86, 0.45), smoothstep(0.6, 0.85, low)), vec3(1.0, 0.94, 0.84), cover * 0.7);
  pixel = vec4(mix(sky, morning, vColour.r) * uWhite, 1.0);
}
`;

/** The sky of open country, with its sun, stars, clouds and far hills. */
export const SKY_FRAGMENT = `${PRELUDE}
uniform sampler2DArray uColours;
uniform float uTime;
uniform float uKindled;
uniform float uStars;
uniform vec3 uSunward;
uniform vec3 uFog;
// The zenith, the horizon, the horizon under the sun, the clouds and the hills.
uniform vec3 uSky[5];
in vec3 vRay;
out vec4 pixel;
${SCATTER}
void main() {
  vec3 ray = unit(vRay);
  float up = max(ray.y, 0.0);
  float sunward = dot(ray, uSunward);
  float near = max(sunward, 0.0);
  near *= near;
  near *= near;
  float low = (1.0 - up) * (1.0 - up);
  vec3 glow = mix(uSky[1], uSky[2], near);
  vec3 sky = mix(uSky[0], glow, min(low * (low + near * 0.5), 1.0));
  if (sunward > 0.99) sky += (0.25 * smoothstep(0.99, 1.004, sunward) + smoothstep(0.9991, 0.9994, sunward)) * vec3(0.8, 0.75, 0.6);
  if (uStars > 0.0) {
    vec2 dome = ray.xz / (1.0 + up) * 60.0;
    vec3 luck = scatter(floor(dome));
    vec2 fromStar = fract(dome) - 0.2 - luck.xy * 0.6;
    sky += max(1.0 - dot(fromStar, fromStar) * 70.0, 0.0) * max(luck.z * 4.0 - 3.0, 0.0) * uStars;
  }

  vec2 drifting = ray.xz / (0.2 + up) * vec2(0.11, 0.08) + uTime * 0.002;
  float clouds = texture(uColours, vec3(drifting, ${LAYERS.indexOf("grain")}.0), -2.0).g;
  vec3 cloud = mix(mix(uSky[3], uSky[2], near * low), uSky[4], smoothstep(0.64, 1.3, clouds));
  sky = mix(sky, cloud, smoothstep(0.53, 0.66, clouds) * 0.85);

  if (ray.y < 0.11) {
    // The ridges are waves of the bearing, so they meet themselves behind the eye.
    vec2 bearing = unit(ray.xz + 1e-5);
    vec2 waves = abs(fract(bearing * 1.3 + bearing.yx * vec2(0.9, -0.6)) - 0.5) * 2.0;
    waves *= waves * (3.0 - 2.0 * waves);
    vec3 hills = mix(uFog, mix(uSky[4], glow, near * 0.45), clamp(ray.y * 16.0, 0.0, 1.0));
    sky = mix(mix(hills, glow, 0.35), sky, clamp((ray.y - 0.045 - waves.x * 0.04 - waves.y * 0.02) * 500.0, 0.0, 1.0));
    sky = mix(hills, sky, clamp((ray.y - 0.06 + waves.x * 0.03 - waves.y * 0.014) * 500.0, 0.0, 1.0));
  }
  pixel = vec4(sky * (uKindled * uWhite), 1.0);
}
`;
