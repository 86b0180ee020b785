import { Tokenizer } from "htmlparser2";

export type Token = { readonly offset: number } & (
  | {
      readonly type: "open";
      readonly tag: string;
      readonly attributes: ReadonlyMap<string, string>;
      /** An attribute that is given twice. The first stands. */
      readonly repeated?: string;
    }
  | { readonly type: "close"; readonly tag: string }
  | { readonly type: "text"; readonly text: string }
);

const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

/**
 * A page as a flat run of tags and text. No tree is built, so tags that are never closed, or closed out of
 * turn, cannot swallow what follows them. A self-closed tag gives both an opening and a closing.
 */
export function tokensOf(page: string, start = 0, syntax: "html" | "xml" = "html"): Token[] {
  const source = page.slice(start);
  const tokens: Token[] = [];
  let tag: { name: string; offset: number; attributes?: Map<string, string>; repeated?: string } = {
    name: "",
    offset: 0,
  };
  let attribute = { name: "", value: "" };
  const nameAt = (from: number, to: number): string => source.slice(from, to).toLowerCase();
  const addText = (text: string, at: number): void => {
    tokens.push({ type: "text", text, offset: start + at });
  };
  const open = (): void => {
    const { name, attributes = NO_ATTRIBUTES, repeated, offset } = tag;
    tokens.push({ type: "open", tag: name, attributes, repeated, offset });
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { recognizeSelfClosing: true, xmlMode: syntax === "xml" },
    {
      onopentagname: (from, to) => {
        tag = { name: nameAt(from, to), offset: start + from };
      },
      onattribname: (from, to) => {
        attribute = { name: nameAt(from, to), value: "" };
      },
      onattribdata: (from, to) => {
        attribute.value += source.slice(from, to);
      },
      onattribentity: (code) => {
        attribute.value += String.fromCodePoint(code);
      },
      onattribend: () => {
        tag.attributes ??= new Map();
        if (tag.attributes.has(attribute.name)) tag.repeated = attribute.name;
        else tag.attributes.set(attribute.name, attribute.value);
      },
      onopentagend: open,
      onselfclosingtag: () => {
        open();
        tokens.push({ type: "close", tag: tag.name, offset: tag.offset });
      },
      onclosetag: (from, to) => {
        tokens.push({ type: "close", tag: nameAt(from, to), offset: start + from });
      },
      ontext: (from, to) => addText(source.slice(from, to), from),
      ontextentity: (code, to) => addText(String.fromCodePoint(code), to),
      oncdata: (from, to, tail) => addText(source.slice(from, to - tail), from),
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  return tokens;
}
