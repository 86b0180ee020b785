import { beforeAll, expect, test, vi } from "vitest";

/** Modules of its own, to which no other test has added the written worlds' kit. */
async function freshModules() {
  vi.resetModules();
  const modules = await Promise.all([
    import("../../src/maze/generate.ts"),
    import("../../src/maze/generators.ts"),
    import("../../src/maze/recipe.ts"),
    import("../../src/plan/floor-plan.ts"),
    import("../../src/plan/measures.ts"),
    import("../../src/rules/state.ts"),
    import("../../src/view/frame/air.ts"),
    import("../../src/view/frame/camera.ts"),
    import("../../src/view/frame/composer.ts"),
    import("../../src/view/kit.ts"),
    import("../../src/view/stroll-kit.ts"),
    import("../../src/world/actor.ts"),
    import("../../src/world/thing.ts"),
  ]);
  vi.resetModules();
  return Object.assign({}, ...modules);
}

let fresh: Awaited<ReturnType<typeof freshModules>>;
beforeAll(async () => {
  fresh = await freshModules();
});

const mazeOf = (fields) => fresh.generateMaze(fresh.readRecipe(fields, () => "amber-fox"));

/** Each as its table and its name. */
function* namesUsedBy(world) {
  const plan = new fresh.FloorPlan(world);
  for (const { id } of world.rooms()) {
    const { scene, props } = plan.room(id);
    yield ["styles", scene];
    for (const { model } of props) yield ["props", model];
  }
  for (const entity of world.listed.filter(({ spec }) => spec.look)) {
    if (entity instanceof fresh.Item) yield ["items", entity.spec.look.model];
    if (entity instanceof fresh.Actor) yield ["figures", entity.spec.look.model];
  }
}

const namesIn = (kit) =>
  Object.entries(kit).flatMap(([table, entries]) => Object.keys(entries).map((name) => `${table} ${name}`));

test("no maze of any generator names a scene or a model that is not downloaded for it", () => {
  const [common, strolling] = [namesIn(fresh.MAZE_KIT), namesIn(fresh.STROLL_KIT)];
  const used = new Set<string>();
  for (const [gen, { challenges }] of Object.entries<{ challenges: string[] }>(fresh.GENERATORS)) {
    const held = gen === "1" ? [...common, ...strolling] : common;
    for (let seed = 0; seed < 6; seed++) {
      const [size, floors] = seed === 0 ? ["9x9", "2"] : [];
      const challenge = challenges[seed % challenges.length];
      const world = mazeOf({ seed: `kit-${seed}`, gen, size, floors, challenge });
      const names = [...namesUsedBy(world)].map((name) => name.join(" "));
      expect(names.filter((name) => !held.includes(name))).toEqual([]);
      for (const name of names) used.add(name);
    }
  }
  // These mazes use nearly all of it, so they are a fair sample.
  expect(used.size).toBeGreaterThan(0.9 * (common.length + strolling.length));
});

test.each(["2", "1"])("every wing of generator %s is drawn without the written worlds' kit", (gen) => {
  expect(() => fresh.sceneStyle("road")).toThrow(/no road/);
  if (gen === "1") fresh.addStrollKit(fresh.STROLL_KIT);
  const world = mazeOf({ gen });
  const [plan, camera] = [new fresh.FloorPlan(world), new fresh.Camera()];
  const items = { poseOf: (_item, room) => plan.room(room).itemSpots[0] };
  const composer = new fresh.Composer(new fresh.State(world), plan, items, camera, new fresh.Air(camera));
  const oneOfEach = new Map([...world.rooms()].map(({ id, spec }) => [spec.scene, id]));
  for (const id of oneOfEach.values()) {
    const { x, y, z } = plan.room(id).centre;
    const frame = composer.compose({ x, y: y + fresh.EYE_HEIGHT, z, yaw: 0, pitch: 0 }, id, 0, false);
    expect(frame.draws.length).toBeGreaterThan(0);
  }
});
