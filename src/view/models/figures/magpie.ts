import { MathUtils } from "three";
import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, fidget, HIDDEN_SCALE, settled, syllable, wave } from "./acting.ts";
import { Face } from "./face.ts";
import { type Figure, STROLL } from "./figure.ts";

/** Her black is a deep blue, so that she is not lost in the dusk. */
const BLACK = "#333c5e";
const WHITE = "#f6f4ee";
const BLUE = "#3568d4";
const TEAL = "#22a595";
const VIOLET = "#7355c8";
const HORN = "#85808e";
/** Larger than life, to read from eye height. */
const SCALE = 1.2;
const HOPS_PER_SECOND = 2.6;
const STANDING_SHARE = 0.3;
const WINGBEATS_PER_SECOND = 3.4;

export function magpie(): Figure {
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.28, 0]);
  trunk(sculpt, body);
  const legs = legsOf(sculpt, body);
  const tail = tailOf(sculpt, body);
  const wings = SIDES.map((side) => ({
    side,
    folded: foldedWing(sculpt, body, side),
    ...spreadWing(sculpt, body, side),
  }));
  const head = sculpt.joint([0, 0.49, 0.1], body);
  const { eyes, jaw } = headOf(sculpt, head);

  const animate = (motion: ModelMotion): void => {
    const { time, walking } = motion;
    const flying = MathUtils.smoothstep(walking, STROLL + 0.05, 0.9);
    // She stands for the first part of each hop while the floor goes by, and makes that up in the air.
    const phase = (time * HOPS_PER_SECOND) % 1;
    const flown = Math.max(0, (phase - STANDING_SHARE) / (1 - STANDING_SHARE));
    const hop = Math.min(1, walking / STROLL) * (1 - flying) * Math.sin(flown * Math.PI);
    body.position.z += ((1 - flying) * (flown - phase) * motion.pace) / HOPS_PER_SECOND / SCALE;
    const roosting = settled(motion, "sitting", "sleeping");
    const pecking = settled(motion, "sniffing") * (0.7 + 0.3 * wave(time, 2));
    const stretching = Math.max(fidget(time, 13, 1.1), motion.pointing) * (1 - roosting);
    const spread = Math.max(flying, settled(motion, "guarding"), stretching);
    const beat = wave(time, WINGBEATS_PER_SECOND);
    const lean = 0.45 * flying + 0.7 * pecking + 0.2 * roosting;
    body.position.y += 0.13 * hop - 0.03 * flying * beat - 0.11 * roosting;
    body.rotation.x = lean - 0.12 * hop;
    body.scale.x = 1 + 0.015 * wave(time, 0.6) + 0.1 * roosting;
    legs.rotation.x = 1.3 * flying - lean + 0.3 * hop;
    legs.scale.y = 1 - 0.53 * roosting - 0.3 * flying;
    tail.rotation.x = 0.45 * fidget(time, 2.9, 0.45) * (1 - flying) + 0.25 * hop - 0.3 * flying;
    tail.scale.x = 1 + 0.9 * spread;
    for (const { side, folded, arm, hand } of wings) {
      folded.scale.setScalar(spread > 0.4 ? HIDDEN_SCALE : 1);
      folded.rotation.z = side * (0.3 * hop + 0.4 * syllable(motion));
      arm.scale.setScalar(Math.max(1.3 * spread, HIDDEN_SCALE));
      arm.rotation.set(
        -0.8 + 0.2 * flying,
        side * (1 - spread),
        side * (0.25 + (0.2 + 0.55 * flying) * beat),
      );
      hand.rotation.z = side * 0.45 * wave(time, WINGBEATS_PER_SECOND, 0.2);
    }
    attend(head, motion);
    head.rotation.x -= 0.45 * flying;
    head.rotation.z +=
      0.4 * (fidget(time, 4.3, 0.9) - fidget(time, 6.1, 0.8)) * (1 - flying) * (1 - roosting);
    head.position.y -= 0.04 * settled(motion, "sleeping");
    jaw.rotation.x = 0.6 * syllable(motion);
    blink(eyes, motion);
  };
  const model = sculpt.finish({ animate, socket: [0, 0.555, 0.35], scale: SCALE });
  const sizes = { height: 0.87, seatedHeight: 0.72, radius: 0.38 };
  return { model, ...sizes, metresPerSecond: 3, profile: 0.85, flightHeight: 1.25, grip: head.index };
}

function trunk(sculpt: Sculpt, joint: Joint): void {
  const sections: Section[] = [
    [0, 0.24, -0.23, 0],
    [0, 0.24, -0.175, 0.07],
    [0, 0.255, -0.1, 0.125],
    [0, 0.285, -0.015, 0.158],
    [0, 0.345, 0.05, 0.16],
    [0, 0.42, 0.09, 0.138],
    [0, 0.49, 0.11, 0.108],
    [0, 0.56, 0.12, 0.085],
  ];
  const paint = (band: number, round: number): string | undefined =>
    band > 0 && band < 5 && round > 0.34 ? WHITE : undefined;
  loft(sculpt, sections, { colour: BLACK, sides: 18, joint, paint });
}

