import { BEAM_HEIGHT, DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT } from "../../plan/measures.ts";
import type { DrivenDoorModel, Look, Mark } from "../../world/kit.ts";
import type { Model, ModelMotion, Triple } from "../models/model.ts";
import { badge } from "../models/props/mechanisms/badge.ts";
import { during, jolt } from "../models/props/movement.ts";
import { daisy } from "../models/props/nature.ts";
import {
  BINDINGS,
  BRASS,
  COPPER,
  GILT,
  HEDGE,
  IRON,
  nth,
  OAK,
  paint,
  STEEL,
  varied,
  WALNUT,
} from "../models/props/palette.ts";
import { fraction } from "../noise.ts";
import { scatter } from "../sculpting/model-baker.ts";
import { rosette } from "../sculpting/outline.ts";
import { type Part, Sculpt } from "../sculpting/sculpt.ts";
import { around, bead, disc, onCircle, patch, SIDES, TURN, times, tube } from "../sculpting/shapes.ts";
import { crossing } from "./crossings.ts";

const DRUM_PLATES = 7;
const [HALF, TOP] = [DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT];

type Animate = (motion: ModelMotion) => void;

export interface DrivenDoor {
  /** Builds it across x, and gives what moves it. It is open as far as it is `active`. */
  readonly build: (sculpt: Sculpt, marks: readonly Mark[]) => Animate;
  readonly seconds: number;
  /** Shut, it hides the room beyond. */
  readonly isSolid?: boolean;
}

function bar(sculpt: Sculpt, from: Triple, to: Triple, radius: number, part: Part): void {
  tube(sculpt, [from, to], [radius], { sides: 4, ...part });
}

function posts(sculpt: Sculpt, part: Part): void {
  for (const side of SIDES) sculpt.box([0.2, TOP, 0.24], { ...part, at: [side * HALF, TOP / 2, 0] });
}

function badges(sculpt: Sculpt, mark: Mark | undefined, radius: number, at: Triple): void {
  around(sculpt, 2, () => badge(sculpt, mark, radius, at));
}

/** A lens that the beam kindles, over bars of glass that sink into the floor. */
function lightGate(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, BRASS);
  const rays = (part: Part, length: number): void => {
    times(12, (ray) => {
      const angle = (ray * TURN) / 12;
      const reach = Math.sin(angle) < -0.1 ? 0.32 : length * (ray % 2 ? 0.6 : 1);
      tube(sculpt, [onCircle(0.2, angle), onCircle(reach, angle)], [0.055, 0.008], { ...part, sides: 4 });
    });
  };
  sculpt.within({ at: [0, BEAM_HEIGHT, 0] }, () => {
    sculpt.ring(0.2, 0.04, GILT);
    rays(BRASS, 1);
  });
  const lens = sculpt.limb([0, BEAM_HEIGHT, 0], () =>
    sculpt.ball(0.18, { ...paint("#4a5f9c", "glass", 0.4), scale: [1, 1, 0.4] }),
  );
  const blaze = sculpt.limb([0, BEAM_HEIGHT, 0], () =>
    sculpt.within({ scale: [1, 1, 1.6] }, () => rays(paint("#ffe9a8", "plain", 1), 0.8)),
  );
  const bars = sculpt.limb([0, 0, 0], () => {
    times(9, (index) => {
      const [x, top] = [(index - 4) * 0.2, 1.72 + Math.abs(index - 4) * 0.05];
      const glass = { ...paint("#5f7fd0", "glass", 0.45), fade: "#bfe4ff", sides: 5 };
      sculpt.cylinder(0.035, 0.035, top, { ...glass, at: [x, top / 2, 0] });
      bead(sculpt, 0.065, { ...GILT, at: [x, top, 0] });
    });
    for (const y of [0.3, 1.2]) sculpt.box([2 * HALF, 0.07, 0.09], { ...BRASS, at: [0, y, 0] });
    badges(sculpt, mark, 0.24, [0, 1.2, 0.06]);
  });
  sculpt.light({ at: [0, BEAM_HEIGHT, 0], colour: "#ffd58a", reach: 3, whenActive: true });
  return ({ active }) => {
    const kindled = during(active, 0, 0.25);
    lens.scale.setScalar(1 - kindled);
    blaze.scale.setScalar(kindled);
    bars.position.y -= 2.02 * during(active, 0.15, 1);
  };
}

