import { Document, Scalar, type ScalarTag } from "yaml";
import { withoutControls } from "./files/text-file.ts";
import { escaped } from "./record.ts";
import { checkValues } from "./save-yaml.ts";

const BARE_NUMBER = /^(0|[1-9]\d{0,11})(\.\d{0,2}[1-9])?$/;
const BARE_WORD = /^[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u;

/** The library leaves a no-break space or a loose accent as it is, where a reader would tidy it away. */
const QUOTED: ScalarTag = {
  tag: "tag:yaml.org,2002:str",
  format: "quoted",
  default: true,
  identify: (value) => typeof value === "string",
  resolve: (text) => text,
  stringify: ({ value }) => escaped(JSON.stringify(value)),
};

/** A value that reads back as it is, with a remark beside it. */
export function scalarNode(value: string | number | boolean | null, remark?: string): Scalar {
  const node = new Scalar(typeof value === "string" && BARE_NUMBER.test(value) ? Number(value) : value);
  if (typeof node.value === "string" && !(BARE_WORD.test(node.value) && escaped(node.value) === node.value))
    node.format = QUOTED.format;
  if (remark) node.comment = ` ${withoutControls(remark).replace(/\s+/g, " ")}`;
  return node;
}

/** A key with a note on the line above it. */
export function notedKey(name: string, note: string, spaceBefore = false): Scalar {
  return Object.assign(new Scalar(name), { commentBefore: ` ${note}`, spaceBefore });
}

export function blockNode(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.BLOCK_LITERAL });
}

/** Throws a RecordError for what `SaveYaml` could not read back. */
export function writeYaml(entries: ReadonlyMap<unknown, unknown>): string {
  const document = new Document(entries, {
    aliasDuplicateObjects: false,
    // Older readers take a bare "yes" or "off" for a flag.
    compat: "yaml-1.1",
    customTags: (tags) => [QUOTED, ...tags],
  });
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  checkValues(text);
  return text;
}
