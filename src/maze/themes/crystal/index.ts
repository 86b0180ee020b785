import { detail } from "../detail.ts";
import { EVERYWHERE } from "../everywhere.ts";
import type { Theme } from "../theme.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { LANDMARKS } from "./landmarks.ts";
import { STAIR_FOOT, STAIR_HEAD } from "./stairs.ts";

export const CRYSTAL: Theme = {
  scene: "crystal",
  name: "the Glimmer Caves",
  welcome: "These are the Glimmer Caves. Nobody built them; the water did it all, in its spare time.",
  details: [
    detail(
      "wall, walls, rock, rocks, stone, cave, caves, cavern, tunnel",
      "Rough rock, somewhere between blue and violet, like a plum with the bloom on.",
    ),
    detail("floor, ground, sand", "Fine, soft sand. Some of it is already in your socks.", {
      dig: "You make a hole, a castle and a moat, and then remember how old you are.",
    }),
    detail(
      "ceiling, roof, stalactite, stalactites",
      "The stalactites grow an inch in a hundred years, and do not like to be watched.",
    ),
    detail(
      "lamp, lamps, crystal, crystals, light, glow, glimmer",
      "The lamps here are crystals, violet and sea-blue. They light up for company, as some people do.",
    ),
    detail(
      "arch, arches, archway, doorway, doorways, opening",
      "The water made it, and the miners took the credit.",
    ),
    detail(
      "air, smell, scent, draught, cold, chill",
      "Clean and cold, like the first breath after a peppermint.",
    ),
    detail(
      "water, drip, drips, stream, river",
      "You can hear water, far off in the rock, working on the next cave.",
    ),
    detail("miner, miners", "They came to dig out the crystals, and then had not the heart."),
    detail("hill, mountain", "It is all up there, and has shown no sign of coming down."),
    detail("glimmer caves, grotto", "They go on a good deal further than anybody has needed them to.", {
      "shout, sing": "The cave tries it several ways, and sends back the one it likes best.",
    }),
    ...EVERYWHERE,
  ],
  door: {
    name: "slatted door",
    aliases: ["door", "timber door", "wooden door", "slats"],
    description: "Rough timber slats, nailed up by a miner who had heard doors described.",
  },
  stairFoot: STAIR_FOOT,
  stairHead: STAIR_HEAD,
  furnishings: FURNISHINGS,
  landmarks: LANDMARKS,
};