/** A lattice with a round eye for the beam. */
function grille(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, IRON);
  const halves = SIDES.map((side) =>
    sculpt.limb([side * HALF, 0, 0], () => {
      times(9, (row) => {
        const y = row * 0.4 - 0.8;
        for (const [from, to] of [
          [y, y + 1],
          [y + 1, y],
        ] as const)
          bar(sculpt, [0, from, 0], [-side * HALF, to, 0], 0.016, { ...STEEL, colour: "#7f8794" });
      });
      bar(sculpt, [-side * HALF, 0, 0], [-side * HALF, BEAM_HEIGHT - 0.2, 0], 0.03, IRON);
      const at = [-side * HALF, BEAM_HEIGHT, 0] as const;
      sculpt.ring(0.2, 0.035, { ...BRASS, sides: 7, at, turn: [0, 0, (-side * Math.PI) / 2] }, Math.PI);
      if (side > 0) badges(sculpt, mark, 0.2, [0, 1.3, 0.04]);
    }),
  );
  return ({ active }) => {
    for (const half of halves) half.scale.x = 1 - 0.88 * active;
  };
}

function shutter(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, WALNUT);
  sculpt.box([2 * HALF, 0.56, 0.3], { ...WALNUT, at: [0, TOP - 0.26, 0] });
  const slats = sculpt.limb([0, TOP - 0.5, 0], () => {
    times(10, (slat) => {
      const at = [0, -0.12 - slat * 0.24, 0] as const;
      sculpt.box([2 * HALF, 0.26, 0.05], { ...varied(OAK, slat), at, turn: [0.22, 0, 0] });
    });
    for (const side of SIDES) sculpt.box([0.09, 2.4, 0.13], { ...IRON, at: [side * 0.55, -1.2, 0] });
    badges(sculpt, mark, 0.26, [0, -0.9, 0.07]);
  });
  return ({ active }) => slats.scale.set(1, 1 - 0.97 * active, 1);
}

function portcullis(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, IRON);
  badges(sculpt, mark, 0.22, [0, 2.58, 0.1]);
  const grid = sculpt.limb([0, 0, 0], () => {
    const iron = { ...IRON, colour: "#697180" };
    times(7, (index) => {
      const x = (index - 3) * 0.26;
      sculpt.box([0.07, TOP - 0.2, 0.05], { ...iron, at: [x, TOP / 2 + 0.1, 0] });
      sculpt.cylinder(0, 0.06, 0.22, { ...STEEL, sides: 4, at: [x, 0.11, 0] });
    });
    times(6, (row) => sculpt.box([2 * HALF, 0.08, 0.09], { ...WALNUT, at: [0, 0.42 + row * 0.44, 0] }));
    badges(sculpt, mark, 0.28, [0, 1.3, 0.06]);
  });
  return ({ active }) => grid.position.setY(2.2 * active);
}

/** Two banks of leaves that draw back into the walls. Its flowers are gold for the sun and white for the moon. */
function hedge(sculpt: Sculpt, [mark, sky]: readonly Mark[]): Animate {
  const petals = sky?.emblem === "moon" ? "#e4ecff" : "#ffc93c";
  const halves = SIDES.map((side) =>
    sculpt.limb([side * HALF, 0, 0], () => {
      sculpt.box([HALF, TOP, 0.2], { ...HEDGE, fade: undefined, at: [-side * HALF * 0.5, TOP / 2, 0] });
      times(10, (index) => {
        const at = [-side * (0.25 + (index % 2) * 0.48), 0.3 + Math.floor(index / 2) * 0.55, 0] as const;
        const scale = [1, 1.15, 0.62 + 0.08 * scatter(index * side)] as const;
        sculpt.ball(0.42, { ...HEDGE, sides: 7, rough: 0.04, at, scale });
        for (const face of SIDES) {
          const [x, y] = [at[0] + 0.12 * scatter(index + face), at[1] + 0.16 * scatter(index * 3 + side)];
          daisy(sculpt, 0.075, petals, { at: [x, y, face * 0.29], turn: [0, face < 0 ? Math.PI : 0, 0] });
        }
      });
    }),
  );
  sculpt.box([2 * HALF, 0.06, 0.7], { ...IRON, at: [0, 2.66, 0] });
  badges(sculpt, mark, 0.2, [sky ? -0.23 : 0, 2.42, 0.36]);
  badges(sculpt, sky, 0.2, [0.23, 2.42, 0.36]);
  return ({ active, time }) => {
    for (const [index, half] of halves.entries()) {
      half.scale.x = 1 - 0.84 * active;
      half.rotation.y = 0.12 * Math.sin(active * Math.PI) * Math.sin(time * 19 + index * 2);
    }
  };
}

