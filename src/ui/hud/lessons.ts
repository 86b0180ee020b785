import { canSwitch } from "../../game/surroundings.ts";
import type { Intent } from "../../input/bindings.ts";
import type { Device } from "../../input/device.ts";
import { tellPatrols } from "../../language/mechanisms.ts";
import type { State } from "../../rules/state.ts";
import { Fixture } from "../../world/thing.ts";

export type Skill = "walk" | "look" | "use" | "read" | "map" | "inventory" | "command" | "wait" | "switch";

export interface Occasion {
  /** There is something under the crosshair. */
  readonly canUse: boolean;
  /** The world is a written one, whose descriptions hold clues that the picture does not. */
  readonly isWritten: boolean;
}

/** A first-time prompt. Its words, for each device, follow the keys or buttons for its intents. */
export interface Lesson {
  readonly skill: Skill;
  readonly intents: readonly Intent[];
  readonly words: Readonly<Record<Device, string>>;
  readonly due: (state: State, occasion: Occasion) => boolean;
}

/** Lessons that a player can do without are due only for a spell of turns, so that they never nag. */
function during(firstTurn: number, lastTurn: number): (state: State) => boolean {
  return ({ turn }) => turn >= firstTurn && turn <= lastTurn;
}

const LESSONS: readonly Lesson[] = [
  {
    skill: "walk",
    intents: ["forward", "left", "back", "right"],
    words: { keys: "to walk", touch: "Slide your left thumb to walk", pad: "The left stick walks" },
    due: during(0, 4),
  },
  {
    skill: "look",
    intents: [],
    words: {
      keys: "Click, then move the mouse to look around",
      touch: "Drag on the right to look around",
      pad: "The right stick looks around",
    },
    due: during(0, 5),
  },
  {
    skill: "use",
    intents: ["use"],
    words: {
      keys: "or a click uses what is in front of you",
      touch: "Tap to use what is in front of you",
      pad: "uses what is in front of you",
    },
    due: (state, { canUse }) => canUse && during(0, 30)(state),
  },
  {
    skill: "read",
    intents: ["command"],
    words: {
      keys: "shows what is written of each place",
      touch: "The quill shows what is written of each place",
      pad: "shows what is written of each place",
    },
    due: (state, { isWritten }) => isWritten && during(0, 7)(state),
  },
  {
    skill: "map",
    intents: ["map"],
    words: {
      keys: "opens the map, where a click walks you back",
      touch: "On the map, a tap walks you back",
      pad: "opens the map",
    },
    due: during(8, 11),
  },
  {
    skill: "inventory",
    intents: ["inventory"],
    words: {
      keys: "shows what you carry",
      touch: "The satchel shows what you carry",
      pad: "shows what you carry",
    },
    due: (state) => during(14, 18)(state) && state.itemsIn(state.player.id).length > 0,
  },
  {
    skill: "command",
    intents: ["command"],
    words: {
      keys: "lets you type anything: try “look”",
      touch: "The quill lets you type anything: try “look”",
      pad: "shows the story so far, and more to do",
    },
    due: during(21, 24),
  },
  {
    skill: "wait",
    intents: ["wait"],
    words: { keys: "waits a turn", touch: "The hourglass waits a turn", pad: "waits a turn" },
    due: (state) => tellPatrols(state).length > 0,
  },
  {
    skill: "switch",
    intents: ["switch"],
    words: {
      keys: "switches adventurer. Face the other to give an order",
      touch: "The arrows switch adventurer. Tap the other to give an order",
      pad: "switches adventurer. Face the other to give an order",
    },
    due: (state) =>
      canSwitch(state) &&
      state.contents(state.room.id).some((one) => one instanceof Fixture && one.spec.look?.model === "plate"),
  },
];

export function lessonDue(state: State, learned: readonly string[], occasion: Occasion): Lesson | undefined {
  return LESSONS.find(({ skill, due }) => !learned.includes(skill) && due(state, occasion));
}
