import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { adventurer, character, door, level, object, room } from "./schema.ts";
import { condition, effect, effects, machine, transition } from "./script-schema.ts";

/** The level format for editors. Any file of a level may hold any of its sections. */
export function levelJsonSchema(): JsonSchema {
  const schema = toJsonSchema(level, {
    typeMode: "output",
    errorMode: "ignore",
    definitions: {
      room,
      object,
      door,
      adventurer,
      character,
      machine,
      transition,
      condition,
      effect,
      effects,
    },
    // An editor takes `north: 2` for a number, where Lampwalk takes it as text.
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.type === "string" && !jsonSchema.enum
        ? { ...jsonSchema, type: ["string", "number"] }
        : undefined,
  });
  return { title: "Lampwalk level", ...schema };
}

/** The starter's files name it, and it is written beside them. */
export const SCHEMA_FILE = "level.schema.json";

export function schemaText(): string {
  return `${JSON.stringify(levelJsonSchema())}\n`;
}
