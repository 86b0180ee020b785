import { type Plugin, Visitor } from "vite";

/** In these files, ours and three.js's, every template string is GLSL. */
const SHADER_FILES = [/\/src\/view\/shaders\/[^/]+\.ts$/, /\/three\/src\/.+\.glsl\.js$/];

/** Takes out comments and needless spaces. Line breaks stay, since the preprocessor needs them. */
function trimGlsl(glsl: string): string {
  return glsl
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*(?=\n)/g, " ")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/ *([,;{}=*?:]) */g, "$1")
    .replace(/(?<=[([]) +| +(?=[)\]])/g, "")
    .replace(/(?<=[\w)\]]) ([-+/]) (?=[\w(])/g, "$1");
}

/** A minifier leaves strings alone, so the shaders' comments and indents would be downloaded. */
export const shaderText: Plugin = {
  name: "shader-text",
  apply: "build",
  transform: {
    filter: { id: SHADER_FILES },
    handler(code) {
      const spans: { start: number; end: number }[] = [];
      new Visitor({ TemplateElement: (span) => spans.push(span) }).visit(this.parse(code));
      const trimmed = spans
        .sort((a, b) => b.start - a.start)
        .reduce(
          (text, { start, end }) => text.slice(0, start) + trimGlsl(text.slice(start, end)) + text.slice(end),
          code,
        );
      return { code: trimmed, map: null };
    },
  },
};
