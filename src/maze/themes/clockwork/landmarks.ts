import { detail } from "../detail.ts";
import type { Theme } from "../theme.ts";

export const LANDMARKS: Theme["landmarks"] = [
  {
    model: "great-clock",
    name: "great clock",
    aliases: ["clock", "pendulum", "spindle", "face", "clock face"],
    title: "Hall of Hours",
    opening: "The girders climb away into the dusk. All the ticking in the works is meant to end up here.",
    presence: "The great clock has stopped, its pendulum still, with a bare spindle where a cog should be.",
    description:
      "Ten tons of the finest clockwork, all waiting on one missing cog. No wonder the evening is not getting any later.",
    details: [detail("cog", "One small one goes on the spindle, and all the rest depend on it.")],
    mending: {
      item: {
        model: "cog",
        name: "brass cog",
        aliases: ["cog", "cogwheel"],
        presence: "A brass cog lies here.",
        description:
          "It is stamped GREAT CLOCK, THE CLOCKWORKS, DO NOT REMOVE. There is a thumbprint on it, in lamp oil.",
      },
      mended:
        "The cog slides on to its spindle and its teeth find their places. The pendulum leans, hangs, and swings. TICK, says the great clock; and, after some thought, TOCK.",
      presence: "The great clock is going, its pendulum sweeping to and fro.",
      description:
        "You can feel each tick in your ribs. In the midst of it all, one small cog is spinning with joy.",
    },
  },
  {
    model: "carousel",
    name: "carousel",
    aliases: [
      "roundabout",
      "merry-go-round",
      "animals",
      "tin animals",
      "animal",
      "tin giraffe",
      "tin ostrich",
    ],
    title: "Carousel Hall",
    opening:
      "The engineers built this hall in their lunch hours, and have always claimed that it is necessary.",
    presence: "A clockwork carousel goes round, its tin animals rising and falling.",
    description:
      "Each of the tin animals believes that it is winning. The engineers test it daily, sometimes twice.",
    details: [detail("lunch, lunch hours", "They made those themselves, and made them long.")],
  },
];
