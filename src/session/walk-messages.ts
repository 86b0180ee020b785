import type { Id } from "../world/script.ts";

/** What the editor tells the frame in which its world is walked. */
export interface WalkOrder {
  readonly view?: "3d" | "text";
  readonly screen?: "print";
}

/** What the frame tells the editor. Its first report brings the port on which it takes editions. */
export interface WalkReport {
  readonly room?: Id;
  readonly view?: "3d" | "text";
}
