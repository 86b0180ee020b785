import { Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it, vi } from "vitest";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { EYE_HEIGHT, flatDistance, forwardOf, offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf } from "../../src/plan/outline.ts";
import { PLAIN_STEP, transformPoint } from "../../src/plan/transform.ts";
import { playTurn } from "../../src/rules/play.ts";
import { State } from "../../src/rules/state.ts";
import { roomsIn } from "../../src/view/frame/draw.ts";
import { standpointOf, visibleRooms } from "../../src/view/frame/sight.ts";
import { requestFor, spaceOf } from "../../src/view/scenery/build.ts";
import { SceneryStore } from "../../src/view/scenery/store.ts";
import { APOTHEM, DAIS_HEIGHT, FOLLY_LAYOUT, folly, THICKNESS } from "../plan/folly.ts";
import { plannedWays, rig } from "./frame-rig.ts";
import "./whole-kit.ts";

const SIXTH = Math.PI / 3;
const eyeAt = (x, z, sixths) => ({ x, y: EYE_HEIGHT, z, yaw: -sixths * SIXTH, pitch: 0 });

function inFolly() {
  const world = folly();
  return rig(world, new State(world), FOLLY_LAYOUT);
}

function seenFrom(givenEye) {
  const { plan, camera } = inFolly();
  const { here, eye } = standpointOf(plan, "hexagon", givenEye, plannedWays());
  camera.lookFrom(eye);
  return visibleRooms(plan, camera, here, plannedWays()).instances;
}

/** Where the middle of a room appears, to the nearest centimetre. */
function middleOf({ room, view: { transform } }) {
  const { x, y, z } = transformPoint(transform, room.centre);
  return [x, y, z].map((metres) => expect.closeTo(metres, 2));
}

describe("sight from a six-sided room", () => {
  it("ends at a blank wall, and passes through the doorway in a slanting one", () => {
    expect(seenFrom(eyeAt(0, 0, 3)).map(({ room }) => room.id)).toEqual(["hexagon"]);
    const [, twin, ...rest] = seenFrom(eyeAt(0, 0, 1.2));
    expect([twin.room.id, twin.view.transform, rest]).toEqual(["twin", PLAIN_STEP, []]);
    expect(twin.windows[0].right).toBeLessThan(0.1);
    expect(twin.windows[0].left).toBeGreaterThan(-0.6);
  });

  it("finds a far room just behind a doorway that turns", () => {
    const ell = seenFrom(eyeAt(0, -2, 0))[1];
    expect(ell.room.id).toBe("ell");
    expect([0, 0, -(APOTHEM + 2 * THICKNESS + 7)]).toEqual(middleOf(ell));
  });

  it("shows one room twice, through two such doorways", () => {
    const ells = seenFrom(eyeAt(0, 0, -0.5)).filter(({ room }) => room.id === "ell");
    const far = APOTHEM + 2 * THICKNESS + 7;
    expect([
      [0, 0, -far],
      [-far * Math.sin(SIXTH), 0, -far / 2],
    ]).toEqual(ells.map(middleOf));
    expect(ells[0].windows[0].left).toBeGreaterThan(ells[1].windows[0].right);
  });

  it("is from the far room once the eye is past the sill", () => {
    const [ell, hexagon] = seenFrom(eyeAt(0, -APOTHEM - THICKNESS - 0.2, 3));
    expect([ell.room.id, hexagon.room.id]).toEqual(["ell", "hexagon"]);
    expect([107 + 2 * THICKNESS + APOTHEM, 12, 50]).toEqual(middleOf(hexagon));
  });
});