/** The riveted wall of a turning room, which slides by on a toothed rail. */
function drum(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, BRASS);
  sculpt.box([2 * HALF, 0.6, 0.26], { ...IRON, at: [0, TOP - 0.28, 0] });
  badges(sculpt, mark, 0.17, [0, 2.5, 0.14]);
  const cogs = SIDES.map((side) =>
    sculpt.limb([side * 0.52, 2.46, 0], () => sculpt.slab(rosette(32, 0.22, 0.22, 0.17, 0.17), 0.32, BRASS)),
  );
  const plates = times(DRUM_PLATES, (index) =>
    sculpt.limb([0, 0, 0], () => {
      sculpt.box([0.35, 2.4, 0.05], { ...varied(COPPER, index, 0.4), at: [0, 1.2, 0] });
      for (const y of [0.14, 1.2, 2.2]) {
        sculpt.box([0.35, 0.16, 0.08], { ...BRASS, at: [0, y, 0] });
        around(sculpt, 2, () => disc(sculpt, 0.03, { ...IRON, sides: 6, at: [0, y, 0.045] }));
      }
    }),
  );
  // It only ever goes clockwise, which from outside is to the left, whether a doorway comes, goes or does neither.
  return ({ active, setting, pose }) => {
    const slide = active > 0 ? (pose ? active : -active) : fraction(setting);
    for (const [index, plate] of plates.entries()) {
      const share = (index + 0.5) / DRUM_PLATES - slide;
      const x = (((active > 0 ? share : fraction(share)) - 0.5) * DRUM_PLATES) / 3;
      plate.position.set(x, 0, 0.06 - 0.1 * x * x);
      plate.rotation.y = 0.2 * x;
      plate.scale.setScalar(Math.abs(x) < HALF + 0.2 ? 1 : 0);
    }
    for (const cog of cogs) cog.rotation.z = TURN * setting;
  };
}

/** Two cases of books that fold away like the covers of a book. */
function fold(sculpt: Sculpt, [mark]: readonly Mark[]): Animate {
  posts(sculpt, WALNUT);
  sculpt.box([2 * HALF, 0.6, 0.28], { ...WALNUT, at: [0, TOP - 0.28, 0] });
  badges(sculpt, mark, 0.17, [0, 2.5, 0.15]);
  const covers = SIDES.map((side) =>
    sculpt.limb([side * 0.92, 0, 0], () => {
      sculpt.box([0.93, 2.34, 0.06], { ...paint("#2a1a14", "wood"), at: [-side * 0.46, 1.17, 0] });
      times(5, (shelf) => {
        const y = 0.06 + shelf * 0.46;
        sculpt.box([0.92, 0.06, 0.16], { ...WALNUT, at: [-side * 0.46, y, 0] });
        times(7, (book) => {
          const [seed, x] = [shelf * 9 + book * 3 + side + 1, -side * (0.08 + book * 0.128)];
          const height = 0.32 + 0.05 * scatter(seed);
          const spine = { ...paint(nth(BINDINGS, seed), "cloth"), at: [0, 0, 0.05] } as const;
          sculpt.within({ at: [x, y + 0.03 + height / 2, 0] }, () =>
            around(sculpt, 2, () => patch(sculpt, [0.115, height], spine)),
          );
        });
      });
    }),
  );
  return ({ active }) => {
    for (const [index, cover] of covers.entries()) cover.rotation.y = (index ? 1.56 : -1.56) * active;
  };
}

export const DRIVEN_DOORS: Readonly<Record<DrivenDoorModel, DrivenDoor>> = {
  "light-gate": { build: lightGate, seconds: 1.1 },
  grille: { build: grille, seconds: 0.9 },
  shutter: { build: shutter, seconds: 1, isSolid: true },
  portcullis: { build: portcullis, seconds: 0.8 },
  hedge: { build: hedge, seconds: 1, isSolid: true },
  drum: { build: drum, seconds: 1.4, isSolid: true },
  fold: { build: fold, seconds: 0.9, isSolid: true },
  ford: crossing("ford"),
  stones: crossing("stones"),
  punt: crossing("punt"),
  raft: crossing("raft"),
};

export function sculptDrivenDoor({ model, marks = [] }: Look<DrivenDoorModel>): Model {
  const sculpt = new Sculpt();
  const move = DRIVEN_DOORS[model].build(sculpt, marks);
  return sculpt.finish({
    animate: (motion) => {
      move(motion);
      sculpt.root.position.z += 0.012 * jolt(motion, 48, 0.5);
    },
  });
}
