import type { Random } from "../rules/random.ts";
import { Adventurer, Character } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import type { WorldSpec } from "../world/world.ts";
import { planDecor, type Spacing } from "./decor-plan.ts";
import { Decorator } from "./decorator.ts";
import type { Edition } from "./editions/edition.ts";
import { sideName } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { MazeAtlas } from "./maze-atlas.ts";
import { QuestNeeds } from "./quest-needs.ts";
import type { Steps } from "./steps.ts";
import type { Strand } from "./strand.ts";
import { ThemeDeck } from "./theme-deck.ts";
import type { Theme } from "./themes/theme.ts";

export interface RoomDecoration extends Spacing {
  /** One for each wing. */
  readonly themes: readonly Theme[];
  readonly edition: Edition;
}

/** Turns a layout and its quest into the rooms and entities of a world. */
export function* furnish(
  layout: Layout,
  quest: Required<Strand>,
  { themes, edition, ...spacing }: RoomDecoration,
  random: Random,
): Steps<Pick<WorldSpec, "atlas" | "facing" | "mapStyle" | "things" | "actors" | "awards" | "errands">> {
  const { grid } = layout;
  const props = new Map<Id, number>();
  for (const { start = "" } of quest.fixtures) props.set(start, (props.get(start) ?? 0) + 1);
  const occupants = [...quest.fixtures, ...quest.items, ...quest.adventurers, ...quest.characters];
  const places = [...occupants.map(({ start = "" }) => start), ...quest.rooms.map(({ room }) => room)];
  const plan = yield* planDecor(layout, new Set(places.map((id) => grid.roomOf(id))), spacing, random);
  const decks = themes.map((theme) => new ThemeDeck(theme, edition[theme.scene], random));
  return {
    atlas: new MazeAtlas(
      grid,
      new Decorator(layout, plan, decks, props, new QuestNeeds(layout, quest)),
      quest.rooms,
      quest.doors,
    ),
    facing: sideName(layout.outlook),
    mapStyle: { coloursRegions: true },
    things: [
      ...quest.fixtures.map((spec) => new Fixture(spec)),
      ...quest.items.map((spec) => new Item(spec)),
      ...quest.doors.map((spec) => new Door(spec)),
    ],
    actors: [
      ...quest.adventurers.map((spec) => new Adventurer(spec)),
      ...quest.characters.map((spec) => new Character(spec)),
    ],
    awards: quest.awards,
    errands: quest.errands,
  };
}
