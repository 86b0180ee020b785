export const MAX_LAMPS = 8;
export const MAX_SILLS = 4;
/** Fog hides everything further off than this, so nothing further off is drawn. */
export const SIGHT_METRES = 38;

/** In open country, no portal is looked through from further off than this. */
export const COUNTRY_METRES = 90;
/** Its haze hides everything further off than this. */
export const HORIZON_METRES = 170;

export const LAMP_CORE = 0.8;

export const PRELUDE = `
precision highp float;
precision highp sampler2DArray;

// GLSL's own normalize is undefined for a vector of no length.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }
vec2 unit(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }
`;

/** Loops are written out, because a software renderer is slow to index an array by a variable. */
function repeated(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join("\n");
}

/** Lamps are taken two at a time, and a pair that is not in use costs next to nothing. */
function addLampPair(pair: number): string {
  const add = (index: number): string =>
    `addLamp(uLampAt[${index}], uLampColour[${index}], ${LAMP_CORE}, point, normal, mirror, lit, gleam);`;
  return `if (uLampAt[${pair * 2}].w > 0.0) { ${add(pair * 2)} ${add(pair * 2 + 1)} }`;
}

function addSill(index: number): string {
  return `if (uSillLight[${index}].w > 0.0) sum += nearSill(uSillAt[${index}], uSillAlong[${index}], uSillLight[${index}], point);`;
}

/**
 * The one lighting model, run for each vertex at low quality and for each pixel otherwise. Points are measured
 * from the middle of the room, so that their precision does not depend on the size of the world.
 */
export const LIGHT = `
uniform vec3 uEye;
uniform vec4 uLampAt[${MAX_LAMPS}];
uniform vec3 uLampColour[${MAX_LAMPS}];
uniform vec3 uSillAt[${MAX_SILLS}];
uniform vec2 uSillAlong[${MAX_SILLS}];
uniform vec4 uSillLight[${MAX_SILLS}];
uniform vec3 uDusk;
uniform vec3 uSun;
uniform vec3 uSunward;
// The player's brightness setting, as it applies to lamplight and to dusk.
uniform vec2 uGain;
uniform vec4 uLanternAt;
// Its fourth part is the core.
uniform vec4 uLanternColour;
uniform vec3 uFog;
// How far off the fog hides everything, and how fast it gathers at first.
uniform vec2 uSight;
uniform float uVeil;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const vec3 MOONWARD = vec3(0.35, 0.8, -0.49);

// The larger its core, in square metres, the less a lamp burns what is close to it.
void addLamp(vec4 at, vec3 colour, float core, vec3 point, vec3 normal, vec3 mirror, inout vec3 lit, inout vec3 gleam) {
  vec3 toward = at.xyz - point;
  float squared = dot(toward, toward) + 0.001;
  float below = max(toward.y, 0.0);
  toward *= inversesqrt(max(squared, 0.001));
  // Light carries further downward than it should, so that a lamp lays a pool on the floor.
  squared -= below * below * 0.62;
  float fade = max(1.0 - squared * at.w, 0.0);
  lit += colour * (fade * fade / (core + squared * 1.3) * max(dot(normal, toward) * 0.72 + 0.28, 0.0));
#ifdef GLEAM
  float glance = max(dot(mirror, toward), 0.0);
  glance *= glance;
  glance *= glance;
  glance *= glance;
  glance *= glance;
  gleam += colour * (glance * glance * 0.16 / (1.0 + squared * at.w * 2.0));
#endif
}

vec4 nearSill(vec3 at, vec2 along, vec4 light, vec3 point) {
  vec3 from = point - at;
  vec3 squareOn = vec3(dot(from.xz, along), from.y, from.x * along.y - from.z * along.x);
  vec3 beyond = max(abs(squareOn) - vec3(1.0, 1.5, 0.0), 0.0);
  float share = max(1.0 - length(beyond) * light.w, 0.0);
  return vec4(light.rgb, 1.0) * share * share;
}

// Toward a doorway the light of both rooms gives way to one that they share, so there is no step between them.
vec4 sillLight(vec3 point) {
  vec4 sum = vec4(0.0);
  ${repeated(MAX_SILLS, addSill)}
  return sum / max(sum.a, 1.0);
}

// Gives the light in display values, and in its fourth part how far colours fade, as they do by moonlight.
vec4 shine(vec3 point, vec3 normal, float shade, vec4 sill, out vec3 gleam) {
  vec3 mirror = reflect(unit(point - uEye), normal);
  vec3 lit = vec3(0.0);
  gleam = vec3(0.0);
  ${repeated(MAX_LAMPS / 2, addLampPair)}
  float open = (0.72 + 0.36 * dot(normal, MOONWARD)) * shade * uGain.y;
  lit = (lit * (0.45 + 0.55 * shade) * uGain.x + uDusk * open) * (1.0 - sill.a) + sill.rgb * open * (1.0 + max(normal.y, 0.0) * 0.5);
  lit += uSun * (max(dot(normal, uSunward) * 0.8 + 0.2, 0.0) * shade);
  gleam *= 1.0 - sill.a;
  addLamp(uLanternAt, uLanternColour.rgb, uLanternColour.a, point, normal, mirror, lit, gleam);
  // Multisampling shades a pixel at its middle, which may be outside the triangle, where shades run out of range.
  lit = max(lit, 0.0);
  gleam = max(gleam, 0.0);
  gleam = gleam / (1.0 + gleam * 0.6);
  float moonlit = clamp((lit.b * 1.5 - lit.r) / (lit.b * 1.2 + 0.04), 0.0, 1.0);
  lit /= 1.0 + 0.3 * lit;
  return vec4(sqrt(max(lit, 0.0)) * 0.92 + lit * 0.26, moonlit * 0.62);
}

vec3 underLight(vec3 colour, vec4 light) {
  return mix(colour, vec3(dot(colour, LUMA) * 1.1), light.a) * light.rgb;
}

float fogAt(vec3 point) {
  float far = min(distance(point, uEye) / uSight.x, 1.0);
  // The veil spares what lies on the ground, which has to match the land round it.
  return mix(far * mix(far * far, 1.0, uSight.y), 1.0, uVeil * clamp(point.y * 2.0, 0.0, 1.0));
}
`;
