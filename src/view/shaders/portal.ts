import { PRELUDE } from "./light.ts";

/** A portal's opening, which marks the stencil. `position` runs from -1 to 1 across it. */
export const PORTAL_VERTEX = `${PRELUDE}
uniform mat4 uRoomView;
in vec3 position;
out vec2 vDepth;

void main() {
  vec4 at = uRoomView * vec4(position, 1.0);
  vDepth = at.zw;
  // Its depth is given by hand, so that the near plane cannot cut it away as the eye passes through.
  gl_Position = vec4(at.xy, 0.0, at.w);
}
`;

export const PORTAL_FRAGMENT = `${PRELUDE}
in vec2 vDepth;
out vec4 pixel;

void main() {
  gl_FragDepth = clamp(vDepth.x / vDepth.y * 0.5 + 0.5, 0.0, 1.0);
  pixel = vec4(0.0);
}
`;

/** Fills a rectangle of the screen at the greatest depth. `uRoomView` takes the screen to the rays that it shows. */
export const BACKGROUND_VERTEX = `${PRELUDE}
uniform mat4 uRoomView;
uniform vec4 uWindow;
in vec3 position;
out vec3 vRay;

void main() {
  gl_Position = vec4(mix(uWindow.xy, uWindow.zw, position.xy * 0.5 + 0.5), 1.0, 1.0);
  vRay = (uRoomView * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
`;

/** Wipes away whatever was drawn behind a portal. */
export const WIPE_FRAGMENT = `${PRELUDE}
uniform vec3 uFog;
out vec4 pixel;

void main() {
  pixel = vec4(uFog * uWhite, 1.0);
}
`;

/** With CLIPPED, these cut a surface off at the sill of the portal that it is seen through. */
export const CLIP = {
  vertex: `
#ifdef CLIPPED
uniform vec4 uClip;
out float vBeyond;
void clipAt(vec3 point) { vBeyond = dot(uClip, vec4(point, 1.0)); }
#else
void clipAt(vec3 point) {}
#endif
`,
  fragment: `
#ifdef CLIPPED
in float vBeyond;
void clip() { if (vBeyond < 0.0) discard; }
#else
void clip() {}
#endif
`,
} as const;
