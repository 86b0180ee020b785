import * as v from "valibot";
import type { Fact } from "../rules/ledger.ts";
import { COMPASS, type Compass } from "../world/direction.ts";
import type { World } from "../world/world.ts";
import { checkFacts } from "./facts.ts";
import { isFact, parsedJson, RecordError, type SavedTurn } from "./record.ts";

const COUNT = v.pipe(v.number(), v.minValue(0));

/** What an autosave appends: keep so many turns and so much of the track, then add these. */
const CHUNK = v.object({
  kept: COUNT,
  turns: v.array(v.object({ command: v.string(), hash: v.string(), continues: v.optional(v.boolean()) })),
  /** Now and then, the whole state after those turns. */
  facts: v.optional(v.array(v.custom<Fact>(isFact))),
  /** With the state: keep so much of the trail, then add these rooms. */
  trail: v.optional(v.object({ kept: COUNT, rooms: v.array(v.number()) })),
  counts: v.object({ undos: COUNT, hints: COUNT, seconds: COUNT }),
  facing: v.picklist(COMPASS),
  motionKept: COUNT,
  motion: v.string(),
});

type Chunk = v.InferOutput<typeof CHUNK>;

/** How far a saved run has got. The turns after the snapshot have still to be played. */
export interface Progress {
  readonly turns: readonly SavedTurn[];
  readonly snapshot: { readonly turns: number; readonly facts: readonly Fact[] };
  /** The rooms that the player had been in by the snapshot, by their numbers in the atlas. */
  readonly trail: readonly number[];
  readonly counts: Chunk["counts"];
  readonly facing: Compass;
  readonly motion: string;
}

export function writeChunk(chunk: Chunk): string {
  return JSON.stringify(chunk);
}

export function applyChunks(world: World, saved: Progress, chunks: readonly string[]): Progress {
  const turns = [...saved.turns];
  const trail = [...saved.trail];
  let { snapshot, counts, facing, motion } = saved;
  for (const [index, text] of chunks.entries()) {
    const parsed = v.safeParse(CHUNK, parsedJson(text), { abortEarly: true });
    const chunk = parsed.success ? parsed.output : undefined;
    if (!chunk || chunk.kept > turns.length || (chunk.kept < snapshot.turns && !chunk.facts)) {
      throw new RecordError(1, `Part ${index + 1} of the autosave is missing or damaged.`);
    }
    turns.splice(chunk.kept);
    for (const turn of chunk.turns) turns.push(turn);
    if (chunk.facts) {
      snapshot = { turns: turns.length, facts: chunk.facts };
      trail.splice(chunk.trail?.kept ?? 0);
      for (const room of chunk.trail?.rooms ?? []) trail.push(room);
    }
    motion = (chunk.motionKept === motion.length ? motion : motion.slice(0, chunk.motionKept)) + chunk.motion;
    ({ counts, facing } = chunk);
  }
  if (snapshot !== saved.snapshot)
    checkFacts(
      world,
      snapshot.facts.map((fact) => ({ line: 1, fact })),
    );
  return { turns, snapshot, trail, counts, facing, motion };
}
