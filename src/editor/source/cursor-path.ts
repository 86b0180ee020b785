/** Where a cursor is in a level's YAML, which is mostly unfinished while it is being typed. */
export interface CursorPath {
  /** The keys that lead to it. Lists are passed over. */
  readonly keys: readonly string[];
  /** A key could be typed here, and a value could. After a dash, either could. */
  readonly takesKey: boolean;
  readonly takesValue: boolean;
}

const KEY = /^([\s-]*)("[^"]*"|'[^']*'|[^\s#:"'{[][^#:]*?):(?:\s+(.*))?$/;
const FLOW_TOKEN = /"[^"]*"?|'[^']*'?|[[\]{},]|[^[\]{},:"']*:(?=\s)|[^[\]{},]+/g;

function unquoted(key: string): string {
  return key.trim().replace(/^["']|["']$/g, "");
}

/** Undefined inside text that runs over several lines. `above` gives the lines before, the nearest first. */
function blockKeys(above: Iterable<string>, start: number): string[] | undefined {
  const keys: string[] = [];
  let column = start;
  for (const line of above) {
    if (column === 0) break;
    const [, lead, key, value = ""] = KEY.exec(line) ?? [];
    if (lead === undefined || key === undefined || lead.length >= column) continue;
    if (!/^(&\S+\s*)?(#|$)/.test(value)) return undefined;
    keys.unshift(unquoted(key));
    column = lead.length;
  }
  return keys;
}

/** `before` is the cursor's line, as far as the word that is being typed. */
export function cursorPath(above: Iterable<string>, before: string): CursorPath | undefined {
  const [, lead = /^[\s-]*/.exec(before)?.[0] ?? "", key, value] = KEY.exec(before) ?? [];
  const keys = blockKeys(above, lead.length);
  const rest = key === undefined ? before.slice(lead.length) : value;
  if (!keys || rest === undefined || /(^|\s)#/.test(rest)) return undefined;
  if (key !== undefined) keys.push(unquoted(key));

  const open: { readonly bracket: string; key?: string }[] = [];
  for (const token of rest.match(FLOW_TOKEN) ?? []) {
    const last = open.at(-1);
    if (token === "{" || token === "[") open.push({ bracket: token });
    else if (token === "}" || token === "]") open.pop();
    else if (token === "," && last) last.key = undefined;
    else if (token.endsWith(":") && last) last.key = unquoted(token.slice(0, -1));
  }
  if (!/(^|[[{,:])\s*$/.test(rest) || (open.length === 0 && rest.trim() !== "")) return undefined;
  const last = open.at(-1);
  const takesKey = last ? last.bracket === "{" && last.key === undefined : key === undefined;
  const takesValue = !takesKey || (!last && lead.includes("-"));
  return { keys: [...keys, ...open.flatMap((one) => one.key ?? [])], takesKey, takesValue };
}
