import type { Plugin } from "vite";

/** A minifier leaves strings alone, so the shaders' comments and indents would be downloaded. Lines keep their numbers. */
export const shaderText: Plugin = {
  name: "shader-text",
  transform: {
    filter: { id: /src[\\/]view[\\/]shaders[\\/]/ },
    handler: (code) => ({ code: code.replace(/^[ \t]*(\/\/.*)?/gm, ""), map: null }),
  },
};
