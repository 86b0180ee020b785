import { describe, expect, it } from "vitest";
import { EYE_HEIGHT, flatDistance, measure, offset } from "../../src/plan/measures.ts";
import { isClear } from "../../src/plan/obstacles.ts";
import { insetOf } from "../../src/plan/outline.ts";
import { ROAD } from "../../src/plan/places/country/landscape.ts";
import { plotOf } from "../../src/plan/places/country/plots.ts";
import { arrivalStance } from "../../src/plan/stances.ts";
import { trianglesIn } from "../../src/view/frame/draw.ts";
import { DAYLIGHTS } from "../../src/view/light/daylights.ts";
import { propModel } from "../../src/view/models/catalogue.ts";
import { buildCountry } from "../../src/view/scenery/country/build.ts";
import { OPEN_WAYS } from "../../src/world/direction.ts";
import { sweep } from "../long.ts";
import { county, outdoorsIn, planOf, SHIPPED } from "../plan/country-worlds.ts";
import { rig } from "./frame-rig.ts";

const MOST_TRIANGLES = 32_000;
const [[, lancaster]] = SHIPPED;

function geometryOf(room) {
  const work = buildCountry(room, room.landscape);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value.mesh.geometry;
  }
}

function pointsOf({ centre }, { attributes: { position } }) {
  return Array.from({ length: position.count }, (_, at) => ({
    x: centre.x + position.getX(at),
    y: centre.y + position.getY(at),
    z: centre.z + position.getZ(at),
  }));
}

function eyeAt(stance) {
  return { ...stance, y: stance.y + EYE_HEIGHT, pitch: 0 };
}

describe("the scenery of open country", () => {
  it.each([
    ...SHIPPED.map(([name, plan]) => [name, outdoorsIn(plan)]),
    ["places with no exits", county(0, []).places],
    ["places with every exit", county(OPEN_WAYS.length, ["road", "road", "cave"]).places],
  ])(
    "in %s is sound, within its triangles, and out of a walker's way",
    (_, places) => {
      const faults = places
        .filter((_, index) => index % sweep(2, 1) === 0)
        .flatMap((room) => {
          const geometry = geometryOf(room);
          const isInTheWay = (point) => {
            if (flatDistance(point, room.centre) > 23 || insetOf(room, point) < 0.7) return false;
            const up = point.y - room.floorAt(point);
            return up > 1.2 && up < 1.8 && isClear(room, { ...point, y: point.y - up }, 0.4);
          };
          const blocker = pointsOf(room, geometry).find(isInTheWay);
          return Object.entries({
            heavy: trianglesIn(geometry) > MOST_TRIANGLES || geometry.attributes.position.count >= 2 ** 16,
            unsound: Object.values(geometry.attributes).some(({ array }) => !array.every(Number.isFinite)),
            [`in the way at ${JSON.stringify(blocker && measure({ ...room.centre, yaw: 0 }, blocker))}`]:
              blocker,
          }).flatMap(([fault, holds]) => (holds ? [`${room.id} is ${fault}`] : []));
        });
      expect(faults).toEqual([]);
    },
    60_000,
  );

  it.each([
    ["mountville", "east"],
    ["columbia", "north"],
    ["lititz", "south"],
  ])("builds the gateway of %s %s just as the place beyond does", (id, word) => {
    const here = lancaster.room(id);
    const { sill, neighbour, transform } = here.doorways.find((one) => one.word === word);
    const gateway = (room, shift) =>
      pointsOf(room, geometryOf(room))
        .map(({ x, y, z }) => ({
          ...measure(sill, { x: x - shift.x, z: z - shift.z }),
          up: y - shift.y - sill.y,
        }))
        .filter(
          ({ ahead, right, up }) =>
            Math.abs(ahead) < 1.9 && Math.abs(right) < ROAD.halfWidth + 0.5 && up > 0.7,
        )
        .sort((one, other) => one.up - other.up);
    const [near, far] = [gateway(here, { x: 0, y: 0, z: 0 }), gateway(lancaster.room(neighbour), transform)];
    const hasTwin = (one) =>
      far.some(
        (other) => Math.hypot(one.ahead - other.ahead, one.right - other.right, one.up - other.up) < 1e-3,
      );
    expect(near.length).toBeGreaterThan(50);
    expect([far.length, near.every(hasTwin)]).toEqual([near.length, true]);
  });

  it("has room on its plot for each backdrop", () => {
    const looks = SHIPPED.flatMap(([, plan]) => outdoorsIn(plan)).flatMap(
      ({ landscape }) => landscape.backdrops,
    );
    const overflowing = looks.filter((look) => {
      const { min, max } = propModel(look).geometry.boundingBox;
      const { halfWidth, front, back } = plotOf(look);
      return Math.max(max.x - halfWidth, -min.x - halfWidth, max.z - front, -min.z - back) > 0.3;
    });
    expect(overflowing).toEqual([]);
  });
});

describe("the time of day", () => {
  const rooms = {
    field: { scene: "field", exits: { north: "moor", in: "hut" } },
    moor: { scene: "field", time: "night", exits: { south: "field" } },
    hut: { scene: "house", exits: { out: "field" } },
    garden: { scene: "garden" },
  };
  const { world } = planOf({ time: "day", rooms });
  const skiesFrom = ({ plan, composer }, id, seconds = 0.02) => {
    const room = plan.room(id);
    const stance = room.doorways[0] ? offset(room.doorways[0].wall, -2) : arrivalStance(room, undefined);
    return composer.compose(eyeAt(stance), id, seconds, false).skies.map(({ daylight }) => daylight);
  };

  it("gives one sky to a place and to what is seen down its road", () => {
    expect(skiesFrom(rig(world), "field")).toEqual([DAYLIGHTS.day, DAYLIGHTS.day]);
  });

  it("eases from one place's to the next", () => {
    const view = rig(world);
    skiesFrom(view, "field");
    const [{ stars }] = skiesFrom(view, "moor", 0.2);
    expect([stars > 0, stars < 0.5]).toEqual([true, true]);
    expect(skiesFrom(view, "moor", 5)[0].stars).toBe(1);
  });

  it.each(["hut", "garden"])("is seen from a %s", (id) => {
    expect(skiesFrom(rig(world), id)).toEqual([DAYLIGHTS.day]);
  });
});
