import { type Line, linesOf, type TextFile } from "../files/text-file.ts";
import { extensionOf } from "../files/world-file.ts";
import { fold } from "../names.ts";
import { type Problems, quoted } from "../problems.ts";
import { paragraphsOf } from "./companions.ts";
import { type CourseObject, type CourseRoom, type CourseRow, isPlayer, targetAndKey } from "./course.ts";

type Block = "rooms" | "passages" | "objects";

const FIELD = /"[^"]*(?:""[^"]*){0,100}"(?=\t|$)|[^\t]+/g;
const OPEN_CELL = /\t"[^"\t]*(?:""[^"\t]*){0,100}$/;
const CELL_END = /^[^"\t]*(?:""[^"\t]*){0,100}"(\t|$)/;
const MAX_CELL_LINES = 50;

/** A spreadsheet puts quotes round a field that has any, and doubles its own. */
function unquoted(field: string): string {
  const inner = field.slice(1, -1);
  const isQuoted = field.length > 1 && field.startsWith('"') && field.endsWith('"');
  return isQuoted && !inner.replaceAll('""', "").includes('"') ? inner.replaceAll('""', '"').trim() : field;
}

/** An editor may have turned the tabs into spaces. */
function fieldsOf({ text }: Line): string[] {
  const fields = text.includes("\t") ? (text.trim().match(FIELD) ?? []) : text.trim().split(/ {2,}/);
  return fields.map((field) => unquoted(field.trim())).filter((field) => field !== "");
}

/** A spreadsheet's cell may hold line breaks, and is then in quotes. */
function withCellsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const below = OPEN_CELL.test(line.text) ? lines.slice(index + 1, index + MAX_CELL_LINES) : [];
    const last = below.findIndex(({ text }) => /["\t]/.test(text.replaceAll('""', "")));
    const rest = CELL_END.test(below[last]?.text ?? "") ? below.slice(0, last + 1) : [];
    joined.push(
      rest.length > 0 ? { ...line, text: [line, ...rest].map(({ text }) => text).join("\n") } : line,
    );
    index += rest.length;
  }
  return joined;
}

function lacksShortText(line: Line): boolean {
  return /^[^\t]+\t\t[^\t]+$/.test(line.text);
}

export function isTabbedFile(file: TextFile): boolean {
  const lines = withCellsJoined(linesOf({ ...file, text: file.text.slice(0, 100_000) })).filter(
    ({ text }) => text !== "",
  );
  const isDat = extensionOf(file.name) === "dat";
  const isRoomLine = (line: Line): boolean => {
    const [id = "", ...texts] = fieldsOf(line);
    return (
      (texts.length >= 2 || (isDat && lacksShortText(line))) &&
      (/^\d+$/.test(id) || (isDat && !/\s/.test(id))) &&
      !/^-?\d+$/.test(texts[0] ?? "")
    );
  };
  const first = lines.slice(0, 3).find(isRoomLine);
  if (!first || isDat) return first !== undefined;
  // Any table would pass so far. A world comes back to an id, to give that room's passages.
  const start = `\n${fieldsOf(first)[0]}\t`;
  const text = `\n${file.text}`;
  return text.lastIndexOf(start) > text.indexOf(start);
}

function rowsOf(place: Line, ids: ReadonlySet<string>, problems: Problems): CourseRow[] {
  const fields = (place.text.includes("\t") ? fieldsOf(place) : place.text.trim().split(/\s+/)).slice(1);
  const rows: CourseRow[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const word = fields[index] ?? "";
    const written = fields[index + 1];
    if (written === undefined) {
      problems.warn(place, `${quoted(word)} has no room after it, and was left out. Add the room.`);
      break;
    }
    const isSpaced = !written.includes("/") && /\s/.test(written) && !ids.has(fold(written));
    if (isSpaced) problems.warn(place, `The space in ${quoted(written)} was taken for "/".`);
    rows.push({ place, word, ...targetAndKey(isSpaced ? written.replace(/\s/, "/") : written) });
  }
  return rows;
}

/** Goes by what a line holds as well as by the empty lines, of which a file may have too few or too many. */
function blockOf(line: Line, current: Block, afterBlank: boolean, ids: ReadonlySet<string>): Block {
  const [first = "", second = "", third = "", ...more] = fieldsOf(line);
  const isRoom = (name: string): boolean => ids.has(fold(name));
  const isTriple = third !== "" && more.length === 0;
  const isPlaced = isTriple && (isRoom(third) || isPlayer(third));
  if (current === "objects") return current;
  if (isRoom(first.split(" ", 1)[0] ?? "") || isRoom(first)) {
    if (current === "passages") return afterBlank && isPlaced && /\s/.test(second) ? "objects" : current;
    return /\s/.test(targetAndKey(third).target) && !afterBlank ? current : "passages";
  }
  if (current === "rooms" && /^\d+$/.test(first)) {
    return afterBlank && isRoom(targetAndKey(third).target) ? "passages" : current;
  }
  if (current === "rooms") return isPlaced ? "objects" : current;
  return isTriple && !/^\d+$/.test(first) ? "objects" : current;
}

/** A spreadsheet's column headings would be the first room, and end the game at once. */
function withoutHeader(rooms: CourseRoom[], problems: Problems): CourseRoom[] {
  const [first, second] = rooms;
  if (!first || first.rows.length > 0 || /\d/.test(first.id) || !/^\d+$/.test(second?.id ?? "")) return rooms;
  problems.warn(first.place, "This line was taken for column headings, and left out.");
  return rooms.slice(1);
}

export function readTabbed(
  file: TextFile,
  problems: Problems,
): { rooms: CourseRoom[]; objects: CourseObject[] } {
  const rooms: CourseRoom[] = [];
  const objects: CourseObject[] = [];
  const ids = new Set<string>();
  const rows = new Map<string, CourseRow[]>();
  const skip = (line: Line, form: string): void =>
    problems.warn(line, `${quoted(line.text)} was left out. Write ${form}, with tabs between them.`);
  let block: Block = "rooms";
  let hasWarnedOfSpaces = false;
  for (const paragraph of paragraphsOf(withCellsJoined(linesOf(file)))) {
    for (const place of paragraph) {
      const [first = "", second, ...rest] = fieldsOf(place);
      block = blockOf(place, block, place === paragraph[0], ids);
      if (second !== undefined && !place.text.includes("\t") && !hasWarnedOfSpaces) {
        problems.warn(place, "Runs of spaces were taken for tabs, here and in any line like it.");
        hasWarnedOfSpaces = true;
      }
      if (block === "passages") {
        const id = fold(ids.has(fold(first)) ? first : (first.split(" ", 1)[0] ?? ""));
        const own = rows.get(id);
        if (own) for (const row of rowsOf(place, ids, problems)) own.push(row);
        else
          problems.warn(place, `These passages were left out: there is no room ${quoted(first)}. Define it.`);
      } else if (block === "objects") {
        const location = rest.at(-1);
        if (second === undefined || location === undefined) skip(place, "a name, a description and a room");
        else
          objects.push({
            place,
            name: first,
            description: [second, ...rest.slice(0, -1)].join(" "),
            location,
          });
      } else if (second === undefined) {
        skip(place, "an id, a short text and a long text");
      } else {
        const own: CourseRow[] = [];
        if (!ids.has(fold(first))) rows.set(fold(first), own);
        ids.add(fold(first));
        const [short, long] = lacksShortText(place)
          ? ["", second]
          : [second.replace(/\s*[\t\n]\s*/g, " "), rest.join(" ")];
        rooms.push({ place, id: first, short, long, rows: own });
      }
    }
  }
  return { rooms: withoutHeader(rooms, problems), objects };
}
