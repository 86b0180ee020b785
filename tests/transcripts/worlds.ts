import { Game } from "../../src/game/game.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { type RecipeFields, readRecipe, writeRecipe } from "../../src/maze/recipe.ts";
import { Adventurer, Character } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import type { Machine, Transition } from "../../src/world/machine.ts";
import { FORCED, type Passage, Room } from "../../src/world/room.ts";
import { Door, Fixture, Item, type ItemSpec } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";

function way(word: string, to: string, more: Partial<Passage> = {}): Passage {
  return { word, to, kind: more.door ? "door" : "corridor", ...more };
}

function item(name: string, start: string | undefined, more: Partial<ItemSpec> = {}): Item {
  return new Item({ id: name.replaceAll(" ", "-"), name, start, ...more });
}

function always(...transitions: Transition[]): Machine {
  return { initial: "ready", states: { ready: {} }, transitions };
}

/**
 *   yard ---- kitchen (cellar below)
 *     |bolt     |oak door
 *     +------- hall --iron door-- study
 *               (loft above; the way out)
 */
function cottageRooms(): Room[] {
  return [
    new Room({
      id: "hall",
      name: "Hall",
      description: "Coats hang from pegs, over a floor of red tiles.",
      brief: "The coats are still here.",
      details: [
        { names: ["coats", "pegs"], text: "They are all somebody else's." },
        { names: ["floor", "red tiles"], text: "Somebody has mopped." },
      ],
      passages: [
        way("north", "kitchen", { door: "oak-door" }),
        way("east", "study", { door: "iron-door" }),
        way("west", "yard", { door: "yard-door" }),
        way("up", "loft", { kind: "stairs" }),
        way("out", "home", {
          kind: "threshold",
          key: "lantern",
          label: "the way out",
          refusal: "Not without the lantern.",
        }),
      ],
    }),
    new Room({
      id: "kitchen",
      name: "Kitchen",
      description: "The kettle has just boiled.",
      brief: "It is warm in here.",
      passages: [
        way("south", "hall", { door: "oak-door" }),
        way("west", "yard"),
        way("down", "cellar", { kind: "stairs" }),
      ],
    }),
    new Room({
      id: "yard",
      name: "Yard",
      description: "Four walls, and a square of sky.",
      passages: [way("east", "kitchen"), way("south", "hall", { door: "yard-door" }), way("in", "kitchen")],
    }),
    new Room({
      id: "study",
      name: "Study",
      description: "Books everywhere.",
      passages: [way("west", "hall", { door: "iron-door" }), way("north", "loft", { key: "gem" })],
    }),
    new Room({
      id: "loft",
      name: "Loft",
      description: "Mind your head.",
      passages: [way("down", "hall", { kind: "stairs" })],
    }),
    new Room({
      id: "cellar",
      name: "Cellar",
      description: "It smells of coal.",
      dark: true,
      details: [{ names: ["coal"], text: "Black." }],
      passages: [way("up", "kitchen", { kind: "stairs" })],
    }),
  ];
}

function cottageFixtures(): Fixture[] {
  const searched: Transition = {
    on: "search",
    to: "bare",
    do: [{ tell: "You lift a corner, and find an iron key." }, { move: "iron-key", to: "$here" }],
  };
  return [
    new Fixture({
      id: "chest",
      name: "chest",
      presence: "A chest stands under the stairs.",
      start: "hall",
      container: { closure: { lock: { key: "brass-key" } } },
    }),
    new Fixture({
      id: "bell",
      name: "bell",
      presence: "A bell hangs by the way out.",
      verbs: ["ring", "tinkle"],
      start: "hall",
      machine: always({ on: "use", do: [{ tell: ["Ding.", "Dong."] }] }),
    }),
    new Fixture({
      id: "rug",
      name: "rug",
      start: "loft",
      machine: { initial: "lumpy", states: { lumpy: { transitions: [searched] }, bare: {} } },
    }),
    new Fixture({
      id: "case",
      name: "glass case",
      presence: "A glass case has an ear painted on it.",
      start: "study",
      listensFor: { words: ["open sesame", "please"], if: { has: "note" } },
      container: { seeThrough: true, closure: { lock: { mechanism: "It is waiting to hear something." } } },
      machine: always(
        { on: "hear", words: ["open sesame"], do: [{ tell: "The lid rises." }, { open: "$self" }] },
        { on: "hear", refuse: "The painted ear does not twitch." },
      ),
    }),
    new Fixture({
      id: "tap",
      name: "tap",
      start: "yard",
      machine: always({ on: "use", if: { has: "watering-can" }, do: [{ tell: "The can fills." }] }),
    }),
    new Fixture({
      id: "fern",
      name: "fern",
      start: "kitchen",
      machine: always(
        { on: "put", item: "watering-can", do: [{ tell: "You give the fern a drink, and it perks up." }] },
        { on: "put", refuse: "{item} would only squash it." },
      ),
    }),
    new Fixture({
      id: "money-box",
      name: "money box",
      start: "kitchen",
      machine: always({
        on: "put",
        if: { tagged: "$item", as: "coin" },
        do: [{ move: "$item", to: null }, { tell: "Clink." }],
      }),
    }),
  ];
}

