import { loft, type Section } from "../../sculpting/loft.ts";
import type { Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, settled, tread, wave } from "./acting.ts";

const STRIDES_PER_SECOND = 2.1;

interface Coat {
  readonly fur: string;
  /** A band round each foreleg. */
  readonly garter: string;
  readonly socks: string;
}

/** The skeleton and legs that the cat and the dog share. */
export interface Pet {
  readonly body: Joint;
  readonly head: Joint;
  readonly forelegs: readonly Joint[];
  readonly hindlegs: readonly Joint[];
}

export function petOf(sculpt: Sculpt, coat: Coat): Pet {
  const body = sculpt.joint([0, 0.33, 0.14]);
  return {
    body,
    head: sculpt.joint([0, 0.47, 0.22], body),
    forelegs: SIDES.map((side) => foreleg(sculpt, body, side, coat)),
    hindlegs: SIDES.map((side) => hindleg(sculpt, body, side, coat)),
  };
}

/** Trots, sits, lies down, sniffs and points. `paw` is how far the left forepaw is raised, in radians. */
export function prowl({ body, head, forelegs, hindlegs }: Pet, motion: ModelMotion, paw: number): void {
  const { time, walking } = motion;
  const sitting = settled(motion, "sitting", "guarding");
  const asleep = settled(motion, "sleeping");
  const sniffing = settled(motion, "sniffing");
  const tilt = 0.22 * sniffing - 0.62 * sitting;
  const gait = { body, stridesPerSecond: STRIDES_PER_SECOND };
  body.rotation.x = tilt;
  body.position.y += 0.012 * walking * wave(time, 2 * STRIDES_PER_SECOND) - 0.2 * asleep - 0.03 * sniffing;
  body.scale.x = 1 + 0.02 * wave(time, 0.35) + 0.08 * asleep;
  for (const [index, side] of SIDES.entries()) {
    const [fore, hind] = [forelegs[index], hindlegs[index]];
    if (!fore || !hind) continue;
    const lifted = side > 0 ? Math.max(paw, 1.3 * motion.pointing * (1 - asleep)) : 0;
    fore.rotation.set(-tilt - 1.3 * asleep - 0.4 * sniffing - lifted, 0, -0.2 * lifted);
    hind.rotation.set(-0.75 * sitting - 1.3 * asleep - 0.22 * sniffing, 0, 0);
    tread(fore, gait, motion, index / 2);
    tread(hind, gait, motion, (index + 1) / 2);
  }
  attend(head, motion);
  head.rotation.x += sniffing * (0.4 + 0.04 * wave(time, 5)) + 0.62 * sitting - 0.2 * asleep;
  head.rotation.y += 0.3 * sniffing * wave(time, 0.4);
  head.position.y -= 0.13 * sniffing + 0.11 * asleep;
  head.position.z += 0.05 * (sniffing + asleep + sitting);
}

function foreleg(sculpt: Sculpt, body: Joint, side: number, coat: Coat): Joint {
  const x = side * 0.066;
  const joint = sculpt.joint([x, 0.31, 0.15], body);
  const sections: Section[] = [
    [x, 0.38, 0.14, 0.03],
    [x, 0.29, 0.15, 0.058],
    [x, 0.19, 0.155, 0.043],
    [x, 0.16, 0.157, 0.04],
    [x, 0.11, 0.16, 0.036],
    [x, 0.03, 0.16, 0.035],
  ];
  const bands = [coat.fur, coat.fur, coat.garter, coat.fur, coat.socks];
  loft(sculpt, sections, { colour: coat.fur, joint, paint: (band) => bands[band] });
  sculpt.ball(0.045, { colour: coat.socks, sides: 7, at: [x, 0.032, 0.178], scale: [1, 0.75, 1.25], joint });
  return joint;
}

function hindleg(sculpt: Sculpt, body: Joint, side: number, coat: Coat): Joint {
  const x = side * 0.088;
  const joint = sculpt.joint([x, 0.3, -0.18], body);
  const sections: Section[] = [
    [x * 0.8, 0.42, -0.18, 0],
    [x, 0.36, -0.18, 0.058, 0.08],
    [x, 0.27, -0.175, 0.068, 0.095],
    [x, 0.19, -0.195, 0.05, 0.064],
    [x, 0.12, -0.225, 0.035],
    [x, 0.03, -0.21, 0.034],
  ];
  loft(sculpt, sections, { colour: coat.fur, joint, paint: (band) => (band === 4 ? coat.socks : undefined) });
  sculpt.ball(0.045, { colour: coat.socks, sides: 7, at: [x, 0.032, -0.19], scale: [1, 0.75, 1.3], joint });
  return joint;
}
