import { type Command, readCommand, writeCommand } from "../../rules/command.ts";
import { type Effect, type Lines, MAX_COUNT, type Ref } from "../../world/script.ts";
import {
  type EffectEntry,
  type EffectsEntry,
  GUARDS,
  type Guard,
  type LevelEffectKind,
  type LevelEffectQualifier,
  type ProseEntry,
} from "../level/script-schema.ts";
import { listed } from "../level/shapes.ts";
import { fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { allOf, buildOnce, buildOptional, buildVariant } from "./conditions.ts";
import {
  ACTOR,
  ADVENTURER,
  ANYTHING,
  ENDING,
  ENTITY,
  HOLDER,
  ITEM,
  MOVABLE,
  OPENABLE,
  type Site,
} from "./site.ts";

/** The effects that each of the other fields goes with. */
const QUALIFIERS: Readonly<Record<LevelEffectQualifier, readonly LevelEffectKind[]>> = {
  to: ["move", "signal", "set"],
  toward: ["say", "tell"],
  afar: ["tell"],
  random: ["say", "tell"],
  by: ["count"],
};

interface Builder<Kind extends LevelEffectKind> {
  /** Undefined for an entry that comes to nothing. */
  readonly build: (
    value: NonNullable<EffectEntry[Kind]>,
    site: Site,
    entry: EffectEntry,
  ) => Effect | undefined;
  readonly needs?: LevelEffectQualifier;
  /** It has the script's owner issue commands. */
  readonly isForActors?: boolean;
}

const BUILDERS: { readonly [Kind in LevelEffectKind]: Builder<Kind> } = {
  say: {
    build: (lines, site, entry) => ({
      toward: buildToward(entry, site),
      say: buildLines(lines, site),
      random: entry.random,
    }),
  },
  tell: {
    build: (lines, site, entry) => ({
      toward: buildToward(entry, site),
      tell: buildLines(lines, site),
      afar: entry.afar,
      random: entry.random,
    }),
  },
  guide: { build: (guide) => (guide ? { guide } : undefined) },
  move: { needs: "to", build: (name, site, { to = "" }) => buildMove(name, to, site) },
  remove: {
    build(name, site) {
      const move = site.ref(name, MOVABLE);
      site.scope.removed.add(site.meaning(move));
      return { move, to: null };
    },
  },
  signal: {
    needs: "to",
    build: (word, site, { to = "" }) => ({ signal: fold(word), to: site.at("to").ref(to, ENTITY) }),
  },
  open: { build: (name, site) => ({ open: scripted(swung(name, site), site) }) },
  close: { build: (name, site) => ({ close: swung(name, site) }) },
  lock: { build: (name, site) => ({ lock: site.at("lock").demanding(name, "lock") }) },
  unlock: {
    build: (name, site) => ({ unlock: scripted(site.at("unlock").demanding(name, "lock"), site) }),
  },
  on: { build: (name, site) => ({ on: site.at("on").demanding(name, "switchable") }) },
  off: { build: (name, site) => ({ off: site.at("off").demanding(name, "switchable") }) },
  count: { build: (name, site, { by }) => ({ count: counted(name, site), by }) },
  set: { needs: "to", build: buildSet },
  do: { build: (entries, site) => ({ do: buildEffects(entries, site.at("do")) ?? [] }) },
  award: {
    build: (name, site) => ({
      award: scripted(site.at("award").among(site.scope.awards, name, "award"), site),
    }),
  },
  end: { build: (name, site) => ({ end: scripted(site.id(name, ENDING), site) }) },
  join: { build: (name, site) => ({ join: site.ref(name, ADVENTURER) }) },
  command: { isForActors: true, build: buildCommand },
  wander: { isForActors: true, build: (wander) => ({ wander }) },
  walk: { isForActors: true, build: (name, site) => ({ walk: site.at("walk").ref(name, ANYTHING) }) },
  snatch: { isForActors: true, build: (snatch) => (snatch ? { snatch } : undefined) },
  stash: { isForActors: true, build: (name, site) => ({ stash: site.at("stash").ref(name, HOLDER) }) },
  patrol: { isForActors: true, build: buildPatrol },
  douse: { build: (name, site) => ({ douse: site.at("douse").ref(name, ANYTHING) }) },
  swap: { isForActors: true, build: (name, site) => ({ swap: scripted(site.ref(name, ITEM), site) }) },
};

export function buildEffects(entries: EffectsEntry | undefined, site: Site): Effect[] | undefined {
  const effects = listed(entries).flatMap((entry, index) => {
    const kind = kindOf(entry, site.at(index));
    const effect = kind && buildEffect(kind, entry, site.at(index));
    return effect ? guarded(effect, entry, site.at(index)) : [];
  });
  return effects.length > 0 ? effects : undefined;
}

/** With `after`, it is the timer that is started `once`, and the other guards are tried when that runs out. */
function guarded(effect: Effect, entry: EffectEntry, site: Site): Effect {
  const { chance, after } = entry;
  const once = entry.once ? buildOnce(site) : undefined;
  const own = after === undefined ? once : undefined;
  const tests = [...listed(own?.isFirst), ...listed(buildOptional(entry.if, site.at("if")))];
  const isSure = tests.length === 0 && chance === undefined;
  if (isSure && entry.else !== undefined)
    site.at("else").error('"else" needs "if", "chance" or "once" beside it, in the same entry. Add one.');
  const now: Effect = isSure
    ? effect
    : {
        do: [...listed(own?.note), effect],
        if: allOf(tests),
        chance,
        else: buildEffects(entry.else, site.at("else")),
      };
  if (after === undefined) return now;
  const timer = site.scope.nextName("timer", site.owner);
  site.scope.timers.set(timer, { turns: after, self: site.owner, do: [now], path: site.at("after").path });
  if (JSON.stringify(now).includes('"$item"'))
    site.at("after").error("By the time that this runs, no $item is being handled. Name the item.");
  return once ? { do: [once.note, { timer }], if: once.isFirst } : { timer };
}

function counted(name: string, site: Site): string {
  site.scope.counted.add(fold(name), true);
  return fold(name);
}

function buildSet(name: string, site: Site, { to = "" }: EffectEntry): Effect {
  if (!/^\d+$/.test(to) || Number(to) > MAX_COUNT)
    site.at("to").error(`A counter is set to a number from 0 to ${MAX_COUNT}, and ${quoted(to)} is not one.`);
  return { set: counted(name, site), value: Number(to) };
}

function isGuard(field: string): field is Guard {
  return GUARDS.some((guard) => guard === field);
}

function buildEffect<Kind extends LevelEffectKind>(
  kind: Kind,
  entry: EffectEntry,
  site: Site,
): Effect | undefined {
  const value = entry[kind];
  return value === undefined ? undefined : BUILDERS[kind].build(value, site, entry);
}

function isQualifier(field: string): field is LevelEffectQualifier {
  return Object.hasOwn(QUALIFIERS, field);
}

/** The one effect that an entry is for. Undefined if it is for none, or after reporting what is wrong with it. */
function kindOf(entry: EffectEntry, site: Site): LevelEffectKind | undefined {
  const given = (Object.keys(entry) as (keyof EffectEntry)[]).filter((field) => entry[field] !== undefined);
  const [kind, extra] = given.filter(
    (field): field is LevelEffectKind => !isQualifier(field) && !isGuard(field),
  );
  const guard = given.find(isGuard);
  const stray = given.filter(isQualifier).find((field) => !QUALIFIERS[field].some((one) => one === kind));
  const builder = kind && BUILDERS[kind];
  const ownerKind = site.scope.ids.get(site.owner ?? "");
  if (extra) {
    const where = guard ? ' under "do"' : "";
    site.error(`"${kind}" and "${extra}" are separate effects. List them${where}, each after its own dash.`);
  } else if (guard && !kind) {
    site
      .at(guard)
      .error(`"${guard}" needs an effect beside it, in the same entry. Add one, or "do" and a list.`);
  } else if (stray) {
    site.at(stray).error(`"${stray}" goes with ${QUALIFIERS[stray].join(" or ")}. Remove it, or add one.`);
  } else if (builder?.needs && entry[builder.needs] === undefined) {
    site.error(`"${kind}" needs "${builder.needs}" beside it. Add that field.`);
  } else if (builder?.isForActors && ownerKind && !ACTOR.kinds.includes(ownerKind)) {
    site.error(`Only a character or an adventurer can "${kind}". Move this to one, or use "move".`);
  } else {
    return kind;
  }
  return undefined;
}

export function buildLines(lines: ProseEntry, site: Site): Lines {
  if (typeof lines === "string") return site.text(lines);
  const built = lines.map((line, index) => {
    if (typeof line === "string") return site.at(index).text(line);
    return line.if === undefined ? line.text : buildVariant(line, site.at(index));
  });
  if (built.length === 0) site.error("This list is empty. Give it a line.");
  else if (!built.some((line) => typeof line === "string"))
    site.error('Every line here has an "if". Add one without, to be said when none of them holds.');
  return built;
}

/** Notes that a script moves, opens or gives this, for the checks of what can be reached. */
function scripted(ref: Ref, site: Site): Ref {
  site.scope.scripted.add(site.meaning(ref));
  return ref;
}

function swung(name: string, site: Site): Ref {
  const ref = site.ref(name, OPENABLE);
  site.scope.swings.push({ id: site.meaning(ref), site });
  return ref;
}

function buildPatrol(patrol: boolean, site: Site): Effect | undefined {
  if (!patrol) return undefined;
  site.scope.patrols.set(site.owner ?? "", site.at("patrol"));
  return { patrol };
}

function buildToward({ toward }: EffectEntry, site: Site): Ref | undefined {
  return toward === undefined ? undefined : site.at("toward").ref(toward, ANYTHING);
}

function buildMove(name: string, destination: string, site: Site): Effect {
  const move = scripted(site.ref(name, MOVABLE), site);
  const to = site.at("to").ref(destination, HOLDER);
  const { ids, arrivals, moves } = site.scope;
  moves.push({ thing: site.meaning(move), to: site.meaning(to), owner: site.owner });
  const isPlayable = move === "$player" || move === "$actor" || ids.get(move) === "adventurer";
  if (isPlayable) arrivals.add(to);
  return { move, to };
}

function buildCommand(text: string, site: Site): Effect | undefined {
  const command = readCommand(text);
  if (command) return { command: writeCommand(withIds(command, site)) };
  site.error(`${quoted(text)} is not a command. Write a verb and ids, as in "follow $player" or "go north".`);
  return undefined;
}

function withIds(command: Command, site: Site): Command {
  return {
    ...command,
    ...("target" in command && { target: site.ref(command.target, ENTITY) }),
    ...("item" in command && command.item !== undefined && { item: site.ref(command.item, ENTITY) }),
    ...("way" in command && { way: fold(command.way) }),
    ...("word" in command && command.word !== undefined && { word: fold(command.word) }),
    ...("order" in command && { order: withIds(command.order, site) }),
  };
}
