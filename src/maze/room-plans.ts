/** Which plans each wing builds, and which of them can hold what a room has. */
import type { WingScene } from "../world/kit.ts";
import type { IndoorPlan } from "../world/places.ts";
import type { RoomSpec } from "../world/room.ts";

interface Repertoire {
  /** Taken in turn. Neighbours are an odd number of turns apart, and no plan has both an odd place and an even one. */
  readonly chamber: readonly IndoorPlan[];
  readonly corridor: readonly IndoorPlan[];
  /** For its landmarks. The last will do anywhere. */
  readonly hall: readonly IndoorPlan[];
}

const REPERTOIRES: Readonly<Record<WingScene, Repertoire>> = {
  cellar: {
    chamber: ["court", "round", "cross", "gallery", "square", "round", "cross", "octagon"],
    corridor: ["gallery", "cross", "balcony", "square"],
    hall: ["octagon"],
  },
  library: {
    chamber: ["ell", "gallery", "dais", "round", "cross", "gallery", "square", "octagon"],
    corridor: ["gallery", "round", "balcony", "cross"],
    hall: ["round"],
  },
  crystal: {
    chamber: ["grotto", "court", "grotto", "ell", "grotto", "round", "dais", "octagon"],
    corridor: ["balcony", "grotto", "gallery", "round"],
    hall: ["round"],
  },
  garden: {
    chamber: ["cross", "round", "court", "dais", "ell", "round", "court", "octagon"],
    corridor: ["gallery", "round", "balcony", "square"],
    hall: ["court", "round"],
  },
  // Only the rooms that turn are round.
  clockwork: {
    chamber: ["ell", "cross", "court", "gallery", "dais", "cross", "square", "octagon"],
    corridor: ["balcony", "square", "gallery", "cross"],
    hall: ["octagon"],
  },
};

type Cues = readonly (readonly [IndoorPlan, RegExp])[];

const CHAMBER_CUES: Cues = [
  ["round", /brass drum|, round and/],
  ["court", / Court$/],
  ["gallery", /Gallery$/],
  ["square", /into squares|been square/],
];
const CORRIDOR_CUES: Cues = [
  ["round", /\b(curves?|curl|so round)\b/i],
  ["square", /narrow|squeeze|stoop|elbow|\b(close|low|thin)\b/i],
  ["gallery", /gallery|straight|\blong\b/i],
];

/** An edition has only so many words, and a vast maze uses each over and over. */
const cued = [new Map<string, IndoorPlan | null>(), new Map<string, IndoorPlan | null>()] as const;

/** The plan that a room's own words ask for, if any. */
export function planInWords(
  texts: readonly (string | undefined)[],
  isCorridor: boolean,
): IndoorPlan | undefined {
  const [known, cues] = isCorridor ? [cued[1], CORRIDOR_CUES] : [cued[0], CHAMBER_CUES];
  for (const text of texts) {
    if (text === undefined) continue;
    if (!known.has(text)) known.set(text, cues.find(([, cue]) => cue.test(text))?.[0] ?? null);
    const plan = known.get(text);
    if (plan) return plan;
  }
  return undefined;
}

/** What a room asks of its plan. */
export interface RoomNeeds {
  readonly shape: RoomSpec["shape"];
  readonly scene: WingScene;
  /** How many stand or hang along its walls, at most. */
  readonly props: number;
  readonly wish?: IndoorPlan;
  /** A mechanism lies on its floor, or hangs at a height above it. */
  readonly isLevel: boolean;
}

/** Its place among its neighbours. */
interface Situation {
  /** The sides that have no opening of any kind. */
  readonly blanks: readonly number[];
  readonly windows: number;
  readonly isJoined: boolean;
  /** Where the room is that it shares a well with. */
  readonly well?: "above" | "below";
  readonly maySink: boolean;
  readonly turn: number;
}

/** It agrees with the places that `plan/grid-forms.ts` leaves for props. */
function fits(
  plan: IndoorPlan,
  { shape, props, isLevel }: RoomNeeds,
  { blanks, windows, maySink }: Situation,
): boolean {
  const isSunk = plan === "court" || plan === "balcony";
  if ((isSunk && !maySink) || (isLevel && (isSunk || plan === "dais"))) return false;
  if (shape === "corridor") return plan === "cross" || (windows === 0 && (plan !== "balcony" || props === 0));
  switch (plan) {
    case "square":
    case "court":
      return props <= 4 - windows + blanks.length;
    case "octagon":
    case "dais":
      return props <= 4 + blanks.length;
    case "ell":
      return props <= 2 && blanks.some((side) => blanks.includes((side + 1) & 3));
    case "gallery":
      return props <= 1 && blanks.length > 0;
    default:
      return props <= blanks.length;
  }
}

export function planFor(needs: RoomNeeds, room: Situation): IndoorPlan | undefined {
  const { shape = "chamber", scene, wish } = needs;
  const { turn, well } = room;
  if (shape === "stairwell") return undefined;
  if (well) return well === "below" ? "balcony" : "octagon";
  const plans = REPERTOIRES[scene][shape];
  const usual =
    shape === "hall"
      ? plans.slice(turn % plans.length)
      : [0, 2, 4, 6].map((on) => plans[(turn + on) % plans.length]);
  const last: IndoorPlan[] =
    shape === "corridor" ? ["gallery", "cross"] : [turn & 1 ? "octagon" : "square", "octagon"];
  // The bays of a hall are all square, and differ by their floors.
  const bays: IndoorPlan[] = turn & 1 && shape !== "hall" ? [turn & 2 ? "court" : "dais", "dais"] : [];
  const choices = room.isJoined ? bays : [wish, ...usual, ...last];
  return choices.find((plan) => plan && fits(plan, needs, room)) ?? "square";
}
