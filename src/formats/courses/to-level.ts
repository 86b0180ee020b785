import { withDiagonalsJoined } from "../../world/direction.ts";
import { BACK, FORCED } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { isReserved } from "../build/declare.ts";
import { hasArticle } from "../build/naming.ts";
import { Origins, type Placed } from "../level/origins.ts";
import type { LevelReading } from "../level/reading.ts";
import type { EndingEntry, Level, ObjectEntry, RoomEntry, RowEntry, WayEntry } from "../level/schema.ts";
import { type Table, tableOf } from "../level/table.ts";
import { didYouMean, fold, Names } from "../names.ts";
import { type Place, type Problems, quoted } from "../problems.ts";
import { type Course, type CourseObject, type CourseRoom, type CourseRow, isPlayer } from "./course.ts";

const LONGEST_LOOP = 20;
const NOT_BUILT = "That way is not built yet.";
const DEPOSIT_GOAL = "Find every object, and leave each one where it belongs.";
const DEPOSIT_ENDING = "You have delivered every object. You have won!";

type Way = Omit<RowEntry, "word">;

/** Gives a course's entries their meaning, as a level that names nothing undefined. */
class Translator {
  readonly origins = new Origins();
  /** Every id in the level, since rooms, objects and endings share one set there. */
  private readonly taken = new Names<true>();
  /** From the files' names to the level's ids, which are the same but for a clash. */
  private readonly roomIds = new Names<Id>();
  private readonly objectIds = new Names<Id>();
  private readonly endings = new Map<Id, EndingEntry>();
  /** By a room's id in the files, the target of the forced row that it cannot escape. */
  private readonly forcedTargets = new Map<string, string>();
  private exitId?: Id;

  constructor(
    private readonly course: Course,
    private readonly problems: Problems,
  ) {}

  translate(): Level {
    const { course } = this;
    const rooms = course.rooms.flatMap((room) => this.declareRoom(room));
    const objects = course.objects.map((object) => ({ object, id: this.declareObject(object) }));
    const roomEntries = rooms.map(({ room, id }) => ({ key: id, value: this.room(room), place: room.place }));
    const objectEntries = objects.map(({ object, id }) => ({
      key: id,
      value: this.object(object, id),
      place: object.place,
    }));
    const hasDeposits = objectEntries.some(({ value }) => value.deposit);
    if (hasDeposits)
      this.endings.set(this.claim("won"), { text: DEPOSIT_ENDING, when: { deposited: "all" } });
    return {
      title: course.title,
      goal: hasDeposits ? DEPOSIT_GOAL : undefined,
      rooms: this.origins.table(roomEntries),
      objects: this.origins.table(objectEntries),
      endings: this.endings.size > 0 ? tableOf(this.endings) : undefined,
      synonyms: this.synonyms(),
    };
  }

  private claim(wanted: string): Id {
    const id = this.taken.unused(isReserved(wanted) ? wanted.slice(1) : wanted);
    this.taken.add(id, true);
    return id;
  }

  private exit(): Id {
    this.exitId ??= this.claim("EXIT");
    this.endings.set(this.exitId, { verdict: "ended" });
    return this.exitId;
  }

  private declareRoom(room: CourseRoom): { room: CourseRoom; id: Id }[] {
    if (this.roomIds.get(room.id) !== undefined) {
      this.problems.warn(
        room.place,
        `Duplicate room ${quoted(room.id)}: this one was left out. Give it its own id.`,
      );
      return [];
    }
    const id = this.claim(room.id);
    if (id !== room.id)
      this.problems.warn(room.place, `The id ${quoted(room.id)} is taken, so this is ${quoted(id)}.`);
    this.roomIds.add(room.id, id);
    const forced = room.rows.find(({ word }) => /^forced?$/i.test(word));
    if (forced && forced.key === undefined) this.forcedTargets.set(room.id, forced.target);
    return [{ room, id }];
  }

  private declareObject({ name, place }: CourseObject): Id {
    const id = this.claim(name);
    const isDuplicate = this.objectIds.find(name) !== undefined;
    if (isDuplicate) {
      this.problems.warn(
        place,
        `Duplicate object ${quoted(name)}: this one has the id ${quoted(id)}. Rename one.`,
      );
    } else if (id !== name) {
      this.problems.warn(place, `The id ${quoted(name)} is taken, so this object's is ${quoted(id)}.`);
    }
    if (!isDuplicate) this.objectIds.add(name, id);
    return id;
  }

