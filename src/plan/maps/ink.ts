import type { DoorModel, Emblem, PropModel, Scene, Shape } from "../../world/kit.ts";

/** How the SVG map and the page's maps look. Lengths are in rooms. */

export const INK = {
  ground: "#14121c",
  line: "#f3e9d6",
  wall: "#c9b68f",
  lamp: "#f4b860",
  glow: "#ffe2a6",
  you: "#ffffff",
} as const;

export const SCENE_TINTS: Readonly<Record<Scene, string>> = {
  cellar: "#8a6c48",
  library: "#864c46",
  crystal: "#5d5890",
  garden: "#456d52",
  clockwork: "#4c707b",
  cave: "#665e5a",
  field: "#727a45",
  forest: "#3b5f43",
  hall: "#77667a",
  house: "#8c6150",
  road: "#807257",
  stream: "#456a8c",
  street: "#646b78",
};

export const WAY_SIGNS = { locked: "bar", barred: "bar", threshold: "threshold", ending: "way-out" } as const;

/** For the gates and mechanisms that have no emblem of their own. */
export const GATE_SIGNS: Readonly<Partial<Record<DoorModel, Sign>>> = {
  "light-gate": "rays",
  grille: "lattice",
  ford: "ford",
  stones: "stones",
  punt: "punt",
  raft: "raft",
};
export const MECHANISM_SIGNS: Readonly<Partial<Record<PropModel, Sign>>> = {
  beacon: "rays",
  "raised-lantern": "rays",
  sluice: "ford",
};

export const PASSAGE_WIDTH = 0.24;
/** Rooms are drawn this much smaller than they are, so that the passages between them show. */
export const DRAWN_SHARE: Readonly<Record<Shape, number>> = {
  corridor: 0.84,
  chamber: 0.8,
  hall: 0.83,
  stairwell: 0.74,
};

export type Sign =
  | Emblem
  | "landmark"
  | "up"
  | "down"
  | "unexplored"
  | "bar"
  | "way-out"
  | "threshold"
  | "start"
  | "item"
  | "gadget"
  | "companion"
  | "watchman"
  | "rays"
  | "lattice"
  | "ford"
  | "stones"
  | "punt"
  | "raft"
  | "you";

/** SVG path data, each within 10 units of the origin. */
export const SIGN_PATHS: Readonly<Record<Sign, string>> = {
  sun: "M0-4.6a4.6 4.6 0 1 1 0 9.2 4.6 4.6 0 1 1 0-9.2M0-10l1.8 4h-3.6zM0 10l1.8-4h-3.6zM10 0L6 1.8v-3.6zM-10 0l4 1.8v-3.6zM7.1-7.1L5.5-3 3-5.5zM-7.1-7.1L-5.5-3-3-5.5zM7.1 7.1L5.5 3 3 5.5zM-7.1 7.1L-5.5 3-3 5.5z",
  moon: "M1-8.5A8.5 8.5 0 1 0 8.2 2.5 6.8 6.8 0 0 1 1-8.5z",
  star: "M0-10l2.6 6.4 6.9.5-5.3 4.5 1.7 6.7L0 4.4l-5.9 3.7 1.7-6.7-5.3-4.5 6.9-.5z",
  leaf: "M7.5-7.5C8.5 3 3 8.5-4.5 5.7L-7 8.3-8.3 7l2.6-2.5C-8.5-3-3-8.5 7.5-7.5z",
  heart: "M0 9C-15-1-6-13 0-4 6-13 15-1 0 9z",
  diamond: "M0-10L7 0 0 10-7 0z",
  landmark: "M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10z",
  up: "M-9 9V5h4.5V1H0v-4h4.5v-4H9V9zM-5.5-10L-1.5-5H-4v3.5h-3V-5h-2.5z",
  down: "M9 9V5H4.5V1H0v-4h-4.5v-4H-9V9zM5.5-1.5l4-5H7V-10H4v3.5H1.5z",
  unexplored: "M-6-4A6 6 0 1 1 1.7 1.8V4h-3.4v-5.2H0A2.7 2.7 0 1 0-2.7-4zM-1.7 6h3.4v3.4h-3.4z",
  bar: "M-8-2.2H8v4.4H-8zM-5.5-6h2.6V6h-2.6zM2.9-6h2.6V6H2.9z",
  "way-out": "M-7 9V-2A7 7 0 0 1 7-2V9H3.8V-2a3.8 3.8 0 0 0-7.6 0V9z",
  threshold: "M-7-8L0-3l7-5v4L0 1l-7-5zM-7 0L0 5l7-5v4L0 9l-7-5z",
  start: "M-6-9h2v1L8-3-4 2v7h-2z",
  item: "M0-9L7 0 0 9-7 0z",
  gadget: "M0-8a8 8 0 1 1 0 16A8 8 0 1 1 0-8M0-3.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 1 0 0-7",
  companion: "M0-9a4.2 4.2 0 1 1 0 8.4A4.2 4.2 0 1 1 0-9M-7 8C-7-2 7-2 7 8z",
  watchman: "M-8-9L-3-5h6l5-4V3C8 11-8 11-8 3zM-3.5-2a2.5 2.5 0 1 0 .1 0M3.5-2a2.5 2.5 0 1 0 .1 0",
  rays: "M0-10L1.6-3.8 7-7 3.8-1.6 10 0 3.8 1.6 7 7 1.6 3.8 0 10-1.6 3.8-7 7-3.8 1.6-10 0-3.8-1.6-7-7-1.6-3.8z",
  lattice: "M-8-5H8v2H-8zM-8 3H8v2H-8zM-5-8h2V8h-2zM3-8h2V8H3z",
  ford: "M-9-5q4.5-5 9 0t9 0v3q-4.5 5-9 0t-9 0zM-9 3q4.5-5 9 0t9 0v3q-4.5 5-9 0t-9 0z",
  stones: "M-6 1a3.2 3.2 0 1 0 .1 0M0-7a3.2 3.2 0 1 0 .1 0M6 1a3.2 3.2 0 1 0 .1 0",
  punt: "M-10 1h20L6 7H-6zM2-9h2V1H2z",
  raft: "M-8-7h4.4V7H-8zM-2.2-8h4.4V8h-4.4zM3.6-7H8V7H3.6z",
  you: "M0-10L7.5 8 0 4-7.5 8z",
};
