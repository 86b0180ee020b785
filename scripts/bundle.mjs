import { build } from "vite";

/**
 * A TypeScript file and all that it imports, as one script that leaves its exports in `bundled`. `builtins`
 * lets it import Node's own modules, and makes it a module. `define` is as in vite.
 */
export async function bundle(entry, { builtins = false, define = {} } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define,
    build: {
      write: false,
      minify: false,
      target: "es2022",
      lib: { entry, name: "bundled", formats: [builtins ? "es" : "iife"] },
      rolldownOptions: { external: builtins ? [/^node:/] : [], output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}
