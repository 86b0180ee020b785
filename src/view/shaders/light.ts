export const MAX_LAMPS = 8;
export const MAX_SILLS = 4;
export const MAX_JOINTS = 32;
/** Fog hides everything further off than this, so nothing further off is drawn. */
export const SIGHT_METRES = 38;

/** In open country, no portal is looked through from further off than this. */
export const COUNTRY_METRES = 90;
/** Its haze hides everything further off than this. */
export const HORIZON_METRES = 170;

/** To either side of a sill's middle, the light of its two rooms is wholly shared for this far. */
export const SILL_HALF_METRES = 1;

export const LAMP_CORE = 0.8;
/** This much of the way down from a lamp does not count, so that it lays a pool on the floor. */
export const POOLING = 0.7;
/** The most light that a vertex can be baked with. */
export const BRIGHTEST_BAKED = 6;

/** The picture at high quality is kept this many times dimmer than it is shown, to have room above white. */
export const BRIGHTEST = 2.5;

export const PRELUDE = `
precision highp float;
precision highp sampler2DArray;

// What white is kept as.
uniform float uWhite;

// GLSL's own normalize is undefined for a vector of no length.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }
vec2 unit(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }

// Half a step of the screen's, up or down, which breaks up the bands in a slow gradient.
float dither(vec2 pixel) { return (fract(52.9829 * fract(dot(pixel, vec2(0.06711, 0.00584)))) - 0.5) / 255.0; }
`;

/**
 * The lights that can cast moving shadows, and the way from linear light to the screen. They are run for each vertex
 * at low quality and for each pixel otherwise. Points are measured from the middle of the room, so that their precision
 * does not depend on the size of the world.
 */
export const LIGHT = `
uniform vec3 uEye;
uniform vec3 uSun;
uniform vec3 uSunward;
// It alone is measured from the eye.
uniform vec4 uLanternAt;
// Its fourth part is the core.
uniform vec4 uLanternColour;
uniform vec3 uFog;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);

// The larger its core, in square metres, the less a lamp burns what is close to it.
float fallOf(vec4 lamp, float core, vec3 point, out vec3 toward) {
  toward = lamp.xyz - point;
  float squared = dot(toward, toward) + 0.001;
  float below = max(toward.y, 0.0);
  toward *= inversesqrt(max(squared, 0.001));
  squared -= below * below * ${POOLING};
  float fade = max(1.0 - squared * lamp.w, 0.0);
  return fade * fade / (core + squared * 1.3);
}

float glanceOf(vec3 mirror, vec3 toward) {
  float glance = max(dot(mirror, toward), 0.0);
  glance *= glance;
  glance *= glance;
  glance *= glance;
  glance *= glance;
  return glance * glance;
}

// Adds the lantern and the sun to the still light, as far as each is clear. That comes mostly from \`stillward\`.
// \`mirror\` is the way that sight glances off.
vec3 lightAt(vec3 fromEye, vec3 normal, vec3 mirror, vec3 still, vec3 stillward, vec2 clear, out vec3 gleam) {
  vec3 toward;
  vec4 flame = uLanternColour;
  float fall = fallOf(uLanternAt, flame.a, fromEye, toward);
  vec3 lantern = flame.rgb * (fall * clear.x);
  gleam = vec3(0.0);
#ifdef GLEAM
  gleam = still * (glanceOf(mirror, unit(stillward)) * dot(stillward, stillward) * 1.6) + lantern * (glanceOf(mirror, toward) * 0.7);
#endif
  // A shadow near at hand takes a little of the still light too, or the lamps would wash it out.
  still *= 1.0 - (1.0 - clear.x) * min(fall * flame.a * 2.0, 0.6);
  // The lantern is held low, and would only graze the floor.
  vec3 lit = still + lantern * max(dot(normal, toward) * 0.8 + 0.2 + max(normal.y, 0.0) * 0.55, 0.0);
#ifndef INDOORS
  vec3 sun = uSun * clear.y;
  vec3 sunward = uSunward;
#ifdef GLEAM
  gleam += sun * glanceOf(mirror, sunward);
#endif
  lit += sun * max(dot(normal, sunward) * 0.9 + 0.1, 0.0);
#endif
  // Multisampling shades a pixel at its middle, which may be outside the triangle, where shades run out of range.
  gleam = max(gleam, 0.0);
  return max(lit, 0.0);
}

// Paints are kept as their square roots, so light is too. Its fourth part is how far colours fade, as by moonlight.
vec4 rooted(vec3 lit) {
  float moonlit = clamp((lit.b * 1.5 - lit.r) / (lit.b * 1.2 + 0.04), 0.0, 1.0);
  return vec4(sqrt(max(lit / (0.94 + 0.12 * lit), 0.0)), moonlit * 0.62);
}

vec3 underLight(vec3 paint, vec4 light) {
  return mix(paint, vec3(dot(paint, LUMA) * 1.1), light.a) * light.rgb;
}

// The tone curve: straight through the middle, and then a shoulder that never reaches white. Only a flame or a glint passes that.
vec3 toned(vec3 colour) {
  vec3 over = max(colour - 0.68, 0.0);
  return colour - over * over / (over + 0.4);
}
`;

