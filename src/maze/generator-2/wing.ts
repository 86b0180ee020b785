import type { Mark, WingScene } from "../../world/kit.ts";
import type { Condition, Id } from "../../world/script.ts";
import { listed, numberWord } from "../../world/wording.ts";
import type { Grid } from "../grid.ts";
import { THEMES } from "../themes/index.ts";
import type { Landmark, Theme } from "../themes/theme.ts";
import type { WingRole } from "./briefs.ts";
import { builtWays } from "./carving.ts";
import type { Control, PuzzleWay, SettingKind, WingPuzzle } from "./search/puzzle.ts";
import type { WingDesign } from "./wing-designs.ts";

/** What tells a wing's mechanisms apart. */
const MARKS = [
  { colour: "red", emblem: "heart" },
  { colour: "blue", emblem: "diamond" },
  { colour: "green", emblem: "leaf" },
  { colour: "violet", emblem: "star" },
] as const satisfies readonly Mark[];

export function markAt(index: number): Mark {
  return MARKS[index] ?? MARKS[0];
}

/** The machine's state for each value of a setting. */
export const STATES: Readonly<Record<SettingKind, readonly string[]>> = {
  dial: ["sun", "moon"],
  tide: ["low", "half", "high"],
  drum: ["first", "second", "third", "fourth"],
  bookend: ["left", "right"],
  cask: ["home", "away"],
  mirror: ["first", "second"],
};

/** A wing's puzzle in the world's terms: the ids of its rooms and things, and the conditions on them. */
export class Wing {
  readonly puzzle: WingPuzzle;
  readonly role: WingRole;
  readonly scene: WingScene;
  readonly theme: Theme;
  readonly index: number;
  /** Each place's room. */
  readonly rooms: readonly Id[];
  readonly goal: number;
  /** The ways that have a doorway. */
  readonly ways: readonly PuzzleWay[];

  constructor(
    readonly grid: Grid,
    { puzzle, role, scene, goal }: WingDesign,
  ) {
    this.puzzle = puzzle;
    this.role = role;
    this.scene = scene;
    this.goal = goal;
    this.theme = THEMES[scene];
    this.index = puzzle.plot.wing;
    this.rooms = puzzle.plot.rooms.map((room) => grid.idOf(room));
    this.ways = builtWays(puzzle);
  }

  room(place: number): Id {
    return this.rooms[place] ?? "";
  }

  get entrance(): Id {
    return this.room(0);
  }

  get hall(): Id {
    return this.room(this.goal);
  }

  /** What stands in its hall. */
  get landmark(): Landmark {
    return this.theme.landmarks[1];
  }

  get solved(): Condition {
    return { visited: this.hall };
  }

  get isUnderWay(): Condition {
    return { all: [{ visited: this.entrance }, { not: this.solved }] };
  }

  /** Where one room lies from another: "two rooms north and one room east from here". */
  bearing(from: Id, to: Id): string {
    const { grid } = this;
    const [here, there] = [grid.cellOf(grid.roomOf(from)), grid.cellOf(grid.roomOf(to))];
    const part = (count: number, unit: string, less: string, more: string): string[] => {
      const size = Math.abs(count);
      return size === 0
        ? []
        : [`${numberWord(size)} ${unit}${size === 1 ? "" : "s"} ${count < 0 ? less : more}`];
    };
    const offset = listed([
      ...part(there.z - here.z, "room", "north", "south"),
      ...part(there.x - here.x, "room", "west", "east"),
      ...part(there.floor - here.floor, "floor", "down", "up"),
    ]);
    return from === to ? "in this very hall" : `${offset} from here`;
  }

  id(kind: string, number: number): Id {
    return `${this.scene}-${kind}-${number + 1}`;
  }

  doorOf(way: PuzzleWay): Id {
    return this.id("way", this.puzzle.ways.indexOf(way));
  }

  /** The thing whose machine holds a setting. */
  ownerOf(setting: number): Id {
    return this.id(this.kindOf(setting), setting);
  }

  /** Cranks and sluices work something else. Any other control holds its setting itself. */
  idOf(control: Control): Id {
    const kind = this.kindOf(control.setting);
    return kind === "drum" || kind === "tide"
      ? this.id("control", this.puzzle.controls.indexOf(control))
      : this.ownerOf(control.setting);
  }

  kindOf(setting: number): SettingKind {
    return this.puzzle.settings[setting]?.kind ?? "mirror";
  }

  controlsOf(kind: SettingKind): Control[] {
    return this.puzzle.controls.filter(({ setting }) => this.kindOf(setting) === kind);
  }

  stateOf(setting: number, value: number): string {
    return STATES[this.kindOf(setting)][value] ?? "";
  }

  is(setting: number, value: number): Condition {
    return { machine: this.ownerOf(setting), is: this.stateOf(setting, value) };
  }

  /** `values` are bits. */
  isAnyOf(setting: number, values: number): Condition {
    const states = STATES[this.kindOf(setting)];
    return { any: states.flatMap((_, value) => ((values >> value) & 1 ? [this.is(setting, value)] : [])) };
  }

  /** The ways whose gates a kind of setting works. */
  waysSetBy(kind: SettingKind): { way: PuzzleWay; setting: number; values: number }[] {
    return this.ways.flatMap((way) =>
      way.gate?.kind === "set" && this.kindOf(way.gate.setting) === kind ? [{ way, ...way.gate }] : [],
    );
  }
}
