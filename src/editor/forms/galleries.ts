import { FIGURE_MODELS, ITEM_MODELS, isOutdoors, PROP_SPOTS, SCENES, type Spot } from "../../world/kit.ts";
import type { Gallery } from "./picture-choice.tsx";

const SPOT_HEADINGS: Readonly<Record<Spot, string>> = {
  standing: "Against a wall",
  centre: "In the middle of the room",
  hung: "On a wall",
  flat: "Underfoot",
  overhead: "Overhead",
  backdrop: "Beside a place out of doors",
};

export const SCENE_GALLERIES: readonly Gallery[] = [
  { heading: "Enclosed", kind: "scene", names: SCENES.filter((scene) => !isOutdoors(scene)) },
  { heading: "In open country", kind: "scene", names: SCENES.filter(isOutdoors) },
];

export const PROP_GALLERIES: readonly Gallery[] = Object.entries(SPOT_HEADINGS).map(([spot, heading]) => ({
  heading,
  kind: "prop",
  names: Object.entries(PROP_SPOTS)
    .flatMap(([model, own]) => (own === spot && model !== "picture" ? [model] : []))
    .sort(),
}));

export const OBJECT_GALLERIES: readonly Gallery[] = [
  { heading: "To be carried", kind: "item", names: ITEM_MODELS.toSorted() },
  ...PROP_GALLERIES.map((gallery) => ({ ...gallery, heading: `Fixed: ${gallery.heading?.toLowerCase()}` })),
];

export const FIGURE_GALLERIES: readonly Gallery[] = [{ kind: "figure", names: FIGURE_MODELS }];