function legsOf(sculpt: Sculpt, body: Joint): Joint {
  const joint = sculpt.joint([0, 0.21, 0], body);
  for (const side of SIDES) {
    const x = side * 0.055;
    const shank: Section[] = [
      [x, 0.19, 0, 0.05],
      [x, 0.1, -0.02, 0.017],
      [x, 0.01, 0.005, 0.014],
    ];
    loft(sculpt, shank, { colour: HORN, sides: 5, joint, paint: (band) => (band ? undefined : BLACK) });
    for (const angle of [-0.6, 0, 0.6, Math.PI]) {
      const toe: Section[] = [
        [x, 0.012, 0.005, 0.012],
        [x + 0.08 * Math.sin(angle), 0.004, 0.08 * Math.cos(angle), 0],
      ];
      loft(sculpt, toe, { colour: HORN, sides: 4, joint });
    }
  }
  return joint;
}

function tailOf(sculpt: Sculpt, body: Joint): Joint {
  const joint = sculpt.joint([0, 0.26, -0.17], body);
  const sheen = [BLACK, TEAL, BLUE, VIOLET];
  for (const place of [-2, -1, 0, 1, 2]) {
    const length = 0.5 - 0.085 * Math.abs(place);
    const widths = [0.016, 0.022, 0.03, 0.03, 0];
    const sections = [0, 0.2, 0.65, 0.9, 1].map((share, index): Section => {
      const y = 0.27 - 0.008 * Math.abs(place) + 0.12 * share * share * length;
      return [place * (0.01 + 0.04 * share * length), y, -0.15 - share * length, widths[index] ?? 0, 0.01];
    });
    loft(sculpt, sections, { colour: TEAL, glow: 0.08, sides: 4, joint, paint: (band) => sheen[band] });
  }
  return joint;
}

function foldedWing(sculpt: Sculpt, body: Joint, side: number): Joint {
  const joint = sculpt.joint([side * 0.09, 0.43, 0.03], body);
  const sections: Section[] = [
    [side * 0.09, 0.45, 0.1, 0],
    [side * 0.13, 0.42, 0.06, 0.03, 0.06],
    [side * 0.14, 0.38, 0, 0.036, 0.088],
    [side * 0.125, 0.34, -0.09, 0.034, 0.08],
    [side * 0.085, 0.31, -0.19, 0.022, 0.048],
    [side * 0.035, 0.3, -0.31, 0],
  ];
  const bands = [BLACK, WHITE, BLUE, TEAL, BLACK];
  loft(sculpt, sections, { colour: BLUE, glow: 0.05, joint, paint: (band) => bands[band] });
  return joint;
}

/** A fan of feathers on each of two joints. It takes the folded wing's place in flight. */
function spreadWing(sculpt: Sculpt, body: Joint, side: number): { arm: Joint; hand: Joint } {
  const y = 0.42;
  const arm = sculpt.joint([side * 0.08, y, 0.04], body);
  const hand = sculpt.joint([side * 0.28, y, 0.06], arm);
  const feather = (x: number, angle: number, length: number, joint: Joint, bands: string[]): void => {
    const widths = [0.02, 0.04, 0.036, 0];
    const sections = [0, 0.35, 0.82, 1].map((share, index): Section => {
      const reach = share * length;
      const z = 0.07 - Math.cos(angle) * reach;
      return [side * (x + Math.sin(angle) * reach), y + 0.008 * angle, z, widths[index] ?? 0, 0.008];
    });
    loft(sculpt, sections, { colour: BLACK, glow: 0.05, sides: 4, joint, paint: (band) => bands[band] });
  };
  for (const place of [0, 1, 2, 3])
    feather(0.11 + place * 0.05, place * 0.08, 0.25, arm, [BLACK, BLUE, TEAL]);
  for (const place of [0, 1, 2, 3, 4]) {
    feather(0.28, 0.45 + place * 0.26, 0.27 + place * 0.02, hand, [BLACK, WHITE, BLACK]);
  }
  const edge: Section[] = [
    [side * 0.05, y, 0.05, 0.04],
    [side * 0.27, y + 0.005, 0.07, 0.022],
    [side * 0.32, y + 0.005, 0.07, 0],
  ];
  loft(sculpt, edge, { colour: BLACK, sides: 5, joint: arm });
  return { arm, hand };
}

function headOf(sculpt: Sculpt, joint: Joint): { eyes: Joint; jaw: Joint } {
  const face = new Face(sculpt, [0, 0.585, 0.13], [0.122, 0.115, 0.118], joint);
  face.fill({ colour: BLACK });
  const bill: Section[] = [
    [0, 0.575, 0.215, 0.04, 0.028],
    [0, 0.575, 0.29, 0.025, 0.019],
    [0, 0.555, 0.37, 0],
  ];
  loft(sculpt, bill, { colour: HORN, sides: 6, joint });
  const jaw = sculpt.joint([0, 0.555, 0.21], joint);
  const lower: Section[] = [
    [0, 0.548, 0.205, 0.034, 0.018],
    [0, 0.549, 0.28, 0.02, 0.011],
    [0, 0.55, 0.345, 0],
  ];
  const paint = (_: number, round: number): string | undefined => (round < 0.3 ? "#d9707a" : undefined);
  loft(sculpt, lower, { colour: HORN, sides: 6, joint: jaw, paint });
  for (const place of [-1, 0, 1]) {
    const tuft: Section[] = [
      [0, 0.66, 0.14, 0.02],
      [place * 0.018, 0.71, 0.11, 0.016],
      [place * 0.04, 0.745 - 0.015 * Math.abs(place), 0.05, 0],
    ];
    loft(sculpt, tuft, { colour: BLUE, sides: 4, joint });
  }
  const style = { iris: "#b8782a", white: WHITE, lashes: "#aab2d0" };
  return { eyes: face.eyes({ at: [0.58, 0.22], size: [0.034, 0.039], ...style }), jaw };
}
