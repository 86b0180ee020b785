import type { WingScene } from "../../world/kit.ts";
import type { Challenge } from "../generator.ts";
import { proposeBeam } from "./search/beam-proposal.ts";
import type { WingBrief } from "./search/design.ts";
import type { Demands } from "./search/judge.ts";
import { PROPOSALS } from "./search/proposals.ts";

/** What a wing is for. The first teaches the beam, and the last joins the beam to its own rule. */
export type WingRole = "beam" | "watched" | "alone" | "together" | "last";

/** How many mechanisms a rule has, by itself and beside the beam, and the fewest ideas asked of each. */
type Size = readonly [mechanisms: number, least: number];
type Sizes = { readonly alone: Size; readonly withBeam?: Size };

/** These are the sizes that most often meet their demands. */
const SIZES: Readonly<Record<Challenge, Readonly<Record<WingScene, Sizes>>>> = {
  tricky: {
    garden: { alone: [3, 4], withBeam: [2, 4] },
    crystal: { alone: [3, 4], withBeam: [2, 3] },
    library: { alone: [3, 4], withBeam: [2, 3] },
    clockwork: { alone: [2, 3] },
    cellar: { alone: [3, 5] },
  },
  fiendish: {
    garden: { alone: [4, 7], withBeam: [3, 6] },
    crystal: { alone: [6, 6], withBeam: [3, 6] },
    library: { alone: [4, 6], withBeam: [3, 6] },
    clockwork: { alone: [3, 4] },
    cellar: { alone: [3, 6] },
  },
};

/** `spread` is how many more ideas than the fewest will do. */
const LIMITS: Readonly<
  Record<Challenge, Pick<Demands, "leastWorkings" | "longest" | "decoys"> & { spread: number }>
> = {
  tricky: { leastWorkings: 3, spread: 3, longest: 38, decoys: 0 },
  fiendish: { leastWorkings: 6, spread: 4, longest: 64, decoys: 1 },
};
const TRIES = 8000;

/** Two gates want the one beam. */
const BEAM: WingBrief = {
  propose: (draft) => proposeBeam(draft, 2, 3),
  ...{ isForTwo: false, isWatched: false, tries: TRIES },
  ...{ least: 3, most: 5, leastWorkings: 0, longest: 26, mustUndo: true, decoys: 0 },
};
const EASY_BEAM: WingBrief = {
  ...BEAM,
  propose: (draft) => proposeBeam(draft, 2, 2),
  least: 2,
  mustUndo: false,
};
const ONE_MIRROR: WingBrief = { ...EASY_BEAM, propose: (draft) => proposeBeam(draft, 1, 1), least: 1 };
/** A wing of fewer rooms than this has room for a lesson, and no more. */
const ROOMS_FOR_A_TWIST = 11;

export function rolesOf(wings: number): WingRole[] {
  const middle: WingRole[][] = [["watched"], ["watched", "together"], ["watched", "alone", "together"]];
  return wings === 1 ? ["beam"] : ["beam", ...(middle[wings - 3] ?? []), "last"];
}

function isForTwo(role: WingRole): boolean {
  return role === "together" || role === "last";
}

/** Plates need two adventurers. Neither they nor turning rooms leave a beam enough ways to go. */
export function suits(scene: WingScene, role: WingRole): boolean {
  if (scene === "cellar") return role === "beam" || role === "together";
  return scene !== "clockwork" || role !== "last";
}

/** What to ask of a wing, and then what else would do. */
export function briefsFor(
  role: WingRole,
  scene: WingScene,
  challenge: Challenge,
  rooms: number,
): WingBrief[] {
  if (role === "beam") {
    if (rooms < ROOMS_FOR_A_TWIST) return [ONE_MIRROR];
    return challenge === "fiendish" ? [BEAM] : [{ ...BEAM, tries: TRIES / 3 }, EASY_BEAM];
  }
  const { spread, ...limits } = LIMITS[challenge];
  const { alone, withBeam } = SIZES[challenge][scene];
  const [size, least] = (role === "last" && withBeam) || alone;
  const propose: WingBrief["propose"] = (draft) => {
    PROPOSALS[scene](draft, size);
    if (role === "last") proposeBeam(draft, 1, 1);
  };
  const company = { isForTwo: isForTwo(role), isWatched: role === "watched" };
  return [{ propose, ...company, tries: TRIES, least, most: least + spread, mustUndo: true, ...limits }];
}
