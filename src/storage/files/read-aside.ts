import { LevelTooLarge } from "../../formats/level/write-level.ts";
import { worldFrom } from "../../formats/world-data.ts";
import { UnreadableError } from "../../session/page-error.ts";
import { WorkerConnection } from "../worker-connection.ts";
import type { PackedWorld } from "../world-store.ts";
import type { ReadingRequest, read } from "./reading.ts";
import type { WrittenWorld } from "./written-world.ts";

export interface ReadWorld extends WrittenWorld {
  /** What the browser keeps of it. Undefined if it is too large to write out. */
  readonly packed?: PackedWorld;
}

/** Reads a world in a worker, so that the page goes on answering. Rejects with a PageError. */
export async function readAside(
  request: ReadingRequest,
): Promise<ReadWorld | { readonly choices: readonly string[] }> {
  const worker = new Worker(new URL("./reading-worker.ts", import.meta.url), { type: "module" });
  const answer = await new WorkerConnection<typeof read>(worker).askOnce((remote) => remote(request));
  if ("faults" in answer) throw new UnreadableError(answer.faults);
  if ("choices" in answer) return answer;
  const { world, packed } = answer;
  const source = {
    get level(): string {
      if (typeof packed === "string") throw new LevelTooLarge(packed);
      return packed.level;
    },
  };
  return {
    ...answer,
    world: worldFrom(world),
    source,
    packed: typeof packed === "string" ? undefined : packed,
  };
}
