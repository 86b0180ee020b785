import { generateMaze } from "../../src/maze/generate.ts";
import { readRecipe } from "../../src/maze/recipe.ts";
import { everyWayOf, farEndOf } from "../../src/plan/doorways.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import type { Doorway } from "../../src/plan/room-plan.ts";
import type { Pose } from "./shots.ts";
import { PLANS, poseOnArrival } from "./worlds.ts";

/** A written world by its name, or else a maze by its link's parameters, such as `seed=amber-fox&gen=1`. */
function planNamed(name: string): FloorPlan {
  const written = PLANS.get(name);
  if (written) return written;
  if (!name.includes("=")) throw new Error(`There is no world called ${name}.`);
  return new FloorPlan(
    generateMaze(readRecipe(Object.fromEntries(new URLSearchParams(name)), () => "gallery")),
  );
}

/** Every room of a world, as it is first seen by one who explores outward from the start. */
export function arrivalsIn(name: string): (Pose & { caption: string })[] {
  const plan = planNamed(name);
  const { world } = plan;
  const entrances = new Map<string, Doorway | undefined>();
  for (const { id: first } of [world.room(world.start), ...world.rooms()]) {
    if (entrances.has(first) || !plan.hasPlace(first)) continue;
    entrances.set(first, undefined);
    const queue = [first];
    for (const id of queue) {
      for (const way of plan.room(id).doorways.flatMap(everyWayOf)) {
        if (way.neighbour === undefined || entrances.has(way.neighbour)) continue;
        entrances.set(way.neighbour, farEndOf(id, way, plan.room(way.neighbour)));
        queue.push(way.neighbour);
      }
    }
  }
  return [...entrances].map(([id, doorway]) => ({
    ...poseOnArrival(plan, plan.room(id), doorway),
    caption: `${id} ${world.room(id).spec.plan ?? ""}`,
  }));
}
