import type { Condition, ConditionKind, Effect, Id, Prose, Variant } from "../../world/script.ts";
import type {
  ConditionEntry,
  LevelConditionKind,
  LevelConditionQualifier,
  Tests,
} from "../level/script-schema.ts";
import { isList, listed } from "../level/shapes.ts";
import { fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { ACTOR, ANYTHING, ENTITY, HOLDER, ITEM, MOVABLE, OPENABLE, ROOM, type Site, THING } from "./site.ts";

export const NEVER: Condition = { any: [] };

/** The test that each of the other fields goes with, and whether the test can do without it. */
const QUALIFIERS: Readonly<Record<LevelConditionQualifier, { kind: ConditionKind; isOptional?: boolean }>> = {
  in: { kind: "it" },
  within: { kind: "near", isOptional: true },
  is: { kind: "machine" },
  atLeast: { kind: "counter", isOptional: true },
  atMost: { kind: "counter", isOptional: true },
  exactly: { kind: "counter", isOptional: true },
  as: { kind: "tagged" },
};

/** `site` is that of the whole mapping, `tests`, since a test's qualifier stands beside it. */
type Builder<Kind extends LevelConditionKind> = (
  value: NonNullable<Tests[Kind]>,
  site: Site,
  tests: Tests,
) => Condition[];

/** The order of these rows is the order of a mapping's tests, and so is part of a level's fingerprint. */
const BUILDERS: { readonly [Kind in LevelConditionKind]: Builder<Kind> } = {
  has: (names, site) => listed(names).map((name) => ({ has: site.at("has").ref(name, MOVABLE) })),
  it: (name, site, { in: holder }) =>
    holder === undefined
      ? []
      : [{ it: site.at("it").ref(name, MOVABLE), in: site.at("in").ref(holder, HOLDER) }],
  near: (name, site, { within }) => [{ near: site.at("near").ref(name, ANYTHING), within }],
  occupied: (names, site) =>
    site
      .at("occupied")
      .ids(names, ROOM)
      .map((occupied) => ({ occupied })),
  visited: (names, site) =>
    site
      .at("visited")
      .ids(names, ROOM)
      .map((visited) => ({ visited })),
  awarded: (names, site) =>
    listed(names).map((name) => ({ awarded: site.at("awarded").among(site.scope.awards, name, "award") })),
  deposited: (names, site) => listed(names).flatMap((name) => buildDeposited(name, site.at("deposited"))),
  counter: buildCounterTests,
  open: (name, site) => [{ open: site.at("open").ref(name, OPENABLE) }],
  locked: (name, site) => [{ locked: site.at("locked").ref(name, OPENABLE) }],
  following: (name, site) => [{ following: site.at("following").ref(name, ACTOR) }],
  tempted: (name, site) => [{ tempted: site.at("tempted").ref(name, ACTOR) }],
  tagged: (name, site, { as }) =>
    as === undefined ? [] : [{ tagged: site.at("tagged").ref(name, THING), as: fold(as) }],
  machine: (name, site, { is }) => (is === undefined ? [] : [buildMachineTest(name, is, site)]),
  lit(name, site) {
    const lit = site.at("lit").ref(name, ANYTHING);
    site.scope.litTests.push({ id: site.meaning(lit), site: site.at("lit") });
    return [{ lit }];
  },
  dropped: (name, site) => [{ dropped: site.at("dropped").ref(name, ITEM) }],
  worn: (name, site) => [{ worn: site.at("worn").demanding(name, "wearable") }],
  on: (name, site) => [{ on: site.at("on").demanding(name, "switchable") }],
  all: (entries, site) => buildEach(entries, site.at("all")),
  any: (entries, site) => [{ any: buildEach(entries, site.at("any")) }],
  not: (entry, site) => [{ not: buildCondition(entry, site.at("not")) }],
};

export function depositAward(item: Id): Id {
  return `deposit:${item}`;
}

export function allOf(parts: readonly Condition[]): Condition {
  return parts.length === 1 && parts[0] ? parts[0] : { all: parts };
}

function buildCondition(entry: ConditionEntry, site: Site): Condition {
  if (typeof entry === "boolean") return entry ? allOf([]) : NEVER;
  if (isList<ConditionEntry>(entry)) return allOf(buildEach(entry, site));
  checkQualifiers(entry, site);
  return allOf(
    (Object.keys(BUILDERS) as LevelConditionKind[]).flatMap((kind) => buildTest(kind, entry, site)),
  );
}

function buildTest<Kind extends LevelConditionKind>(kind: Kind, tests: Tests, site: Site): Condition[] {
  const value = tests[kind];
  return value === undefined ? [] : BUILDERS[kind](value, site, tests);
}

function checkQualifiers(tests: Tests, site: Site): void {
  const needs = (field: keyof Tests, partner: keyof Tests): void => {
    if (tests[field] !== undefined && tests[partner] === undefined)
      site.at(field).error(`"${field}" needs "${partner}" beside it. Add that field.`);
  };
  for (const qualifier of Object.keys(QUALIFIERS) as LevelConditionQualifier[]) {
    const { kind, isOptional } = QUALIFIERS[qualifier];
    if (!isOptional) needs(kind, qualifier);
    needs(qualifier, kind);
  }
}

export function buildOptional(entry: ConditionEntry | undefined, site: Site): Condition | undefined {
  return entry === undefined ? undefined : buildCondition(entry, site);
}

export function buildEach(entries: readonly ConditionEntry[], site: Site): Condition[] {
  return entries.map((entry, index) => buildCondition(entry, site.at(index)));
}

function buildCounterTests(name: string, site: Site, tests: Tests): Condition[] {
  const counter = fold(name);
  site.scope.countersRead.push({ name: counter, site: site.at("counter") });
  const { exactly, atMost = exactly } = tests;
  const { atLeast = exactly ?? (atMost === undefined ? 1 : undefined) } = tests;
  if (exactly !== undefined && (tests.atLeast ?? tests.atMost) !== undefined)
    site.at("exactly").error('"exactly" cannot go with "atLeast" or "atMost". Keep one.');
  else if (atLeast !== undefined && atMost !== undefined && atLeast > atMost)
    site.at("atMost").error(`Nothing is at least ${atLeast} and at most ${atMost}. Swap them, or use "any".`);
  return [
    ...listed(atLeast).map((least) => ({ counter, atLeast: least })),
    ...listed(atMost).map((most) => ({ not: { counter, atLeast: most + 1 } })),
  ];
}

/** The two halves of `once`: the test that it has not happened, and the effect that notes that it has. */
export function buildOnce(site: Site): { readonly isFirst: Condition; readonly note: Effect } {
  const counter = site.scope.nextName("once", site.owner);
  return { isFirst: { not: { counter, atLeast: 1 } }, note: { count: counter } };
}

function buildDeposited(name: string, site: Site): Condition[] {
  const { deposits } = site.scope;
  const meansAll = name === "all" && deposits.get(name) === undefined;
  const items = meansAll ? deposits.ids() : [site.among(deposits, name, "object with a deposit")];
  if (items.length === 0) site.error('No object has a "deposit". Give one to some object.');
  return items.map((item) => ({ awarded: depositAward(item) }));
}

function buildMachineTest(name: string, state: string, site: Site): Condition {
  const machine = site.at("machine").ref(name, ENTITY);
  const owner = site.meaning(machine);
  const states = site.scope.states.get(owner);
  if (!states && site.scope.ids.get(owner)) {
    site.at("machine").error(`${quoted(owner)} has no machine with states. Give it one, or name another.`);
  }
  return { machine, is: states ? site.at("is").among(states, state, "state") : state };
}

interface VariantEntry {
  readonly text: string;
  readonly if?: ConditionEntry;
}

export function buildVariant({ text, if: condition }: VariantEntry, site: Site): Variant {
  return { if: buildOptional(condition, site.at("if")), text: site.text(text) };
}

/** `more` builds any further fields that a variant has. */
export function buildProse<Entry extends VariantEntry>(
  entry: string | readonly (string | Entry)[] | undefined,
  site: Site,
  more?: (variant: Entry, site: Site) => object,
): Prose | undefined {
  if (typeof entry !== "object") return entry && site.text(entry);
  return entry.map((variant, index) =>
    typeof variant === "string"
      ? { text: site.at(index).text(variant) }
      : { ...buildVariant(variant, site.at(index)), ...more?.(variant, site.at(index)) },
  );
}
