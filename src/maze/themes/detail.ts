import type { Detail } from "../../world/room.ts";
import type { Responses } from "../../world/script.ts";

/** `names` is a list with commas: "wall, walls, red brick". */
export function detail(names: string, text: string, responses?: Responses): Detail {
  return { names: names.split(", "), text, responses };
}
