import { expect, test } from "vitest";
import { exploredMapOf } from "../../src/ui/map/explored-map.ts";
import { Gestures } from "../../src/ui/map/gestures.ts";
import { panned, zoomed } from "../../src/ui/map/viewpoint.ts";
import { gameOf } from "../maze/mazes.ts";
import { roam } from "../maze/roam.ts";

test("zooming keeps the spot under the pointer still", () => {
  const before = { x: 3, z: 4, scale: 50 };
  const after = zoomed(before, 2, 100, -50);
  expect(panned(after, -100, 50)).toEqual({ ...panned(before, -100, 50), scale: 100 });
});

test("a drag moves the map and picks no room, where a click picks one", () => {
  const gestures = new Gestures();
  gestures.press(1, { right: 0, down: 0 });
  expect(gestures.move(1, { right: 30, down: 0 })).toEqual({ right: 30, down: 0, spread: 1 });
  expect(gestures.release(1)).toBe(false);
  gestures.press(1, { right: 0, down: 0 });
  gestures.move(1, { right: 2, down: 1 });
  expect(gestures.release(1)).toBe(true);
});

test("a pinch spreads the map and picks no room", () => {
  const gestures = new Gestures();
  gestures.press(1, { right: 0, down: 0 });
  gestures.press(2, { right: 2, down: 0 });
  expect(gestures.move(2, { right: 4, down: 0 }).spread).toBe(2);
  expect([gestures.release(2), gestures.release(1)]).toEqual([false, false]);
});

test("the explored map charts the same rooms near a point, whether few or many have been explored", () => {
  const game = gameOf("explored", "30x30", 1);
  for (const _ of roam(game, 80)) {
    const explored = exploredMapOf(game);
    const middle = { ...game.state.room.spec.cell, x: game.state.room.spec.cell.x + 0.4 };
    const near = ({ spec: { cell } }) =>
      Math.abs(cell.x - middle.x) <= 2.5 && Math.abs(cell.z - middle.z) <= 2;
    const charted = explored.chart(middle, 2.5, 2).map(({ room }) => room.id);
    expect(charted.sort()).toEqual(
      explored
        .roomsOn(0)
        .filter(near)
        .map(({ id }) => id)
        .sort(),
    );
  }
  expect(exploredMapOf(game).roomsOn(0)).toHaveLength(80);
});
