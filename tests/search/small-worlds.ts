import { Random } from "../../src/rules/random.ts";

/** What a small world may have besides rooms, items and an ending. Each has a few of them. */
const FEATURES = [
  ...["door", "chest", "bag", "table", "lever", "verbs", "character", "traits", "dark", "limit", "counter"],
  ...["timer", "chance", "forced", "group", "companion", "mover", "award", "scripts", "endings"],
];

/** A level of three or four rooms, whose parts are wired together at random. Some are not valid. */
export function smallWorld(seed) {
  const random = new Random(String(seed), "small world");
  const pick = (...choices) => random.pick(choices.flat());
  const maybe = (percent, value) => (random.chance(percent) ? value() : undefined);
  const features = random.shuffled(FEATURES).slice(0, 2 + random.below(4));
  const has = (feature) => features.includes(feature);
  const given = (feature, ...values) => (has(feature) ? values : []);

  const rooms = ["hall", "yard", "attic", "cellar"].slice(0, 3 + random.below(2));
  const plain = ["key", "coin"];
  const items = [...plain, ...given("bag", "bag"), ...given("group", "kite")];
  const holders = [...given("chest", "chest"), ...given("bag", "bag"), ...given("table", "table")];
  const people = [...given("character", "cook")];
  const doors = [...given("door", "gate"), ...given("chest", "chest")];
  const hasLever = has("lever") || has("verbs");

  const test = () =>
    pick(
      () => ({ has: pick(items) }),
      () => ({ has: pick(items) }),
      () => ({ it: pick(items), in: pick(rooms, holders, people) }),
      () => pick({ visited: pick(rooms) }, { dropped: pick(plain) }, { near: pick(plain) }, { has: "coin" }),
      doors.map((id) => () => pick({ open: id }, { locked: id })),
      hasLever
        ? [() => ({ machine: "lever", is: pick("up", "down") }), () => ({ machine: "lever", is: "down" })]
        : [],
      given("counter", () => ({ counter: "tally", [pick("atLeast", "atMost", "exactly")]: random.below(3) })),
      given(
        "traits",
        () => pick({ worn: "coin" }, { on: "key" }),
        () => ({ worn: "coin" }),
      ),
      given("character", () =>
        pick({ it: "cook", in: pick(rooms) }, { following: "cook" }, { near: "cook" }),
      ),
      given("companion", () => pick({ occupied: pick(rooms) }, { it: "pal", in: pick(rooms) })),
      given("award", () => ({ awarded: "medal" })),
    )();
  const condition = () =>
    pick(
      test,
      test,
      test,
      () => ({ not: test() }),
      () => ({ [pick("all", "any")]: [test(), test()] }),
    )();
  const deed = () =>
    pick(
      () => ({ move: pick(plain), to: pick(rooms, holders, people, "$actor", "$actor", "$here") }),
      () => pick({ remove: pick(plain) }, { move: "$actor", to: pick(rooms) }, { tell: "Nothing much." }),
      doors.map((id) => () => ({ [pick("open", "close", "lock", "unlock")]: id })),
      hasLever ? [() => ({ signal: "flip", to: "lever" })] : [],
      given("counter", () => pick({ count: "tally" }, { count: "tally", by: -1 }, { set: "tally", to: "2" })),
      given("traits", () => ({ [pick("on", "off")]: "key" })),
      given("character", () => ({ move: "cook", to: pick(rooms) })),
      given("award", () => ({ award: "medal" })),
      given("endings", () => ({ end: pick("home", "away", "asleep") })),
    )();
  const effect = () => {
    const guard = pick(
      [() => ({}), () => ({}), () => ({ once: true })],
      () => ({ if: condition(), else: maybe(40, deed) }),
      given(
        "timer",
        () => ({ after: 1 + random.below(3) }),
        () => ({ after: 2, once: true }),
      ),
      given(
        "chance",
        () => ({ chance: 50, else: maybe(40, deed) }),
        () => ({ chance: 50, once: true }),
      ),
    )();
    return { do: [deed()], ...guard };
  };
  const reaction = (on, more = {}) => ({
    on,
    if: maybe(45, condition),
    ...more,
    ...(random.chance(20) && !["turn", "meet", "signal"].includes(on) && !more.to
      ? { refuse: "No." }
      : { do: [effect()] }),
  });
  const machine = (percent, triggers) =>
    maybe(percent, () => ({
      transitions: [0, 1].slice(random.below(2)).map(() => reaction(pick(triggers))),
    }));

  const way = (to) => ({
    to,
    key: maybe(15, () => pick(items)),
    if: maybe(20, condition),
    onUse: maybe(has("scripts") ? 20 : 0, effect),
  });
  const level = {
    title: `Small world ${seed}`,
    rooms: Object.fromEntries(rooms.map((id) => [id, { exits: {} }])),
    objects: {},
    endings: { home: { text: "Home.", when: maybe(25, () => [condition(), condition()]) } },
  };
  for (const [index, id] of rooms.entries()) {
    const room = level.rooms[id];
    if (index > 0) level.rooms[rooms[index - 1]].exits.east = way(id);
    if (index > 0 && random.chance(80)) room.exits.west = way(rooms[index - 1]);
    if (random.chance(25)) room.exits.down = [{ to: pick(rooms), key: pick(items) }, way(pick(rooms))];
    if (has("dark") && random.chance(45)) room.dark = maybe(50, condition) ?? true;
    if (has("scripts") || has("timer") || has("chance"))
      room[pick("onEnter", "onLeave", "onTurn")] = maybe(40, effect);
    if (has("verbs")) room.actions = maybe(25, () => ({ whistle: effect() }));
  }
  level.rooms[pick(rooms.slice(1))].exits.north = {
    to: "home",
    if: [condition(), ...[maybe(50, condition) ?? []].flat()],
  };
  if (has("endings")) {
    Object.assign(level.endings, {
      away: "Away.",
      asleep: { verdict: "lost", when: maybe(50, () => [test(), test()]) },
    });
    level.rooms[pick(rooms)].exits.south = [{ to: "away", if: condition() }, "asleep"];
  }
  if (has("forced")) {
    level.rooms.notice = { description: "Not that way.", exits: { forced: pick("$back", rooms) } };
    level.rooms[pick(rooms)].exits.up = [{ to: pick(rooms), key: pick(items) }, "notice"];
    if (random.chance(40))
      level.rooms[pick(rooms.slice(1))].exits.forced = {
        to: pick("hall", "home"),
        ...pick({ key: "coin" }, { if: condition() }),
      };
  }

  const { objects } = level;
  for (const id of plain) {
    const triggers = [
      "take",
      "take",
      "drop",
      "use",
      "examine",
      "meet",
      ...given("traits", ...(id === "key" ? ["switch-on"] : ["wear", "eat"])),
    ];
    objects[id] = {
      in: maybe(92, () => pick(rooms, rooms, holders, people, "$player")),
      machine: machine(25, triggers),
    };
  }
  if (has("dark")) objects.key.tags = "light";
  if (has("traits")) Object.assign(objects.coin, { wearable: true, edible: true });
  if (has("traits")) objects.key.switchable = true;
  if (has("limit")) level.carryLimit = 1;
  if (has("counter")) level.counters = { tally: random.below(2) };
  if (has("award")) level.awards = { medal: { points: 1, when: maybe(70, condition) } };
  if (has("group")) objects.kite = { parts: plain };
  const lock = () => pick({}, { key: "key" }, { key: "key" }, { locked: true }, { open: true });
  if (has("chest"))
    objects.chest = {
      in: pick(rooms),
      container: { lid: true, seeThrough: random.chance(30), ...lock() },
      machine: machine(40, ["open", "close", "put", "search"]),
    };
  if (has("bag"))
    objects.bag = { in: pick(rooms), container: pick(true, { lid: true }, { key: "key" }), fixed: false };
  if (has("table"))
    objects.table = {
      in: pick(rooms),
      supporter: true,
      machine: maybe(40, () => ({
        transitions: { on: "put", do: [{ move: "$item", to: pick(rooms, "$self") }, effect()] },
      })),
    };
  if (has("door")) {
    level.doors = {
      gate: {
        ...pick(lock(), lock(), { bolt: pick("hall", "yard") }, { while: test() }),
        machine: machine(20, ["open", "close"]),
      },
    };
    level.rooms.hall.exits.east.door = "gate";
  }
  if (hasLever) {
    const pull = (to) =>
      has("verbs")
        ? reaction("use", { verb: pick("pull", "push"), item: maybe(50, () => pick(plain)), to })
        : reaction(pick("use", "use", "search", "examine", "hear", "turn"), { to });
    const states = {
      up: { transitions: [pull(undefined), pull("down")].slice(random.below(2)) },
      down: { transitions: maybe(50, () => pull("up")), enter: maybe(20, deed) },
    };
    objects.lever = {
      in: pick(rooms),
      fixed: true,
      machine: { states, transitions: maybe(60, () => ({ on: "signal", to: "down" })) },
    };
  }
  if (has("character")) {
    const transitions = [
      reaction("give", { item: maybe(70, () => pick(plain)) }),
      reaction(pick("talk", "show", "ask", "hear", "meet")),
    ];
    const cook = {
      in: pick(rooms),
      machine: {
        states: { idle: { obeys: maybe(40, () => pick([["follow", "stay"]], [["go", "drop"]])) } },
        transitions,
      },
    };
    if (has("mover")) {
      const habit = pick(
        { wander: 50 },
        { walk: pick(rooms, "$player") },
        { snatch: true },
        { command: "follow $player" },
      );
      transitions.push({ on: "turn", do: habit });
      cook.covets = objects.coin.tags = "shiny";
    }
    level.characters = { cook };
  } else if (has("mover")) {
    level.rooms.yard.exits.west ??= "hall";
    level.characters = {
      cat: {
        in: "hall",
        ...pick({ wanders: 50 }, { round: ["hall", "yard"], machine: machine(100, ["meet", "talk"]) }),
      },
    };
  }
  if (has("companion")) level.adventurers = { me: { name: "Ann" }, pal: { name: "Bo", in: pick(rooms) } };
  return JSON.stringify(level, null, 1);
}
