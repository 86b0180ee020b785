import type { Loaded } from "../../formats/open-world.ts";
import type { WorldSource } from "../../game/source.ts";
import { counted } from "../../language/text.ts";
import type { CheckReport, WorldOrigin } from "../../session/origin.ts";
import type { World } from "../../world/world.ts";
import type { WorldCard } from "../world-store.ts";

const LONGEST_BLURB = 150;

/** A written world that is ready to play. */
export interface WrittenWorld {
  readonly world: World;
  readonly source: WorldSource;
  readonly origin: WorldOrigin;
  readonly card: Pick<WorldCard, "title" | "blurb" | "facts">;
}

export function writtenWorldOf(
  { world, source, pictures }: Pick<WrittenWorld, "world" | "source"> & Pick<Loaded, "pictures">,
  report?: CheckReport,
): WrittenWorld {
  const { title, intro, goal } = world.spec;
  const { description } = world.room(world.start).spec;
  const [blurb = ""] = [intro, description, goal].filter((text) => typeof text === "string" && text !== "");
  const places = [...world.rooms()].filter(({ spec }) => spec.cell).length;
  const blobs = [...pictures].map(
    ([name, { type, bytes }]) => [name, new Blob([bytes.slice()], { type })] as const,
  );
  return {
    world,
    source,
    origin: { pictures: new Map(blobs), report },
    card: { title, blurb: shortened(String(blurb)), facts: counted(places, "place") },
  };
}

/** As many whole sentences as fit, or else as many words. */
function shortened(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= LONGEST_BLURB) return line;
  const start = line.slice(0, LONGEST_BLURB);
  return /^.*[.!?](?= )/.exec(start)?.[0] ?? start.replace(/\s*\S*$/, "…");
}