it("a frame draws the far room, and who stands in it, through the doorway that turns", () => {
  const { composer, camera, state } = inFolly();
  const eye = eyeAt(0, -2, 0);
  // How far it gets depends on the clock.
  vi.spyOn(composer.lookahead, "advance").mockReturnValue(false);
  let frame = composer.compose(eye, "hexagon", 0.05, false);
  composer.react(
    playTurn(state, { verb: "order", target: "friend", order: { verb: "go", way: "north" } }).events,
  );
  const trail = [];
  for (let count = 0; count < 120; count++) {
    frame = composer.compose(eye, "hexagon", 0.05, false);
    const { showing, view } = frame.draws.find((draw) => draw.showing?.id === "friend") ?? {};
    if (showing)
      trail.push({
        room: showing.room,
        ...transformPoint(view.transform, new Vector3().setFromMatrixPosition(showing.matrix)),
      });
  }
  expect(roomsIn(frame)).toEqual(["hexagon", "ell"]);
  const crossing = trail.findIndex(({ room }) => room === "ell");
  expect(flatDistance(trail[crossing - 1], trail[crossing])).toBeLessThan(0.3);

  // As the shaders do: a point of the mesh, less the eye, by the view's matrix.
  const {
    view: { transform },
    light,
  } = frame.draws.find(({ rooms }) => rooms?.includes("ell"));
  const middle = new Vector3(0, EYE_HEIGHT, 0).sub(light.local(camera.eyeIn(transform)));
  const { x, y, z } = middle.applyMatrix4(camera.matrixIn(transform));
  expect([x, y, Math.abs(z) < 1]).toEqual([expect.closeTo(0), expect.closeTo(0), true]);
});

describe.each(["cellar", "library", "crystal", "garden", "clockwork", "house"])("as a %s", (scene) => {
  const plan = new FloorPlan(folly(scene), FOLLY_LAYOUT);

  it.each(["hexagon", "ell"])("the %s has its walls, doorways, floor and roof where the plan does", (id) => {
    const room = plan.room(id);
    const { geometry } = new SceneryStore(plan).get(requestFor(plan, spaceOf(plan, id))).mesh;
    const mesh = new Mesh(geometry);
    const reach = (from, { x, y = 0, z }) =>
      new Raycaster(new Vector3().subVectors(from, room.centre), new Vector3(x, y, z)).intersectObject(
        mesh,
      )[0]?.distance;

    for (const wall of room.walls) {
      const [middle, end] = [0.01, wall.halfLength - 0.7].map((right) =>
        reach(offset(wall, -1, right, 1.5), forwardOf(wall.yaw)),
      );
      expect(Math.abs(end - 1)).toBeLessThan(0.2);
      if (room.doorways.some((doorway) => doorway.wall === wall)) expect(middle).toBeUndefined();
      else expect(Math.abs(middle - 1)).toBeLessThan(0.2);
      const inside = offset(wall, -0.4, wall.halfLength - 0.7, 1.5);
      expect(inside.y - reach(inside, { x: 0, y: -1, z: 0 })).toBeCloseTo(room.floorAt(inside), 1);
      if (scene !== "garden") expect(reach(inside, { x: 0, y: 1, z: 0 })).toBeLessThan(room.height);
    }
    for (const { sill } of room.doorways) {
      expect(reach(offset(sill, -0.2, 0.8, 1), { x: 0, y: -1, z: 0 })).toBeCloseTo(1, 1);
      expect(reach(offset(sill, 0.05, 0.8, 1), { x: 0, y: -1, z: 0 })).toBeUndefined();
    }
    const overMiddle = { ...room.centre, x: room.centre.x + 0.01, y: room.centre.y + 1 };
    expect(reach(overMiddle, { x: 0, y: -1, z: 0 })).toBeCloseTo(id === "ell" ? 1 - DAIS_HEIGHT : 1, 1);

    const { position } = geometry.attributes;
    const points = Array.from(new Set(geometry.index.array), (at) =>
      new Vector3().fromBufferAttribute(position, at).add(room.centre),
    );
    const isInTheWay = (point) => {
      const feet = { ...point, y: room.floorAt(point) };
      return Math.abs(point.y - feet.y - 1.3) < 0.4 && insetOf(room, feet) > 0 && isClear(room, feet, 0.35);
    };
    expect(points.filter(isInTheWay)).toEqual([]);
    // The columns in a cave's corners spread as they meet the roof, which hides the rest of them.
    const overreach = scene === "crystal" ? 0.8 : 0.3;
    expect(points.filter((point) => !(-insetOf(room, point) - THICKNESS < overreach))).toEqual([]);
  });
});
