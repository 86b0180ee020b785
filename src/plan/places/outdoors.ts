import { offset, stanceAt, turnedBy } from "../measures.ts";
import { shapeIndoors } from "./indoors.ts";
import type { Shaper } from "./shell.ts";

export const shapeOutdoors: Shaper = (room, centre, wanted) => {
  const shell = shapeIndoors(
    { ...room, size: "large" },
    centre,
    wanted.map((one) => ({ ...one, words: [] })),
  );
  const plots = [1, 3, 5, 7].map((eighths) =>
    turnedBy(offset(stanceAt(centre, (eighths * Math.PI) / 4), 12), 2),
  );
  return { ...shell, plots };
};