/** The light that changes only slowly across a surface. It is run for each vertex at every quality. */
export const STILL_LIGHT = `
uniform vec4 uLampAt[${MAX_LAMPS}];
// The fourth part is 1 for a lamp that is baked into its room.
uniform vec4 uLampColour[${MAX_LAMPS}];
uniform vec3 uSillAt[${MAX_SILLS}];
uniform vec2 uSillAlong[${MAX_SILLS}];
uniform vec4 uSillLight[${MAX_SILLS}];
uniform vec3 uSillSpill[${MAX_SILLS}];
// How many lamps there are, and how many sills.
uniform ivec2 uCounts;
uniform vec3 uDusk;
// The player's brightness setting, as it applies to lamplight and to dusk.
uniform vec2 uGain;
// How far off the fog hides everything, and how fast it gathers at first.
uniform vec2 uSight;
uniform float uVeil;

const vec3 MOONWARD = vec3(0.35, 0.8, -0.49);
// The light of the room beyond a doorway is taken to come from here: aside, above its middle, and beyond its sill.
const vec3 BEYOND = vec3(0.0, 0.9, 2.6);

void addLamp(vec4 at, vec4 colour, float kept, vec3 point, vec3 normal, inout vec3 lit, inout vec3 toward) {
  vec3 way;
  float fall = fallOf(at, ${LAMP_CORE}, point, way);
  vec3 light = colour.rgb * (fall * max(dot(normal, way) * 0.72 + 0.28, 0.0) * (1.0 - kept * colour.a));
  lit += light;
  toward += way * dot(light, LUMA);
}

// Toward a doorway the light of both rooms gives way to one that they share, so there is no step between them.
// What the room beyond has over this one falls through in the doorway's shape.
void addSill(vec3 at, vec2 along, vec4 light, vec3 through, vec3 point, vec3 normal, inout vec4 sill, inout vec3 spill) {
  vec3 from = point - at;
  vec3 squareOn = vec3(dot(from.xz, along), from.y, from.x * along.y - from.z * along.x);
  float share = max(1.0 - length(max(abs(squareOn) - vec3(${SILL_HALF_METRES}, 1.5, 0.0), 0.0)) * light.w, 0.0);
  sill += vec4(light.rgb, 1.0) * share * share;
  vec3 ray = BEYOND - squareOn;
  vec2 inFrame = BEYOND.xy - ray.xy * ((BEYOND.z + 0.5) / max(ray.z, BEYOND.z));
  float open = clamp((1.05 - abs(inFrame.x)) * 4.0, 0.0, 1.0) * clamp((1.2 - inFrame.y) * 3.0, 0.0, 1.0);
  vec3 facing = vec3(dot(normal.xz, along), normal.y, normal.x * along.y - normal.z * along.x);
  spill += through * (open * max(dot(facing, unit(ray)), 0.0) / (4.0 + dot(ray, ray)));
}

// The \`baked\` light takes the place of the room's own lamps, as far as they are \`kept\` out. \`toward\` is the longer, the
// more the light comes from one way.
vec3 stillLight(vec3 point, vec3 normal, float shade, float kept, vec3 baked, vec3 bakedWay, out vec3 toward) {
  vec3 lit = baked;
  toward = bakedWay * dot(baked, LUMA);
  // A software renderer runs both sides of an \`if\`, and goes round a \`for\` once too often.
  int lamp = 0;
  do if (lamp < uCounts.x) addLamp(uLampAt[lamp], uLampColour[lamp], kept, point, normal, lit, toward);
  while (++lamp < uCounts.x);
  vec4 sill = vec4(0.0);
  vec3 spill = vec3(0.0);
  int way = 0;
  do if (way < uCounts.y) addSill(uSillAt[way], uSillAlong[way], uSillLight[way], uSillSpill[way], point, normal, sill, spill);
  while (++way < uCounts.y);
  sill /= max(sill.a, 1.0);
  float open = (0.72 + 0.36 * dot(normal, MOONWARD)) * shade * uGain.y;
  float lamplit = (0.45 + 0.55 * shade) * uGain.x;
  lit = ((lit + spill) * lamplit + uDusk * open) * (1.0 - sill.a) + sill.rgb * open * (1.0 + max(normal.y, 0.0) * 0.5);
  toward *= lamplit * (1.0 - sill.a) / (dot(lit, LUMA) + 0.001);
  return lit;
}

// Paint dims away from the middle of the view. \`ahead\` is how far in front of the eye the point is.
float vignetteAt(vec3 point, float ahead) {
  float aside = min(1.0 - ahead * max(ahead, 0.0) / max(dot(point - uEye, point - uEye), 0.01), 0.62);
  return 1.04 - aside * aside * 0.72;
}

float fogAt(vec3 point) {
  float far = min(distance(point, uEye) / uSight.x, 1.0);
  // The veil spares what lies on the ground, which has to match the land round it.
  return mix(far * mix(far * far, 1.0, uSight.y), 1.0, uVeil * clamp(point.y * 2.0, 0.0, 1.0));
}
`;
