const ATTRIBUTES: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  stencil: true,
  powerPreference: "high-performance",
};

/** The canvas's one context, or null where there is no WebGL 2. The page asks before it downloads three.js. */
export function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", ATTRIBUTES);
}
