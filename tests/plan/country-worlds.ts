import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { OPEN_WAYS, wordBack } from "../../src/world/direction.ts";
import { OUTDOOR_PLANS, ROOM_SIZES } from "../../src/world/places.ts";
import { folder, open, report } from "../formats/worlds.ts";

export function planOf(level) {
  const opening = open({ "level.yaml": JSON.stringify(level) });
  if (!opening.loaded) throw new Error(report(opening).join("\n"));
  return new FloorPlan(opening.loaded.world);
}

export function outdoorsIn(plan) {
  const places = [...plan.world.rooms()].filter(({ id }) => plan.hasPlace(id));
  return places.map(({ id }) => plan.room(id)).filter(({ landscape }) => landscape);
}

export const SHIPPED = ["lancaster", "williamsburg", "cavern"].map((name) => [
  name,
  new FloorPlan(openWorld(folder(`levels/${name}`)).loaded.world),
]);

const PROPS = ["well", "farmhouse", "bench", "tree", "note"];

/** One place of every plan, each with so many ways out, which lead to these scenes in turn. */
export function county(exits, scenes) {
  const rooms = {};
  for (const [index, plan] of OUTDOOR_PLANS.entries()) {
    const words = [...OPEN_WAYS.slice(index % 3), ...OPEN_WAYS].slice(0, exits);
    rooms[plan] = {
      scene: "field",
      plan,
      size: ROOM_SIZES[(index + exits) % ROOM_SIZES.length],
      scenery: index % 2 ? ["stream", "corn"] : ["railway", "hills"],
      props: PROPS,
      exits: Object.fromEntries(words.map((word) => [word, `${plan}-${word}`])),
    };
    for (const [way, word] of words.entries()) {
      const back = wordBack(word);
      rooms[`${plan}-${word}`] = { scene: scenes[way % scenes.length], exits: back ? { [back]: plan } : {} };
    }
  }
  const plan = planOf({ rooms });
  return { plan, places: OUTDOOR_PLANS.map((id) => plan.room(id)) };
}