  private findRoom(name: string, place: Place): Id | undefined {
    const found =
      this.roomIds.find(name) ?? this.roomIds.find(name.normalize("NFKC").replace(/^0*(\d+)(\.0+)?$/, "$1"));
    if (found === undefined) return undefined;
    if (found !== name) this.problems.warn(place, `${quoted(name)} was taken for the room ${quoted(found)}.`);
    return this.roomIds.get(found);
  }

  private suggestRoom(name: string): string {
    return didYouMean(
      /^\d+$/.test(name) ? undefined : this.roomIds.suggest(name),
      "Define it, or name another.",
    );
  }

  private wordOf({ word: written, target, place }: CourseRow, forcesOnly: boolean): string {
    const word = fold(written);
    if (word === "return" && target === "-") return FORCED;
    if (word !== "force") return word;
    const reading = forcesOnly ? "was taken for FORCED" : "is a word that the player must type";
    this.problems.warn(place, `${quoted(written)} ${reading}. Write FORCED for a forced move.`);
    return forcesOnly ? FORCED : word;
  }

  private isForcedBackTo(from: string, target: string): boolean {
    let room = this.roomIds.find(target);
    for (let moves = 0; room !== undefined && room !== from && moves < LONGEST_LOOP; moves++)
      room = this.roomIds.find(this.forcedTargets.get(room) ?? "");
    return room === from;
  }

  private destination(from: string, word: string, { target, place }: CourseRow): Way {
    const endsGame = fold(target) === "exit" || (target === "0" && this.course.dialect === "numbered");
    // The courses' programs match ids exactly, so "FORCED: DEATH" in the room Death leads out of the game.
    const mayBeNoRoom = endsGame || this.roomIds.get(target) === undefined;
    if (word === FORCED && mayBeNoRoom && this.isForcedBackTo(from, target)) {
      if (!endsGame)
        this.problems.warn(
          place,
          `No room is spelt ${quoted(target)}, so the game ends here. Write EXIT to say so.`,
        );
      return { to: this.exit() };
    }
    if (endsGame && this.roomIds.get(target) === undefined) {
      const isRoom = target !== "EXIT" && this.roomIds.find(target) !== undefined;
      if (!isRoom) return { to: this.exit() };
    } else if (endsGame) {
      this.problems.warn(
        place,
        `There is a room ${quoted(target)}, so this leads there and does not end the game.`,
      );
    }
    if (word === FORCED && target === "-") return { to: BACK };
    const to = this.findRoom(target, place);
    if (to !== undefined) return { to };
    const outcome = word === FORCED ? "the game ends here" : "this way is not built yet";
    this.problems.warn(place, `Undefined room ${quoted(target)}, so ${outcome}. ${this.suggestRoom(target)}`);
    return word === FORCED ? { to: this.exit() } : { refusal: NOT_BUILT };
  }

  private lock({ key, place }: CourseRow): Way {
    if (key === undefined) return {};
    const found = this.objectIds.find(key);
    if (found !== undefined) return { key: this.objectIds.get(found) };
    const mend = didYouMean(this.objectIds.suggest(key), "Define it, or remove the key.");
    this.problems.warn(place, `The key ${quoted(key)} is no object, so this row never applies. ${mend}`);
    return { if: false };
  }

  /** A table by word reads best, and serves unless a word has a comma, which there would list several. */
  private exits(rows: readonly Placed<Way>[]): RoomEntry["exits"] {
    if (rows.some(({ key }) => key.includes(",")))
      return this.list(rows, ({ key, value }) => ({ word: key, ...value }));
    const byWord = new Map<string, Placed<Way>[]>();
    for (const row of rows) {
      const ways = byWord.get(row.key) ?? [];
      ways.push(row);
      byWord.set(row.key, ways);
    }
    const shortened = ({ value }: Placed<Way>): WayEntry =>
      value.to !== undefined && Object.keys(value).length === 1 ? value.to : value;
    return this.origins.table(
      [...byWord.values()].flatMap(([first, ...others]) => {
        if (!first) return [];
        return [
          {
            ...first,
            value: others.length > 0 ? this.list([first, ...others], shortened) : shortened(first),
          },
        ];
      }),
    );
  }

