import { LAYERS } from "../textures/layers.ts";
import { PRELUDE, SUNWARD } from "./light.ts";

/** The haze of open country, in display values. The land fades to it, and the hills rise out of it. */
export const HAZE = [0.25, 0.35, 0.33] as const;

export const NIGHT_FRAGMENT = `${PRELUDE}
uniform sampler2DArray uColours;
uniform float uTime;
in vec3 vRay;
// How far the dawn has come.
in vec3 vColour;
out vec4 pixel;

const vec3 MOON = vec3(0.3, 0.43, -0.8515);

vec3 scatter(vec2 cell) {
  vec3 bits = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  bits += dot(bits, bits.yxz + 33.33);
  return fract((bits.xxy + bits.yzz) * bits.zyx);
}

void main() {
  vec3 ray = unit(vRay);
  vec2 dome = ray.xz / max(1.0 + ray.y, 0.01);
  vec3 fromMoon = ray - MOON;
  float gap = dot(fromMoon, fromMoon);
  float onMoon = 1.0 - smoothstep(0.0031, 0.0036, gap);
  vec2 drifting = ray.xz / max(0.35 + ray.y, 0.01) * 0.22 + uTime * 0.003;
  vec2 tile = gap < 0.005 ? dome * 5.0 : drifting;
  float clouds = textureLod(uColours, vec3(tile, ${LAYERS.indexOf("grain")}.0), 0.0).g;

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
  pixel = vec4(mix(sky, morning, vColour.r), 1.0);
}
`;

export const DUSK_FRAGMENT = `${PRELUDE}
uniform sampler2DArray uColours;
uniform float uTime;
uniform float uKindled;
in vec3 vRay;
out vec4 pixel;

const vec3 HAZE = vec3(${HAZE.join(", ")});

float cloudAt(vec2 at) {
  return textureLod(uColours, vec3(at, ${LAYERS.indexOf("grain")}.0), 0.0).g;
}

// A ridge's height is read from a circle of noise, so it meets itself behind the eye.
vec3 withRidge(vec3 behind, vec3 colour, float height, float up) {
  float clear = smoothstep(0.0, 1.0, (up + 0.045) / max(height * 0.6 + 0.045, 0.001));
  return mix(mix(HAZE, colour, clear), behind, smoothstep(-0.0012, 0.0012, up - height));
}

void main() {
  vec3 ray = unit(vRay);
  vec2 bearing = unit(ray.xz + 1e-5);
  float west = dot(bearing, unit(${SUNWARD}.xz)) * 0.5 + 0.5;
  float low = 1.0 - max(ray.y, 0.0);
  float lowest = low * low * low * low;
  west *= west * low;
  vec3 glow = mix(vec3(0.93, 0.66, 0.62), vec3(1.0, 0.8, 0.42), west);
  vec3 sky = mix(vec3(0.13, 0.22, 0.5), vec3(0.38, 0.52, 0.8), low * low);
  sky = mix(sky, glow, min(lowest * (lowest * 1.3 * (1.0 - west) + west * 1.6), 1.0));

  float clouds = cloudAt(ray.xz / (0.16 + max(ray.y, 0.0)) * vec2(0.13, 0.07) + uTime * 0.002);
  vec3 cloud = mix(mix(glow, vec3(0.72, 0.56, 0.7), 1.0 - low * low), vec3(0.42, 0.39, 0.6), smoothstep(0.6, 0.85, clouds));
  sky = mix(sky, cloud, smoothstep(0.5, 0.66, clouds) * 0.85);

  if (ray.y < 0.19) {
    float broad = cloudAt(bearing * 0.05 + 0.3);
    float rolling = sin(bearing.x * 5.0 + 1.0) * sin(bearing.y * 4.0);
    float angle = atan(bearing.x, bearing.y);
    float crowns = abs(sin(angle * 37.0)) * abs(sin(angle * 13.0 + 1.0)) + abs(sin(angle * 83.0)) * 0.4;
    float woods = smoothstep(0.4, 0.55, cloudAt(bearing * 0.16));
    vec3 far = mix(vec3(0.46, 0.46, 0.66), glow, west * 0.4);
    sky = withRidge(sky, far, 0.075 + broad * 0.08 + rolling * 0.028, ray.y);
    sky = withRidge(sky, vec3(0.3, 0.41, 0.43), 0.075 - rolling * 0.028 + crowns * 0.003, ray.y);
    sky = withRidge(sky, vec3(0.32, 0.43, 0.35), 0.03 + sin(angle * 7.0) * 0.014, ray.y);
    sky = withRidge(sky, vec3(0.15, 0.26, 0.26), -0.02 + woods * (0.04 + crowns * 0.022), ray.y);
  }
  pixel = vec4(sky * uKindled, 1.0);
}
`;
