import type { Detail } from "../../world/room.ts";
import { detail } from "./detail.ts";

/** What any wing may mention: the evening, the man who caused it, and what a visitor brings along. */
export const EVERYWHERE: readonly Detail[] = [
  detail(
    "dusk, dark, gloom, evening",
    "It has been ten minutes after sunset for days. It is pretty, but one does miss breakfast.",
  ),
  detail(
    "lamplighter",
    "He is at home, looking for the list of where he put everything. He is the kindest man you know.",
  ),
  detail(
    "passage, corridor, stretch, hall, chamber",
    "You could find your way round this one with your eyes shut. It is the joining them up that is hard.",
  ),
  detail("shadow, shadows", "Yours has come with you all this way and not complained once."),
  detail(
    "echo, echoes, sound, sounds, footstep, footsteps, footfalls",
    "You stand still to listen, and so does everything else.",
  ),
  detail("boot, boots, feet, ankles, knees", "All present, and good for a few miles yet.", {
    "take, remove": "You would never get them on again.",
  }),
  detail("cloak, sleeve, sleeves, pocket, pockets", "An apprentice's cloak, made to be grown into."),
  detail(
    "hand, hands, head, nose, chin, neck, hair",
    "Just where you left it all. The Lamplighter would be envious.",
  ),
];

export function stairDetails(flights: string): readonly Detail[] {
  return [
    detail("stair, stairs, staircase, step, steps, flight, flights", flights),
    detail(
      "balustrade, banister, banisters, rail",
      "Just the height for leaning on, and suspiciously well polished on top.",
      {
        "slide, ride, climb": "You get one leg over, think of the knob at the bottom, and get it back.",
      },
    ),
    detail(
      "well, open well, stairwell, shaft",
      "The stairs go round it, being too sensible to go straight down.",
    ),
  ];
}
