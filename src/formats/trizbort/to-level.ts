import type { Id } from "../../world/script.ts";
import type { TextFile } from "../files/text-file.ts";
import { Origins, type Placed } from "../level/origins.ts";
import type { LevelReading } from "../level/reading.ts";
import type { DoorEntry, Level, RoomEntry, WayEntry } from "../level/schema.ts";
import { MAX_OBJECTS, MAX_ROOMS, tooMany } from "../limits.ts";
import { Names } from "../names.ts";
import { type Problems, quoted } from "../problems.ts";
import { attribute, type Drawing, type Drawn, type DrawnLine, isSet, readDrawing } from "./drawing.ts";
import { listedIn } from "./objects.ts";
import { positionsOf } from "./positions.ts";
import { type DrawnWay, waysAlong, withoutRivals } from "./ways.ts";

const LONGEST_ID = 40;

/** Gives a map's rooms, lines and objects their meaning, as a level. */
class Translator {
  readonly origins = new Origins();
  private readonly taken = new Names<true>();
  private readonly drawnById = new Map<string, Drawn>();
  private readonly ids = new Map<Drawn, Id>();
  private readonly doors = new Map<DrawnLine, Placed<DoorEntry>>();
  private ending?: Id;
  /** As many as are drawn, though two that are alike make one exit. */
  passages = 0;

  constructor(
    private readonly drawing: Drawing,
    private readonly problems: Problems,
  ) {
    for (const room of drawing.rooms) {
      const id = attribute(room, "id");
      if (!this.drawnById.has(id)) this.drawnById.set(id, room);
      else
        problems.warn(
          room.place,
          `Duplicate id ${quoted(id)}: no line can lead to this room. Draw it again.`,
        );
    }
  }

  translate(): Level {
    const { info, rooms: drawn } = this.drawing;
    const rooms = drawn.filter((room) => this.actual(room) === room);
    for (const room of rooms) this.ids.set(room, this.claim(attribute(room, "name"), "room"));
    const start = this.start(rooms);
    const exits = new Map<Drawn, Placed<WayEntry>[]>(rooms.map((room) => [room, []]));
    for (const way of this.ways())
      exits.get(way.from)?.push({ key: way.word, value: this.exit(way), place: way.line.place });
    const positions = positionsOf(rooms);
    const entries = rooms.map((room): Placed<RoomEntry> => {
      const entry = { ...this.room(room, room === start), position: positions.get(room) };
      const value = { ...entry, exits: this.origins.table(exits.get(room) ?? []) };
      return { key: this.idOf(room), value, place: room.place };
    });
    const listed = drawn.flatMap((room) =>
      listedIn(room.objects, this.idOf(room), (name) => this.claim(name, "thing")).map((one) => ({
        ...one,
        place: room.place,
      })),
    );
    const dark = rooms.find((room) => isSet(room, "isDark"));
    if (dark && !listed.some((one) => one.section === "objects" && one.entry.tags))
      this.problems.warn(
        dark.place,
        "This room is dark, and nothing gives light. Put a lamp, a lantern or a torch in a room.",
      );
    const told = (field: string): string | undefined => info.get(field)?.trim() || undefined;
    return {
      title: told("title"),
      author: told("author"),
      intro: told("description"),
      start: start && this.idOf(start),
      rooms: this.origins.table(entries),
      doors: this.origins.table([...this.doors.values()]),
      objects: this.origins.table(
        listed.flatMap((one) =>
          one.section === "objects" ? { key: one.id, value: one.entry, place: one.place } : [],
        ),
      ),
      characters: this.origins.table(
        listed.flatMap((one) =>
          one.section === "characters" ? { key: one.id, value: one.entry, place: one.place } : [],
        ),
      ),
      endings: this.ending === undefined ? undefined : { [this.ending]: { verdict: "ended" } },
    };
  }

  /** The file's own ids are numbers that its author never sees, so these are made from the names. */
  private claim(name: string, otherwise: string): Id {
    const words = name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [otherwise];
    const id = this.taken.unused([...words.join("-")].slice(0, LONGEST_ID).join(""));
    this.taken.add(id, true);
    return id;
  }

