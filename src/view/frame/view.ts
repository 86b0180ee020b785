import { flatDistance, type Point, type Stance } from "../../plan/measures.ts";
import { PLAIN_STEP, type Transform } from "../../plan/transform.ts";
import { WHOLE_SCREEN, type Window } from "./camera.ts";

/** The opening that a view is seen through, in the eye's coordinates. */
export interface Portal {
  readonly from: View;
  /** It faces away from the eye. Nothing of the view shows on the near side of it. */
  readonly sill: Stance;
  readonly halfWidth: number;
  readonly height: number;
}

/** Rooms that lie side by side, as they are seen: round the eye, or through one portal. */
export interface View {
  /** The value that its pixels have in the stencil. */
  readonly id: number;
  /** How many portals it is seen through. */
  readonly depth: number;
  /** From its rooms' coordinates to the eye's. */
  readonly transform: Transform;
  /** The rectangle of the screen that holds it. */
  window: Window;
  readonly portal?: Portal;
}

export const OWN_VIEW: View = { id: 0, depth: 0, transform: PLAIN_STEP, window: WHOLE_SCREEN };

export function nearestFirst(views: readonly View[], eye: Point): View[] {
  const metresTo = ({ portal }: View): number => (portal ? flatDistance(portal.sill, eye) : 0);
  return views.toSorted((one, other) => metresTo(one) - metresTo(other));
}
