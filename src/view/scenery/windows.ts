import { BEAM_HEIGHT } from "../../plan/measures.ts";
import { CORD } from "./lamps.ts";
import { steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, line, pipe } from "./solids.ts";

const LEDGE_HEIGHT = 0.95;
/** What fills a window runs this far into its jambs, which may be rough. */
const BEDDING = 0.2;
/** An even number, so that no bar stands in the middle of the view. */
const BARS = 6;

/** A window is an archway with a parapet and bars. Its transom is at the height of a beam, which it stops. */
export function barWindows(draft: RoomDraft): void {
  const { builder, style, plan } = draft;
  const { bars = CORD } = style;
  for (const window of plan.windows ?? []) {
    const wall = draft.wallOf(window.wall);
    const { half, spring, rise } = wall.arch;
    const end = half + BEDDING;
    builder.frame = wall;
    box(builder, style.stairs.wall, [-end, 0, 0], [end, LEDGE_HEIGHT, 0.05], "flr", 0.5);
    box(builder, style.trim, [-end, LEDGE_HEIGHT - 0.1, -wall.thickness], [end, LEDGE_HEIGHT, 0.15]);
    box(builder, bars, [-end, BEAM_HEIGHT - 0.04, -0.1], [end, BEAM_HEIGHT + 0.04, -0.02], "fbd");
    for (const x of steps(-half, half, (2 * half) / (BARS + 1)).slice(1, -1))
      pipe(builder, bars, line([x, LEDGE_HEIGHT, -0.06], [x, spring + rise + BEDDING, -0.06], 1.1), 0.02);
  }
}
