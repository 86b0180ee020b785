import { stageIn } from "../strand.ts";
import { type CachePuzzle, collecting, solving } from "./puzzle.ts";

const BOX = "music-box";

/** A music box that opens at the end of its tune, once it has its crank back. */
export const MUSIC_BOX: CachePuzzle = {
  guards: "cache",
  cache: BOX,
  build: (maze, wing, prize) => {
    const room = maze.claim(wing, { props: 1 });
    const stage = stageIn(wing);
    const hasCrank = { not: { machine: BOX, is: "silent" } };
    return {
      fixtures: [
        {
          id: BOX,
          name: "music box",
          aliases: ["hole", "lid", "dancer", "crank"],
          verbs: ["wind", "play", "turn"],
          start: room,
          look: { model: "music-box" },
          container: {
            closure: {
              lock: { mechanism: "The lid lifts only at the end of the tune, and the tune needs winding." },
            },
          },
          machine: {
            initial: "silent",
            states: {
              silent: {
                presence: "A music box sits here in silence, with a square hole in its side.",
                description:
                  "Something too big to be music rattles inside it. The square hole is where a crank should go.",
                transitions: [
                  {
                    on: "put",
                    item: "crank",
                    to: "ready",
                    do: [
                      { move: "crank", to: null },
                      { tell: "It fits with a click. Now the box only needs winding." },
                    ],
                  },
                  { on: "put", refuse: "That is not the shape of the hole." },
                  { on: "use", refuse: "There is nothing to wind it with until its crank is put back in." },
                ],
              },
              ready: {
                presence: "The music box has its crank back, and is waiting to be wound.",
                description: "All it needs now is winding.",
                transitions: [
                  {
                    on: "use",
                    to: "playing",
                    do: [
                      {
                        tell: "A small, brave waltz tinkles out. On the last note the lid rises, and a tin dancer takes a bow.",
                      },
                      { open: "$self" },
                    ],
                  },
                ],
              },
              playing: {
                presence: "The music box stands open, its dancer turning slowly.",
                description: "The dancer has one dance and gives it everything.",
                transitions: [{ on: "use", do: [{ tell: "The waltz goes round once more." }] }],
              },
            },
          },
        },
      ],
      items: [
        {
          id: "crank",
          name: "crank",
          aliases: ["handle", "winder"],
          description: "A little handle with a square end, engraved with musical notes.",
          start: maze.claimAwayFrom(wing, room, { like: "nook" }),
          tags: ["quest"],
          look: { model: "crank" },
        },
      ],
      awards: [solving(BOX, "setting the music box playing")],
      errands: [
        {
          stage,
          done: hasCrank,
          carry: ["crank"],
          at: BOX,
          commands: [`put crank ${BOX}`],
          nudge: `The music box has a square hole, and a crank from ${maze.theme(wing).name} has a square end.`,
        },
        {
          stage,
          ready: hasCrank,
          done: { open: BOX },
          at: BOX,
          commands: [`use ${BOX}`],
          nudge: "The music box is ready to play.",
        },
        collecting(prize, BOX, wing, "There was more than music in the music box."),
      ],
    };
  },
};