  /** The room that a stand-in stands for. Trizbort does not let one stand for another. */
  private actual(room: Drawn): Drawn {
    const referenceIn = (one: Drawn): string => attribute(one, "referenceRoom").replace(/^-1$/, "");
    if (referenceIn(room) === "") return room;
    const other = this.drawnById.get(referenceIn(room));
    if (other && referenceIn(other) === "") return other;
    this.problems.warn(
      room.place,
      "This stands in for no real room, so it is a room of its own. Choose its room again.",
    );
    return room;
  }

  private idOf(room: Drawn): Id {
    return this.ids.get(this.actual(room)) ?? "";
  }

  private start(rooms: readonly Drawn[]): Drawn | undefined {
    const [first = rooms[0], ...others] = this.drawing.rooms.filter((room) => isSet(room, "isStartRoom"));
    for (const { place } of others)
      this.problems.warn(place, "An earlier room is the start, so this one is not. Mark only one.");
    return first && this.actual(first);
  }

  private ways(): DrawnWay[] {
    const { problems } = this;
    const ways = this.drawing.lines
      .flatMap((line) => waysAlong(line, this.drawnById, problems))
      .map((way) => ({ ...way, from: this.actual(way.from), to: this.actual(way.to) }));
    const dashed = ways.find(({ line }) => attribute(line, "style").toLowerCase() === "dashed");
    if (dashed) {
      problems.warn(
        dashed.line.place,
        'A dashed line does not state its condition, so this one and any others are always open. Convert the map, and add "if".',
      );
    }
    this.passages = ways.length;
    return withoutRivals(ways, problems);
  }

  private exit({ line, to }: DrawnWay): WayEntry {
    return isSet(line, "door") ? { to: this.idOf(to), door: this.door(line) } : this.idOf(to);
  }

  private door(line: DrawnLine): Id {
    const known = this.doors.get(line);
    if (known) return known.key;
    const [name, isLocked] = [attribute(line, "name") || "door", isSet(line, "locked")];
    if (isLocked)
      this.problems.warn(
        line.place,
        'A map names no key, so this door is only shut. Convert the map, and add "key".',
      );
    const id = this.claim(name, "door");
    const description = attribute(line, "description") || undefined;
    const open = (isSet(line, "open") && !isLocked) || undefined;
    this.doors.set(line, { key: id, value: { name, description, open }, place: line.place });
    return id;
  }

  private room(room: Drawn, isStart: boolean): RoomEntry {
    const isEnd = isSet(room, "isEndRoom");
    if (isEnd && isStart)
      this.problems.warn(room.place, "Play starts here, so it does not end here. Mark another start.");
    else if (isEnd) this.ending ??= this.claim("the end", "");
    return {
      name: attribute(room, "name").replace(/\s+/g, " ") || "Room",
      description: attribute(room, "description") || attribute(room, "subtitle") || undefined,
      region: attribute(room, "region").replace(/^NoRegion$/, "") || undefined,
      dark: isSet(room, "isDark") || undefined,
      ending: isEnd && !isStart ? this.ending : undefined,
    };
  }
}

/** There is no reading only after an error. */
export function readTrizbort(file: TextFile, problems: Problems): LevelReading | undefined {
  const top = { file: file.name, line: 1 };
  const drawing = readDrawing(file, problems);
  const beyond = drawing.rooms[MAX_ROOMS];
  if (beyond) problems.error(beyond.place, tooMany("rooms"));
  if (drawing.rooms.length === 0)
    problems.error(top, "This map has no rooms. Draw one in Trizbort, and save it again.");
  if (
    drawing.rooms.reduce(
      (sum, { objects }) => sum + (objects.match(/[|\n]/g)?.length ?? 0) + Number(objects !== ""),
      0,
    ) > MAX_OBJECTS
  )
    problems.error(top, tooMany("objects"));
  if (problems.hasErrors) return undefined;
  const translator = new Translator(drawing, problems);
  const level = translator.translate();
  const { origins, passages } = translator;
  for (const section of Object.keys(level)) origins.set(level, section, top);
  const counts = {
    rooms: Object.keys(level.rooms ?? {}).length,
    passages,
    items: Object.keys(level.objects ?? {}).length,
  };
  return { level, locate: origins.locator(level, top), counts };
}
