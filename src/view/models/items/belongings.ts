import { COLOURS, type ItemModel, type Look } from "../../../world/kit.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { bead, moulding, SIDES, symmetric, times } from "../../sculpting/shapes.ts";
import { BRASS, IRON, OAK } from "./materials.ts";

const CLOTH = { finish: "cloth", glow: 0.12 } as const;

export function torch(sculpt: Sculpt, { colour = "red" }: Look<ItemModel>): void {
  sculpt.within({ turn: [0, 0, -0.9] }, () => {
    moulding(sculpt, [0, 0, 0.11, 0, 0.11, 0.65], { ...IRON, colour: COLOURS[colour] });
    moulding(sculpt, [0.11, 0.65, 0.21, 0.85, 0.21, 0.95, 0.17, 0.95], { ...IRON, colour: COLOURS.silver });
    moulding(sculpt, [0.17, 0.95, 0, 1], { colour: "#fff0c0", finish: "glass", glow: 0.6 });
    sculpt.box([0.08, 0.16, 0.06], { ...BRASS, at: [0, 0.45, 0.11] });
  });
}

export function coat(sculpt: Sculpt, { colour = "blue" }: Look<ItemModel>): void {
  const wool = { ...CLOTH, colour: COLOURS[colour] };
  sculpt.slab(symmetric([0, 0.95, 0.1, 1, 0.25, 0.93, 0.22, 0.55, 0.32, 0, 0, 0]), 0.16, wool);
  for (const side of SIDES) {
    sculpt.rod([side * 0.22, 0.88, 0], [side * 0.42, 0.36, 0], [0.085, 0.07], wool);
    sculpt.box([0.08, 0.26, 0.2], {
      ...CLOTH,
      colour: "#2a2a38",
      at: [side * 0.07, 0.87, 0],
      turn: [0, 0, -side * 0.45],
    });
    times(3, (row) => bead(sculpt, 0.03, { ...BRASS, at: [side * 0.08, 0.64 - row * 0.16, 0.09] }));
  }
}

export function bag(sculpt: Sculpt, { colour }: Look<ItemModel>): void {
  const leather = { ...CLOTH, colour: colour ? COLOURS[colour] : "#b07a44" };
  const strap = { ...CLOTH, colour: "#6e4426" };
  sculpt.box([0.8, 0.56, 0.24], leather);
  sculpt.box([0.83, 0.3, 0.28], { ...strap, at: [0, 0.15, 0] });
  sculpt.ring(0.36, 0.03, { ...strap, at: [0, 0.28, 0] }, Math.PI);
  for (const side of SIDES) sculpt.box([0.1, 0.14, 0.04], { ...BRASS, at: [side * 0.22, -0.01, 0.15] });
}

export function spade(sculpt: Sculpt, { colour }: Look<ItemModel>): void {
  sculpt.within({ turn: [0, 0, -0.4] }, () => {
    sculpt.slab(
      symmetric([0, 0.5, 0.17, 0.46, 0.14, 0.2, 0, 0]),
      0.025,
      colour ? { ...IRON, colour: COLOURS[colour] } : IRON,
    );
    sculpt.rod([0, 0.35, 0], [0, 0.66, 0], [0.025, 0.025], IRON);
    sculpt.rod([0, 0.62, 0], [0, 1, 0], [0.045, 0.055], OAK);
  });
}

/** Without a colour it is as brown as a nut. */
export function ball(sculpt: Sculpt, { colour }: Look<ItemModel>): void {
  const skin =
    colour === "silver"
      ? { ...IRON, colour: "#5a6070" }
      : { ...OAK, colour: colour ? COLOURS[colour] : "#8a5630" };
  sculpt.ball(0.5, { ...skin, sides: 14 });
  sculpt.ring(0.495, 0.015, { ...skin, sides: 14, turn: [0.5, 0.4, 0] });
}
