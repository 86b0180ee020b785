import { PRELUDE } from "./light.ts";

export const FINISH_VERTEX = `${PRELUDE}
in vec3 position;
out vec2 vAt;

void main() {
  gl_Position = vec4(position, 1.0);
  vAt = position.xy * 0.5 + 0.5;
}
`;

/** Copies the multisampled picture to the canvas, blooming its bright parts from its own mipmaps. */
export const FINISH_FRAGMENT = `${PRELUDE}
uniform sampler2D uPicture;
in vec2 vAt;
out vec4 pixel;

vec3 bright(vec2 shift, float level) {
  vec3 colour = textureLod(uPicture, vAt + shift, level).rgb;
  colour *= colour;
  return colour * colour;
}

void main() {
  vec2 size = vec2(textureSize(uPicture, 0));
  float level = log2(max(size.y / 40.0, 1.0));
  vec2 reach = vec2(size.y / size.x, 1.0) / 55.0;
  vec3 bloom = bright(reach * vec2(1.0, 0.4), level) + bright(reach * vec2(-0.4, 1.0), level);
  bloom += bright(reach * vec2(-1.0, -0.4), level) + bright(reach * vec2(0.4, -1.0), level);
  vec3 colour = textureLod(uPicture, vAt, 0.0).rgb;
  colour += (1.0 - colour) * bloom * 0.11;
  vec2 fromMiddle = vAt - 0.5;
  pixel = vec4(colour * (1.04 - dot(fromMiddle, fromMiddle) * 0.5), 1.0);
}
`;
