import type { JSX } from "preact";
import { counted } from "../../language/text.ts";
import type { RecipeFields } from "../../maze/recipe.ts";
import type { CardOption } from "./card-group.tsx";

export interface MazeSize extends CardOption {
  /** The player gives their own, where there is none. */
  readonly fields?: Pick<RecipeFields, "size" | "floors">;
}

/** The picture's box, and how far each floor is drawn above the last. */
const PICTURE = { width: 64, height: 46, storey: 6 };

/** Floors of rooms, stacked and seen from a corner. */
function Floors({
  side,
  floors,
  isSketch,
}: {
  side: number;
  floors: number;
  isSketch?: boolean;
}): JSX.Element {
  const reach = Math.sqrt(side) * 7.5;
  const lines = Array.from(
    { length: side - 1 },
    (_, index) => `M${index + 1} 0v${side}M0 ${index + 1}h${side}`,
  );
  const lowest = (PICTURE.height - reach + (floors - 1) * PICTURE.storey) / 2;
  const room = reach / side;
  return (
    <svg
      class={isSketch ? "floors sketch" : "floors"}
      viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}
      aria-hidden="true"
    >
      {Array.from({ length: floors }, (_, floor) => (
        <g
          key={floor}
          transform={`matrix(${room} ${room / 2} ${-room} ${room / 2} ${PICTURE.width / 2} ${lowest - floor * PICTURE.storey})`}
        >
          <rect width={side} height={side} />
          <path d={lines.join("")} />
        </g>
      ))}
    </svg>
  );
}

function mazeSize(name: string, side: number, floors: number, blurb: string): MazeSize {
  return {
    name,
    blurb,
    facts: `${side} × ${side}, ${counted(floors, "floor")}`,
    picture: <Floors side={side} floors={floors} />,
    fields: { size: `${side}x${side}`, floors: String(floors) },
  };
}

export const CUSTOM: MazeSize = {
  name: "Custom",
  facts: "Any size",
  blurb: "From 3x3 up to a million rooms, on as many as 20 floors.",
  picture: <Floors side={9} floors={1} isSketch />,
};

/** A maze's kind is its generator and its challenge. */
export interface MazeKind extends CardOption {
  readonly fields: Pick<RecipeFields, "gen" | "challenge">;
  readonly sizes: readonly MazeSize[];
}

function sizesAround(classic: MazeSize): MazeSize[] {
  return [
    mazeSize("Small", 5, 1, "For five spare minutes."),
    classic,
    mazeSize("Tower", 5, 5, "Narrow and tall, with stair upon stair."),
    mazeSize("Vast", 16, 3, "A whole evening’s walk. You will be glad of the map."),
    CUSTOM,
  ];
}

export const MAZE_KINDS: readonly [MazeKind, ...MazeKind[]] = [
  {
    name: "Tricky",
    facts: "Puzzles",
    blurb: "Beams, tides and turning rooms. Stop, look at the map, and see it.",
    fields: { gen: "2", challenge: "tricky" },
    sizes: sizesAround(mazeSize("Classic", 7, 1, "Three wings, each with a rule of its own.")),
  },
  {
    name: "Fiendish",
    facts: "Hard puzzles",
    blurb: "The same rules, twice as deep, and now and then a lever that is no help at all.",
    fields: { gen: "2", challenge: "fiendish" },
    sizes: sizesAround(mazeSize("Classic", 9, 1, "All five wings, and a puzzle in every one.")),
  },
  {
    name: "Stroll",
    facts: "Errands",
    blurb: "Keys to find and friends to make, with nothing to be stuck on.",
    fields: { gen: "1", challenge: undefined },
    sizes: sizesAround(mazeSize("Classic", 7, 2, "Locked wings, small puzzles and a friend to find.")),
  },
];
