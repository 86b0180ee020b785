import { BRIGHTEST, PRELUDE } from "./light.ts";

export const FINISH_VERTEX = `${PRELUDE}
in vec3 position;
out vec2 vAt;

void main() {
  gl_Position = vec4(position, 1.0);
  vAt = position.xy * 0.5 + 0.5;
}
`;

/** Blurs a picture as it is copied to another size. `uGlow` is the level below which nothing counts, and a gain. */
export const GLOW_FRAGMENT = `${PRELUDE}
uniform sampler2D uPicture;
uniform vec2 uGlow;
in vec2 vAt;
out vec4 pixel;

vec3 tap(vec2 shift) {
  return max(texture(uPicture, vAt + shift).rgb - uGlow.x, 0.0);
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(uPicture, 0));
  vec3 sum = tap(texel) + tap(-texel) + tap(texel * vec2(1.0, -1.0)) + tap(texel * vec2(-1.0, 1.0));
  pixel = vec4(sum * 0.25 * uGlow.y, 1.0);
}
`;

/** Copies the picture to the canvas, with the glow of whatever is brighter than white. */
export const FINISH_FRAGMENT = `${PRELUDE}
uniform sampler2D uPicture;
uniform sampler2D uBloom;
in vec2 vAt;
out vec4 pixel;

void main() {
  vec3 colour = min(texture(uPicture, vAt).rgb * ${BRIGHTEST.toFixed(2)}, 1.0);
  vec3 bloom = texture(uBloom, vAt).rgb;
  colour += (1.0 - colour) * bloom / (1.0 + bloom);
  pixel = vec4(colour + dither(gl_FragCoord.xy), 1.0);
}
`;
