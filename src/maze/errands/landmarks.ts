import type { Id } from "../../world/script.ts";
import type { FixtureSpec } from "../../world/thing.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { fetching, type Strand, stageIn, weave } from "../strand.ts";
import type { Landmark } from "../themes/theme.ts";

const ROOMS_FOR_TWO_LANDMARKS = 14;

/** A landmark's hall. */
export interface LandmarkHall {
  readonly room: Id;
  readonly wing: number;
  /** With its article. */
  readonly name: string;
  readonly strand: Strand;
}

/** A wing's halls. The first has lost something, which lies in `lostIn`. */
export function landmarks(maze: LaidOutMaze, wing: number, lostIn: number): LandmarkHall[] {
  const [, whole] = maze.theme(wing).landmarks;
  const first = brokenLandmark(maze, wing, lostIn);
  if (maze.picker.roomsIn(wing).length < ROOMS_FOR_TWO_LANDMARKS) return [first];
  const second = maze.claimAwayFrom(wing, first.room, { props: 4 });
  const strand = weave([hall(whole, second, wing, whole.name), { fixtures: [centrepiece(whole, second)] }]);
  return [first, { room: second, wing, name: `the ${whole.name}`, strand }];
}

export function brokenLandmark(maze: LaidOutMaze, wing: number, lostIn: number): LandmarkHall {
  const [broken] = maze.theme(wing).landmarks;
  const room = maze.claim(wing, { props: 4, like: "thoroughfare" });
  const strand = weave([hall(broken, room, wing), mending(maze, wing, room, lostIn)]);
  return { room, wing, name: `the ${broken.name}`, strand };
}

export function centrepiece(
  { model, name, article, aliases, description, presence }: Landmark,
  start: Id,
): FixtureSpec {
  return { id: model, name, article, aliases, description, presence, start, look: { model } };
}

function hall(landmark: Landmark, room: Id, wing: number, feature?: string): Strand {
  const { model, name, title, opening, details } = landmark;
  const visited = { visited: room };
  return {
    rooms: [{ room, title, opening, details, feature, landmark: true }],
    awards: [{ id: `${model}-seen`, kind: "place", points: 5, title: `finding the ${name}`, when: visited }],
    errands: [
      {
        stage: stageIn(wing),
        optional: true,
        done: visited,
        at: room,
        nudge: `You have yet to see the ${name}.`,
      },
    ],
  };
}

function mending(maze: LaidOutMaze, wing: number, room: Id, lostIn: number): Strand {
  const [landmark] = maze.theme(wing).landmarks;
  const { item, mended, presence, description } = landmark.mending;
  const { model: id, details, ...words } = item;
  const award = `${landmark.model}-mended`;
  const done = { awarded: award };
  const start = lostIn === wing ? maze.claimAwayFrom(wing, room) : maze.claim(lostIn, { like: "nook" });
  const nudge = `The ${landmark.name} has lost its ${item.name}, which is somewhere in ${maze.theme(lostIn).name}.`;
  // What lies in a later wing is brought back on the way home.
  const stage = stageIn(lostIn === wing ? wing : maze.lastWing + 1);
  return {
    rooms: [{ room: start, details }],
    items: [{ ...words, id, start, tags: ["quest"], look: { model: id } }],
    fixtures: [
      {
        ...centrepiece(landmark, room),
        machine: {
          initial: "lacking",
          states: {
            lacking: {
              transitions: [
                {
                  on: "put",
                  item: id,
                  to: "whole",
                  do: [{ move: id, to: null }, { tell: mended }, { award }],
                },
                { on: "put", refuse: `That is not what the ${landmark.name} is missing.` },
              ],
            },
            whole: { pose: "active", presence, description },
          },
        },
      },
    ],
    awards: [
      { id: award, kind: "deposit", points: 10, title: `giving the ${landmark.name} back its ${item.name}` },
    ],
    errands: [
      fetching(id, done, { stage: stageIn(lostIn), optional: true, nudge }),
      {
        stage,
        optional: true,
        done,
        carry: [id],
        at: room,
        commands: [`put ${id} ${landmark.model}`],
        nudge: `The ${item.name} belongs with the ${landmark.name}.`,
      },
    ],
  };
}
