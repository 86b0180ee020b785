import { PRELUDE, SIGHT_METRES } from "./light.ts";

/** These cover much of a frame, so they have a shader of their own, with no waves to work out. */
export const GLOWS = ["halo", "shadow", "star", "shaft"] as const;
export const SPRITES = [...GLOWS, "flame", "beam", "water"] as const;
export type Sprite = (typeof SPRITES)[number];

const isSprite = (sprite: Sprite): string => `abs(vSpot.z - ${SPRITES.indexOf(sprite)}.0) < 0.5`;
const IN_WINDOW = "step(0.0, min(min(vInWindow.x, vInWindow.y), min(vInWindow.z, vInWindow.w)))";

/** Quads that are placed afresh each frame, measured from the eye. `spot` is a corner, a sprite and a phase, and `window` the part of the screen that it may show in. */
export const QUAD_VERTEX = `${PRELUDE}
uniform mat4 uView;
in vec3 position;
in vec4 spot;
in vec3 color;
in vec4 window;
out vec4 vInWindow;
out vec3 vRay;
out vec4 vSpot;
out vec3 vColour;

void main() {
  gl_Position = uView * vec4(position, 1.0);
  vInWindow = vec4(gl_Position.xy - window.xy * gl_Position.w, window.zw * gl_Position.w - gl_Position.xy);
  vRay = position;
  vSpot = spot;
  vColour = color;
}
`;

/** With premultiplied blending, one draw can both add light and cast shadow. */
export const GLOW_SPRITE_FRAGMENT = `${PRELUDE}
in vec4 vInWindow;
in vec4 vSpot;
in vec3 vColour;
out vec4 pixel;

void main() {
  vec2 at = vSpot.xy;
  float squared = dot(at, at);
  float disc = max(1.0 - squared, 0.0);
  float across = 1.0 - at.x * at.x;
  float narrowing = ${isSprite("halo")} ? squared * 5.0 : ${isSprite("star")} ? abs(at.x * at.y) * 220.0 : 0.0;
  float shaft = across * across * (1.0 - at.y * at.y) * (0.6 - 0.4 * at.y);
  float strength = (${isSprite("shaft")} ? shaft : disc * disc / (1.0 + narrowing)) * ${IN_WINDOW};
  float dark = ${isSprite("shadow")} ? strength : 0.0;
  pixel = vec4(vColour * ((strength - dark) * uWhite), vColour.r * dark);
}
`;

/** Flames, beams and pools. */
export const MOVING_SPRITE_FRAGMENT = `${PRELUDE}
in vec4 vInWindow;
in vec3 vRay;
in vec4 vSpot;
in vec3 vColour;
out vec4 pixel;

void main() {
  vec2 at = vSpot.xy;
  if (${isSprite("flame")}) {
    float up = at.y * 0.5 + 0.5;
    float lick = (sin(up * 6.0 - vSpot.w * 9.0) * 0.2 + sin(up * 13.0 - vSpot.w * 15.0) * 0.1) * up;
    float width = sqrt(max(up, 0.0)) * (1.0 - up) * 2.1;
    float heat = clamp((width - abs(at.x + lick)) * 1.9, 0.0, 1.3) * (1.15 - up * 0.6);
    vec3 fire = vec3(min(heat * 4.5, 1.0), heat * 1.25, heat * heat * 0.95);
    pixel = vec4(fire * vColour.r, min(heat * 2.0, 0.8) * vColour.r);
  } else if (${isSprite("beam")}) {
    float metres = length(vRay);
    float across = 1.0 - at.x * at.x;
    // The ripple repeats from end to end, so that one length joins the next.
    float ripple = 1.0 + 0.14 * sin(at.y * 9.425 - vSpot.w * 5.0 + at.x * 4.0);
    float core = 1.0 / (1.0 + at.x * at.x * 130.0);
    vec3 light = (vColour * across * ripple * 0.42 + (vColour * 0.55 + 0.3) * core) * across;
    pixel = vec4(light * min(0.3 + metres * 0.35, 1.0) * max(1.0 - metres / ${SIGHT_METRES}.0, 0.0), 0.0);
  } else {
    // The colour carries how far it has spread, and how much light there is.
    vec2 bent = at * 9.0 + sin(at.yx * 7.0 + vSpot.w * 0.7);
    float wave = sin(bent.x * 2.1 + vSpot.w) * sin(bent.y * 1.7 - vSpot.w * 0.8);
    float shore = sqrt(max(length(at * at), 0.0)) + 0.07 * sin(at.x * 5.0 + 1.0) * sin(at.y * 6.0) + 0.008 * wave;
    float depth = min(vColour.r - shore, (1.0 - max(abs(at.x), abs(at.y))) * 0.6);
    float wet = clamp(depth * 60.0, 0.0, 1.0);
    float foam = max(1.0 - depth * 28.0, 0.0) * 0.3 + max(0.14 - abs(wave - 0.35), 0.0);
    pixel = vec4((vec3(0.06, 0.27, 0.42) + foam) * vColour.g, 0.72) * wet;
  }
  pixel *= vec4(vec3(uWhite), 1.0) * ${IN_WINDOW};
}
`;

/** Signs and pictures. The last two parts of `spot` are the middle of a patch of the atlas. */
export const PLACARD_FRAGMENT = `${PRELUDE}
uniform sampler2D uAtlas;
in vec4 vInWindow;
in vec4 vSpot;
in vec3 vColour;
out vec4 pixel;

void main() {
  // The colour carries the patch's half size, and then the light.
  vec3 paint = texture(uAtlas, vSpot.zw + vSpot.xy * vColour.xy, -0.6).rgb;
  pixel = vec4(paint * (vColour.z * uWhite), 1.0);
  if (any(lessThan(vInWindow, vec4(0.0)))) discard;
}
`;