function cottageItems(): Item[] {
  const coin = (id: string, start: string): Item => item("coin", start, { id, tags: ["coin"] });
  return [
    item("brass key", "hall", { description: "Small and bright." }),
    item("light key", "hall", { description: "It weighs nothing, and fits nothing." }),
    item("iron key", undefined),
    coin("coin-1", "hall"),
    coin("coin-2", "hall"),
    coin("coin-3", "kitchen"),
    item("bun", "hall", { presence: "Somebody has left a bun on the banister." }),
    item("note", "hall", { description: "A scrap of paper.", writing: "Open sesame." }),
    item("ring", "loft"),
    item("candle", "loft", { tags: ["light"] }),
    item("tongs", "cellar", { article: "some" }),
    item("watering can", "yard"),
    item("ticket", "porter"),
    item("gem", "case"),
    item("wick", "chest"),
    item("frame", "loft"),
    item("lantern", undefined, { parts: ["wick", "frame"] }),
  ];
}

/** A house with one of everything that the parser and the narrator have words for. */
export function cottage(): World {
  return new World({
    fingerprint: "cottage",
    title: "The Cottage",
    intro: "It is getting dark.",
    goal: "Make a lantern, and go home.",
    atlas: new RoomList(cottageRooms()),
    things: [
      new Door({ id: "oak-door", name: "oak door", between: ["hall", "kitchen"] }),
      new Door({
        id: "iron-door",
        name: "iron door",
        between: ["hall", "study"],
        closure: { lock: { key: "iron-key" } },
      }),
      new Door({
        id: "yard-door",
        name: "oak door",
        between: ["hall", "yard"],
        closure: { lock: { bolt: "yard" } },
      }),
      ...cottageFixtures(),
      ...cottageItems(),
    ],
    actors: [
      new Adventurer({ id: "robin", name: "Robin", article: "", start: "hall" }),
      new Adventurer({
        id: "wren",
        name: "Wren",
        article: "",
        pronoun: "she",
        gait: "hurries",
        start: "hall",
        machine: always(
          { on: "talk", do: [{ say: "Hello, {actor}." }, { say: "Shall we go?" }] },
          { on: "ask", words: ["lantern", "wick"], do: [{ say: "The wick is in the chest." }] },
          { on: "ask", do: [{ say: "I couldn't say." }] },
          { on: "show", do: [{ say: "I like {item}." }] },
        ),
      }),
      new Character({
        id: "porter",
        name: "porter",
        pronoun: "he",
        sound: "snoring",
        presence: "A porter dozes by the stove.",
        start: "kitchen",
        machine: always({
          on: "give",
          item: "bun",
          do: [{ move: "bun", to: null }, { say: "Ta." }, { guide: true }],
        }),
      }),
    ],
    awards: [
      { id: "loft", kind: "place", points: 1, title: "climbing to the loft", when: { visited: "loft" } },
      {
        id: "gem",
        kind: "deposit",
        points: 9,
        title: "putting the gem away",
        when: { it: "gem", in: "chest" },
      },
    ],
    endings: [{ id: "home", verdict: "won", text: "You walk home by your own light." }],
    ranks: [
      { percent: 0, title: "Visitor" },
      { percent: 100, title: "Householder" },
    ],
    hints: [{ if: { not: { visited: "loft" } }, text: "Have you been upstairs?" }],
    walkthrough: ["take brass key", "open chest", "take wick", "u", "assemble", "go to hall", "out", "yes"],
  });
}

/** A world with words of its own, as those read from course files have. */
export function cave(): World {
  const room = (id: string, description: string | undefined, ...passages: Passage[]): Room =>
    new Room({ id, name: `The ${id}`, brief: `The ${id}`, article: "", description, passages });
  const bent = (word: string, to: string, key?: string): Passage => way(word, to, { kind: "threshold", key });
  return new World({
    fingerprint: "cave",
    title: "The Cave",
    goal: "",
    atlas: new RoomList([
      room(
        "mouth",
        "A cave opens to the north.\n  WATER, says a sign.",
        way("north", "quiz"),
        bent("xyzzy", "pool"),
        bent("water", "pool"),
        bent("down", "pool", "KEYS"),
        bent("down", "grate"),
        bent("jump", "eddy"),
        bent("left", "pool"),
        bent("42", "end"),
      ),
      room("grate", "The grate is locked.", bent(FORCED, "mouth")),
      room("eddy", "Round you go.", bent(FORCED, "eddy")),
      room("quiz", "Is it A, or is it I?", bent("i", "mouth"), bent("hint", "pool"), bent("*", "wrong")),
      room("wrong", "Wrong!", bent(FORCED, "quiz")),
      room("pool", undefined, way("up", "mouth"), bent("sail away!", "end")),
    ]),
    things: [
      item("set of keys", "pool", { id: "KEYS", aliases: ["keys"] }),
      item("bottle of water", "mouth", { id: "WATER", aliases: ["water"] }),
      item("plant that wants water", "mouth", { id: "PLANT", aliases: ["plant"] }),
    ],
    actors: [new Adventurer({ id: "you", name: "adventurer", start: "mouth" })],
    endings: [{ id: "end", verdict: "ended", text: "" }],
    synonyms: new Map([
      ["magic", "xyzzy"],
      ["nab", "take"],
      ["flask", "water"],
      ["plant", "shrub"],
    ]),
  });
}

/** These worlds are made in code, so their games have no source that a replay could open. */
export function gameOf(world: World): Game {
  return new Game(world, { level: "" });
}

/** Of generator 1, unless the fields name another. */
export function mazeGame(fields: Partial<RecipeFields>): Game {
  const recipe = readRecipe({ gen: "1", ...fields }, () => "amber-fox");
  return new Game(generateMaze(recipe), { recipe: writeRecipe(recipe) });
}
