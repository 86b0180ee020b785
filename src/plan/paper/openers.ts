import type { Entity } from "../../world/entity.ts";
import { allTransitions } from "../../world/machine.ts";
import type { Condition, Id } from "../../world/script.ts";
import { type Door, Fixture } from "../../world/thing.ts";
import type { World } from "../../world/world.ts";

/** The room that a thing starts in, however deeply, or where it is handed to whoever comes in. */
export function homeOf(world: World, id: Id): Id | undefined {
  if (world.isRoom(id)) return id;
  const holder = world.entity(id)?.spec.start;
  if (holder !== undefined) return homeOf(world, holder);
  const giver = world.listed.find(
    ({ spec: { machine } }) =>
      machine &&
      allTransitions(machine).some(
        (one) => one.on === "meet" && one.do?.some((effect) => "move" in effect && effect.move === id),
      ),
  );
  return giver && homeOf(world, giver.id);
}

function testsIn(condition: Condition): Condition[] {
  if ("all" in condition) return condition.all.flatMap(testsIn);
  if ("any" in condition) return condition.any.flatMap(testsIn);
  return "not" in condition ? testsIn(condition.not) : [condition];
}

function isMirror({ spec }: Entity): boolean {
  return Object.values(spec.machine?.states ?? {}).some(({ reflects }) => reflects);
}

/** The rooms of a gate's key, or of the controls, plates and mirrors that it answers to, or else the hall that raises it. */
export function openersOf(world: World, gate: Door): Id[] {
  const homesOf = (things: readonly Entity[]): Id[] => things.flatMap(({ id }) => homeOf(world, id) ?? []);
  const { lock } = gate.closure;
  if (lock && "key" in lock) return homesOf(world.entities([lock.key]));
  const tests = gate.drive ? testsIn(gate.drive) : [];
  const fixtures = world.listed.filter((one) => one instanceof Fixture);
  const { region } = world.room(gate.spec.between[0]).spec;
  const controls = tests.flatMap((test): Id[] => {
    if ("occupied" in test) return [test.occupied];
    if ("lit" in test)
      return homesOf(fixtures.filter(isMirror)).filter((room) => world.room(room).spec.region === region);
    if (!("machine" in test)) return [];
    const handles = fixtures.filter(({ spec }) => spec.shows === test.machine);
    return homesOf(handles.length > 0 ? handles : world.entities([test.machine]));
  });
  return controls.length > 0 ? controls : tests.flatMap((test) => ("visited" in test ? [test.visited] : []));
}
