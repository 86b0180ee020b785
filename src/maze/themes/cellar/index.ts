import { detail } from "../detail.ts";
import { EVERYWHERE } from "../everywhere.ts";
import type { Theme } from "../theme.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { LANDMARKS } from "./landmarks.ts";
import { STAIR_FOOT, STAIR_HEAD } from "./stairs.ts";

export const CELLAR: Theme = {
  scene: "cellar",
  name: "the Apple Cellars",
  welcome: "These are the Apple Cellars, where the autumn is kept until somebody wants it.",
  details: [
    detail(
      "wall, walls, stone, stones, sandstone, block, blocks, stonework",
      "Sandstone, cut in blocks and laid by people who meant it to stay put.",
      {
        lick: "Mostly stone. But yes, there is a hint of apple.",
      },
    ),
    detail(
      "moss",
      "Thick, green and damp. It has been creeping up on the ceiling for ninety years and thinks it has not been noticed.",
      {
        "touch, pet": "It is like stroking a cold, wet, grateful cat.",
      },
    ),
    detail(
      "floor, ground, flagstone, flagstones, flags",
      "The flagstones are worn to a shine. A great many apples have come this way.",
    ),
    detail(
      "ceiling, roof, vault, vaults, vaulting",
      "A low, round vault. This must be how a room looks to a worm in an apple.",
    ),
    detail(
      "torch, torches, lamp, lamps, flame, flames, light, torchlight, fire",
      "The torches burn a steady amber. Once they have had a visitor, they never go out again.",
    ),
    detail("bracket, brackets, iron", "Black iron, and a little too proud of having a curl at the end."),
    detail(
      "arch, arches, archway, doorway, doorways",
      "Every stone leans on the next, and so nobody falls down.",
    ),
    detail(
      "air, smell, scent, draught, damp, cold, chill",
      "Cool and sweet: apples first, then wet stone, then apples again.",
      {
        smell: "Apples. You try again, to be fair, and it is apples.",
      },
    ),
    detail(
      "apple, apples, fruit",
      "Apples have been kept down here so long that the very stones taste of them, or so you are told.",
      {
        "eat, take": "There are none loose. There never are, once an apprentice has been by.",
      },
    ),
    detail("cellar, cellars, apple cellars", "They began as one cupboard. Then there was a very good year."),
    ...EVERYWHERE,
  ],
  door: {
    name: "oak door",
    aliases: ["door", "plank door", "wooden door", "planks"],
    description: "Oak planks, a hand thick, made to keep the cool in and the peckish out.",
  },
  stairFoot: STAIR_FOOT,
  stairHead: STAIR_HEAD,
  furnishings: FURNISHINGS,
  landmarks: LANDMARKS,
};
