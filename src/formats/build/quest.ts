import { placeIn } from "../../world/geography.ts";
import type { Transition } from "../../world/machine.ts";
import type { Award, Ending } from "../../world/quest.ts";
import type { Room } from "../../world/room.ts";
import type { Condition, Id } from "../../world/script.ts";
import { Item, type Thing } from "../../world/thing.ts";
import type { EndingEntry, Level, ObjectEntry } from "../level/schema.ts";
import { listed } from "../level/shapes.ts";
import { entriesOf } from "../level/table.ts";
import { allOf, buildOptional, buildProse, depositAward } from "./conditions.ts";
import { buildLines } from "./effects.ts";
import { spaced } from "./naming.ts";
import { visitAward } from "./rooms.ts";
import { HOLDER, ROOM, type Site } from "./site.ts";

const DEPOSIT_POINTS = 5;

export function findAward(item: Id): Id {
  return `find:${item}`;
}

export function placeAward(room: Room, points: number): Award {
  const title = `reaching ${placeIn(room.definiteName) ?? "a new place"}`;
  return { id: visitAward(room.id), kind: "place", points, title };
}

export interface Deposit {
  readonly item: Id;
  readonly holder: Id;
  readonly award: Award;
  /** For a holder that is a character. */
  readonly receiving: Transition;
  readonly site: Site;
}

export function buildDeposit(
  item: Thing,
  entry: ObjectEntry,
  adventurers: readonly Id[],
  site: Site,
): Deposit[] {
  if (entry.deposit === undefined || !(item instanceof Item)) return [];
  const deposit = typeof entry.deposit === "string" ? { in: entry.deposit } : entry.deposit;
  const here = site.at("deposit");
  const holder = here.at("in").id(deposit.in, HOLDER);
  if (deposit.thanks !== undefined && site.scope.ids.get(holder) !== "character")
    here.at("thanks").warn('Only a character says "thanks", so this is never shown. Remove it, or name one.');
  // What an adventurer carries counts as being in the room, but it has not been left there.
  const inHand = adventurers.filter((id) => id !== holder).map((id) => ({ not: { it: item.id, in: id } }));
  const award: Award = {
    id: depositAward(item.id),
    kind: "deposit",
    points: deposit.points ?? DEPOSIT_POINTS,
    title: deposit.title ?? `delivering ${item.definiteName}`,
    when: allOf([{ it: item.id, in: holder }, ...inHand]),
  };
  const say = buildLines(deposit.thanks ?? "Thank you!", here.at("thanks"));
  return [
    { item: item.id, holder, award, receiving: { on: "give", item: item.id, do: [{ say }] }, site: here },
  ];
}

export function objectAward(item: Thing, { points }: ObjectEntry): Award[] {
  if (!points || !(item instanceof Item)) return [];
  const isGroup = item.parts.length > 0;
  const title = `${isGroup ? "putting together" : "finding"} ${item.definiteName}`;
  return [
    {
      id: findAward(item.id),
      kind: isGroup ? "assembly" : "discovery",
      points,
      title,
      when: { has: item.id },
    },
  ];
}

export function writtenAwards(level: Level, top: Site): Award[] {
  const journeys = entriesOf(level.journeys).map(([id, journey]): Award => {
    const site = top.at("journeys", id);
    const visits: Condition[] = site
      .at("visit")
      .ids(journey.visit, ROOM)
      .map((visited) => ({ visited }));
    const when = allOf([...visits, ...listed(buildOptional(journey.if, site.at("if")))]);
    return { id, kind: "journey", points: journey.points, title: journey.title ?? spaced(id), when };
  });
  const awards = entriesOf(level.awards).map(([id, { points, kind, title, when }]): Award => {
    const condition = buildOptional(when, top.at("awards", id, "when"));
    return { id, kind: kind ?? "puzzle", points, title: title ?? spaced(id), when: condition };
  });
  return [...journeys, ...awards];
}

export function buildEnding(id: Id, written: string | EndingEntry, site: Site): Ending {
  const { text = "", verdict = "won", when } = typeof written === "string" ? { text: written } : written;
  return {
    id,
    verdict,
    text: buildProse(text, site.at("text")) ?? "",
    when: buildOptional(when, site.at("when")),
  };
}
