import { detail } from "../detail.ts";
import { EVERYWHERE } from "../everywhere.ts";
import type { Theme } from "../theme.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { LANDMARKS } from "./landmarks.ts";
import { STAIR_FOOT, STAIR_HEAD } from "./stairs.ts";

export const CLOCKWORK: Theme = {
  scene: "clockwork",
  name: "the Clockworks",
  welcome: "This is the Clockworks, where the minutes are made. Everything is ticking, and soon so are you.",
  details: [
    detail("wall, walls, brick, bricks, brickwork", "Red brick, as warm as a loaf."),
    detail(
      "copper, copper plate, copper plates, rivet, rivets",
      "Copper plates, fastened with about three times as many rivets as they need. The riveter enjoyed her work.",
      {
        salute:
          "You salute. Every rivet keeps its eyes to the front, but you can tell that they are pleased.",
        count: "They have been counted. They would rather not go through it again.",
      },
    ),
    detail(
      "pipe, pipes, plumbing, steam",
      "They carry steam from where it is to where it is wanted, by way of everywhere else.",
      {
        knock: "You knock twice. Far away, a pipe knocks three times, to win.",
      },
    ),
    detail(
      "floor, ground, iron, plate, plates, floor plates",
      "Iron plates. They tell the whole building where you are.",
    ),
    detail("ceiling, roof, girder, girders", "Iron girders, holding everything up and never mentioning it."),
    detail(
      "wheel, wheels, machinery, works",
      "Big wheels turn little wheels overhead. The little ones think that it is the other way about.",
    ),
    detail(
      "lamp, lamps, bulb, bulbs, cage, cages, wire, light",
      "White-gold bulbs in wire cages. They are quite tame.",
    ),
    detail(
      "arch, arches, archway, doorway, doorways",
      "Exactly as wide as the largest thing ever carried through it, plus knuckles.",
    ),
    detail("air, smell, scent, draught, oil, warmth, heat", "Warm oil and hot pennies."),
    detail(
      "tick, ticks, ticking, tock, tocks, hum",
      "It comes from all sides. You listen for a tock, and there it is, bang on time.",
    ),
    detail(
      "engineer, engineers",
      "They have all gone off shift. The place runs better, though it would never say so.",
    ),
    detail(
      "minute, minutes, second, seconds, hour, hours",
      "They are made here and sent out all over the world. The long ones go to dentists.",
    ),
    detail(
      "clockworks, clockwork, factory, building",
      "It has never closed, not even for a minute. There would be a gap.",
    ),
    ...EVERYWHERE,
  ],
  door: {
    name: "brass door",
    aliases: ["door", "riveted door", "metal door"],
    description: "Solid brass, riveted all round, and so well hung that a sneeze would move it.",
  },
  stairFoot: STAIR_FOOT,
  stairHead: STAIR_HEAD,
  furnishings: FURNISHINGS,
  landmarks: LANDMARKS,
};