  private list<Value>(rows: readonly Placed<Way>[], write: (row: Placed<Way>) => Value): Value[] {
    const list = rows.map(write);
    for (const [index, { place }] of rows.entries()) this.origins.set(list, index, place);
    return list;
  }

  private room({ id, place, short, long, rows, points, picture }: CourseRoom): RoomEntry {
    const forcesOnly = rows.every(({ word }) => /^forced?$/i.test(word));
    const words = new Set(rows.map(({ word }) => fold(word)));
    const ways = rows.map((row) => {
      const written = this.wordOf(row, forcesOnly);
      const key = words.has(withDiagonalsJoined(written)) ? written : withDiagonalsJoined(written);
      return { key, value: { ...this.destination(id, key, row), ...this.lock(row) }, place: row.place };
    });
    const isMessage = ways.some(({ key, value }) => key === FORCED && Object.keys(value).length === 1);
    if (isMessage && long === "" && short.includes(" ") && /[.!?]$/.test(short)) {
      const mend = "To show it, make it the long text too.";
      this.problems.warn(
        place,
        `A forced room shows only its long text, so ${quoted(short)} is never seen. ${mend}`,
      );
    }
    const entry: RoomEntry = {
      name: short || undefined,
      brief: short || undefined,
      description: long || (isMessage ? "" : undefined),
      points: points || undefined,
      picture: picture?.name,
      ending: this.course.dialect === "tabbed" && rows.length === 0 ? this.exit() : undefined,
      exits: this.exits(ways),
    };
    this.origins.set(entry, "exits", place);
    if (picture) this.origins.set(entry, "picture", picture.place);
    return entry;
  }

  private holder({ name, location, place }: CourseObject): Id | undefined {
    if (isPlayer(location) && this.roomIds.get(location) === undefined) return "$player";
    const room = this.findRoom(location, place);
    if (room !== undefined) return room;
    const fault = location === "" ? "has no room" : `is in the unknown room ${quoted(location)}`;
    this.problems.warn(
      place,
      `The object ${quoted(name)} ${fault}, so it cannot be found. ${this.suggestRoom(location)}`,
    );
    return undefined;
  }

  private deposit({ name, deposit, place }: CourseObject): ObjectEntry["deposit"] {
    const room = deposit && this.findRoom(deposit.room, place);
    if (deposit && room === undefined) {
      const fault = `The object ${quoted(name)} belongs in the unknown room ${quoted(deposit.room)}`;
      this.problems.warn(place, `${fault}, so it is not needed to win. Name another.`);
    }
    return deposit && room !== undefined ? { in: room, points: deposit.points } : undefined;
  }

  private object(object: CourseObject, id: Id): ObjectEntry {
    const description = object.description.replace(/(?<!\.)\.$/, "").trim();
    // A Stanford description is a whole noun phrase, and a six-exit name a bare noun.
    const isPhrase = description !== "" && this.course.dialect !== "six-exit";
    const holder = this.holder(object);
    const deposit = this.deposit(object);
    return {
      name: description || fold(object.name),
      article: isPhrase && !hasArticle(description) ? "" : undefined,
      aliases: id === object.name ? undefined : [object.name],
      in: holder,
      deposit: holder === undefined ? undefined : deposit,
    };
  }

  private synonyms(): Table<string> | undefined {
    const meanings = new Map<string, string>();
    for (const { word, meaning, place } of this.course.synonyms) {
      const earlier = meanings.get(fold(word)) ?? fold(meaning);
      if (earlier !== fold(meaning)) {
        this.problems.warn(
          place,
          `${quoted(word)} meant ${quoted(earlier)} above, and this replaces that. Keep one.`,
        );
      }
      meanings.set(fold(word), fold(meaning));
    }
    return meanings.size > 0 ? tableOf(meanings) : undefined;
  }
}

export function courseToLevel(course: Course, top: Place, problems: Problems): LevelReading {
  const translator = new Translator(course, problems);
  const level = translator.translate();
  const { origins } = translator;
  for (const section of ["rooms", "objects"]) origins.set(level, section, top);
  const passages = course.rooms.reduce((sum, { rows }) => sum + rows.length, 0);
  const counts = { rooms: course.rooms.length, passages, items: course.objects.length };
  return { level, locate: origins.locator(level, top), counts };
}
