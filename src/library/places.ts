import type { Loaded } from "../formats/open-world.ts";
import { type Problem, Problems, quoted } from "../formats/problems.ts";
import { FloorPlan } from "../plan/floor-plan.ts";
import { isMessage } from "../world/geography.ts";
import { isOutdoors, PROP_SPOTS } from "../world/kit.ts";
import { Fixture } from "../world/thing.ts";

/** Warns of whatever an author asked for that the floor plan has no place for. */
export function checkPlaces({ world, locate }: Loaded): Problem[] {
  const problems = new Problems();
  const plan = new FloorPlan(world);
  for (const { id, spec } of world.rooms()) {
    if (isMessage(spec)) continue;
    const { props } = plan.room(id);
    const warn = (what: string, mend: string): void =>
      problems.warn(locate(["rooms", id]), `${what} has no place in ${quoted(id)} in 3D. ${mend}`);

    for (const fixture of world.startingContents(id).map((thing) => world.entity(thing))) {
      const model = fixture instanceof Fixture ? fixture.spec.look?.model : undefined;
      if (!fixture || !model || props.some(({ thing }) => thing === fixture.id)) continue;
      const needsSky = PROP_SPOTS[model] === "backdrop" && !isOutdoors(spec.scene);
      const mend = needsSky
        ? "needs an outdoor scene"
        : `needs a free ${PROP_SPOTS[model]} spot. Use fewer props`;
      warn(quoted(fixture.name), `Its model, ${model}, ${mend}.`);
    }
  }
  return problems.list();
}
