/** What a value is for, as far as that bears on what its author can have meant by it. */
export type Role =
  | "prose"
  /** A room or an ending: prose, or fields. */
  | "place"
  | "words"
  /** Words, which may be directions. */
  | "ways"
  /** Text that may name a direction. */
  | "command"
  | "places"
  | "prose table"
  | "exits"
  | "table"
  | "other";

const FIELDS: Partial<Record<Role, string>> = {
  prose:
    "title author intro inventory goal hints name article description brief presence region writing sound talk say tell " +
    "text refuse refusal label mechanism thanks opens shuts setting",
  words: "tags aliases verb verbs covets obeys words reflects",
  ways: "word",
  command: "command",
  places: "rooms endings",
  "prose table": "details topics responses labels",
  exits: "exits",
  table: "doors objects adventurers characters journeys awards ranks synonyms states counters actions",
};
const FIELD_ROLES = new Map(
  Object.entries(FIELDS).flatMap(([role, fields]) => fields.split(" ").map((field) => [field, role as Role])),
);
/** In a table the keys are an author's own, and say nothing of their values. */
const ENTRY_ROLES: Partial<Record<Role, Role>> = {
  places: "place",
  "prose table": "prose",
  exits: "other",
  table: "other",
};

export function roleOfValue(holder: Role, key: string): Role {
  return ENTRY_ROLES[holder] ?? FIELD_ROLES.get(key) ?? "other";
}

export function roleOfKey(holder: Role): Role {
  return holder === "exits" ? "command" : "other";
}

export function roleOfItem(list: Role): Role {
  return list === "exits" ? "other" : list;
}
