import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { openLevelText } from "../../src/formats/open-world.ts";
import { MAX_RECORD_BYTES, RecordError } from "../../src/formats/record.ts";
import { AutosaveLog } from "../../src/game/autosave.ts";
import { Game } from "../../src/game/game.ts";
import { packRun, unpackRun } from "../../src/game/link.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { isSave, openSave, writeSave } from "../../src/game/save.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { Random } from "../../src/rules/random.ts";
import { World } from "../../src/world/world.ts";
import { sweep } from "../long.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { SHIPPED, shippedGame } from "./shipped.ts";

const NOISE = [
  "z",
  "z. z",
  "undo",
  "look",
  "take",
  "blorp",
  "drop all. take all",
  "go sideways",
  "switch. switch",
  "hint",
];

function winningLines(game: Game): readonly string[] {
  return game.world.spec.walkthrough ?? solutionLines(game.state) ?? [];
}

function faultsIn(content: string | Uint8Array, chunks?: string[]): string[] {
  try {
    openSave(content, chunks);
  } catch (error) {
    if (error instanceof RecordError) return error.problems.map(({ line, message }) => `${line}: ${message}`);
    throw error;
  }
  return [];
}

describe("a game saved at a random turn, loaded and played on", () => {
  const worlds = [
    ...["3x3", "5x4", "6x6"].map((size) => ({
      name: `a ${size} maze`,
      open: () => mazeGame({ seed: "saved", size }),
    })),
    { name: "a default maze", open: () => mazeGame({ seed: "saved" }) },
    ...sweep(["cavern"], SHIPPED).map((name) => ({ name, open: () => shippedGame(name) })),
  ];

  it.each(worlds)("has the hashes of unbroken play and of its replay, in $name", ({ name, open }) => {
    const random = new Random(name, "saves");
    const unbroken = open();
    const lines = winningLines(unbroken).flatMap((line) => {
      const noise = random.chance(15) ? random.pick(NOISE) : undefined;
      // A detour is taken back, so that the rest of the solution still applies.
      const detour = noise === undefined || noise === "undo" ? [] : [`z. ${noise}`, "undo"];
      return [...detour, line, ...(noise === "undo" ? ["undo", line] : [])];
    });
    const breaks = new Set([random.below(lines.length), random.below(lines.length), lines.length - 1]);
    let game = open();
    for (const [index, line] of lines.entries()) {
      unbroken.send(line);
      game.send(line);
      if (breaks.has(index)) game = openSave(writeSave(game));
      expect([line, game.state.hash, game.facing]).toEqual([line, unbroken.state.hash, unbroken.facing]);
    }
    expect(game).toMatchObject({ edited: false, counts: unbroken.counts, journal: unbroken.journal });
    expect([game.status().ending, game.route()]).toEqual(["won", unbroken.route()]);
    expect(writeSave(game)).toBe(writeSave(unbroken));
    expect(openReplay(recordReplay(game)).finalHash).toBe(unbroken.state.hash);
  });
});

const LEVEL = `title: "A: house"
rooms:
  porch:
    name: Front Porch
    description: A porch.
    exits: {north: {to: 2}, west: slide}
  2:
    name: Hall
    description: A hall.
    exits: {south: porch}
  slide:
    description: Whee!
    exits: {forced: porch}
objects:
  "null": {name: umbrella, in: porch}
  __proto__: {name: hat, in: 2}
`;

function houseGame(): Game {
  const { loaded, problems } = openLevelText(LEVEL);
  if (!loaded) throw new Error(JSON.stringify(problems));
  const game = new Game(loaded.world, loaded.source);
  game.send("take umbrella. n. take hat. s");
  return game;
}

it("a save that was edited with YAML's anchors, aliases and merges opens as they say", () => {
  const game = mazeGame({ seed: "amber-fox" });
  const text = writeSave(game)
    .replace(/(hero:.*)\n( +room: )/, "$1\n$2&here ")
    .replace(/(cat:.*\n +)room: .*/, "$1<<: { room: *here }");
  expect(openSave(text).state.place.get("cat")).toBe(game.state.room.id);
  const laughs = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]\n`).join("");
  expect(faultsIn(text.replace("\nstate:", `\nl0: &l0 ha\n${laughs}state:`))[0]).toMatch(/at most 1,250,000/);
});

describe("a save", () => {
  const game = mazeGame({ seed: "edits", size: "4x4" });
  for (const line of winningLines(game).slice(0, 14)) game.send(line);
  game.motion = "track_".repeat(30);
  const text = writeSave(game);
  const lineOf = (pattern: RegExp, within = text) =>
    within.split("\n").findIndex((line) => pattern.test(line)) + 1;
  const HERO_ROOM = /(?<=hero:.*\n +room: )\S+/;
  const HERO_LOAD = /(?<=hero:.*\n.*\n +carrying: \[)/;

  it("is YAML that any reader can read, and survives being rewritten by one", () => {
    expect(parse(text)).toMatchObject({
      format: 1,
      seed: "edits",
      state: { player: "hero", actors: { hero: { room: game.state.room.id } } },
    });
    expect(text).toContain(`# ${game.state.room.name}\n`);
    for (const original of [game, houseGame()]) {
      const rewritten = openSave(stringify(parse(writeSave(original)), { sortMapEntries: true, indent: 4 }));
      expect(rewritten).toMatchObject({ edited: false, journal: original.journal, motion: original.motion });
    }
  });

  it.each([
    ["a byte-order mark and Windows line ends", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["trailing spaces and no final newline", text.replaceAll("\n", "  \n").trimEnd()],
    ["capitals", text.replaceAll(/(?<=^(lampwalk|end): ).*/gm, (words) => words.toUpperCase())],
    ["a note of the player's own", `# Just before the hard part.\n${text}`],
  ])("reads the same with %s", (_, content) => {
    expect(isSave(content)).toBe(true);
    expect(writeSave(openSave(content))).toBe(text);
  });

  it("never loads when it is cut off", () => {
    for (const whole of [text, writeSave(houseGame())]) {
      const bytes = Buffer.from(whole.trimEnd());
      // The last bytes are the likeliest to pass for a whole file.
      const lengths = [...bytes.keys()].filter((at) => at % sweep(7, 1) === 0 || at > bytes.length - 80);
      const faults = lengths.map((length) => faultsIn(bytes.subarray(0, length))[0]);
      expect(faults.filter((fault) => !/is cut off|is not a save/.test(fault ?? ""))).toEqual([]);
    }
  });

  it("goes on from a room, an inventory and a character's state edited by hand, as an edited run", async () => {
    const edited = openSave(
      text
        .replace(HERO_ROOM, "r3-3-0")
        .replace(HERO_LOAD, "lantern, ")
        .replace(/(?<=mapmaker:.*\n.*\n.*\n +state: )\S+/, "sketching"),
    );
    expect(edited).toMatchObject({ edited: true, journal: [], motion: "" });
    expect(edited.status()).toMatchObject({
      room: "r3-3-0",
      turn: 14,
      inventory: expect.arrayContaining(["lantern"]),
    });
    expect(edited.state.machine.get("mapmaker")).toBe("sketching");
    expect(edited.send("undo").rewound).toBe(false);
    edited.send("drop lantern. z");

    const file = recordReplay(edited);
    expect(file).toContain("\nedited: yes\n");
    const reloaded = openSave(writeSave(edited));
    expect(recordReplay(reloaded)).toBe(file);
    for (const replay of [openReplay(file), await unpackRun(packRun(edited), async () => undefined)]) {
      expect(replay).toMatchObject({
        finalHash: edited.state.hash,
        game: { edited: true, state: { room: { id: "r3-3-0" } } },
      });
    }
  });

  it("puts back or sets down what is taken off a list", () => {
    const fresh = writeSave(mazeGame({ seed: "edits", size: "4x4" }));
    const { state } = openSave(fresh.replace("carrying: [letter]", "carrying: []"));
    expect(state.place.get("letter")).toBe(state.roomOf("mapmaker"));
    expect(
      openSave(writeSave(houseGame()).replace('__proto__, "null"', "__proto__")).state.place.get("null"),
    ).toBe("porch");
  });

  it.each([
    ["its state", text.replace(HERO_ROOM, "r3-3-0"), /^The game goes on from an edited save\./],
    ["a command", text.replace(/^ {2}go \w+/m, "  wait"), /journal of turns has been changed or damaged/],
    ["a hash", text.replace(/ # \w{16}$/m, " # ?"), /journal of turns has been changed or damaged/],
    ["its world", writeSave(houseGame()).replace("west: slide", "east: slide"), /world.* has been changed/],
  ])("says that the earlier turns are set aside when %s is changed", (_, content, cause) => {
    const loaded = openSave(content);
    expect(loaded).toMatchObject({ edited: true, journal: [], state: { turn: parse(content).state.turn } });
    expect(loaded.status().text).toMatch(cause);
    expect(loaded.status().text).toContain("earlier turns are set aside");
  });

  it("is still an edited run when its origin is taken out", () => {
    const edited = openSave(text.replace(HERO_ROOM, "r3-3-0"));
    edited.send("z");
    const loaded = openSave(writeSave(edited).replace(/^origin:.*?\n\n/ms, ""));
    expect([loaded.edited, loaded.state.hash]).toEqual([true, edited.state.hash]);
  });

  it.each([
    ["its checksum", text.replace(/^checksum: .*/m, "checksum: lost")],
    ["its trail", text.replace(/(?<=^trail:.*\n +)\d+/m, "99999")],
  ])("loses nothing with %s", (_, content) => {
    expect(content).not.toBe(text);
    expect(writeSave(openSave(content))).toBe(text);
  });

  it.each([
    ["no space after a colon", (line) => line.replace(/^([ \w-]+): (?=[^#])/, "$1:")],
    ["no colon", (line) => line.replace(/^( +(?:room|facing|carrying|state)):/, "$1")],
    ["an indent a space short", (line) => line.replace(/^ (?= +(room|facing|carrying|state):)/, "")],
    ["a tab for an indent", (line) => line.replace(/^ +/, "\t")],
    ["a tab within an indent", (line) => line.replace(/^ {2}/, "$&\t")],
    ["a bracket left open", (line) => line.replace(/[\]}]$/, "")],
    ["a quotation mark left open", (line) => line.replace(/^([ \w-]+: )(?=\w)/, '$1"')],
  ])("reads as meant, or has one error at the line, with %s anywhere", (_, slip) => {
    const lines = text.split("\n");
    const wrong = [];
    let errors = 0;
    for (let at = 1; at < lineOf(/^journal:/) + 2; at++) {
      const slipped = lines.with(at, slip(lines[at])).join("\n");
      if (slipped === text) continue;
      const faults = faultsIn(slipped);
      const isRight =
        faults.length === 0
          ? writeSave(openSave(slipped)) === text
          : faults.length === 1 && faults[0].startsWith(`${at + 1}: `) && !faults[0].includes("not YAML");
      if (!isRight) wrong.push([at + 1, slip(lines[at]), faults]);
      errors += faults.length;
    }
    expect([wrong, errors > 0]).toEqual([[], true]);
  });

  it("gives every bad edit its line and a suggestion", () => {
    const bad = text
      .replace("player: hero", "player: Robin")
      .replace("turn: 14", "turn: -1")
      .replace(HERO_ROOM, "r3-3-9")
      .replace(HERO_LOAD, "lantren, ")
      .replace(/(?<=mapmaker:.*\n.*\n.*\n +state: )\S+/, "wondering")
      .replace("  visited:", "  vistied:");
    expect(faultsIn(bad)).toEqual([
      `${lineOf(/player:/)}: There is no adventurer "Robin". Did you mean "hero"?`,
      `${lineOf(/^ {2}turn:/)}: "-1" should be a whole number, from 0 up.`,
      `${lineOf(/r3-3-9/, bad)}: There is no room "r3-3-9". Did you mean "r3-3-0"?`,
      `${lineOf(/lantren/, bad)}: There is no thing or actor "lantren". Did you mean "lantern"?`,
      `${lineOf(/wondering/, bad)}: There is no state "wondering". Did you mean "wandering"?`,
      `${lineOf(/vistied/, bad)}: There is no entry "vistied". Did you mean "visited"?`,
    ]);
  });

  it.each([
    [text.replace("format: 1", "format: 2").replace("end: of save", ""), /^2: .*format "2".*newer Lampwalk/],
    [text.replace("rules: 1", "rules: 2"), /^3: .*rules "2"/],
    [text.replace("gen: 1", "gen: 9"), /^7: There is no generator "9"/],
    [text.replace("undos: 0", "undos: some"), /"undos" should be a number/],
    [text.replace(HERO_ROOM, "null"), /must be in a room/],
    [text.replace(HERO_ROOM, "[a, b]"), /should be one value/],
    [text.replace(HERO_LOAD, "hero, "), /"hero" ends up inside itself/],
    [text.replace(HERO_LOAD, "postbox, "), /"postbox" cannot be carried/],
    [text.replaceAll("carrying: [", "carrying: [lantern, "), /"lantern" is also carried by "hero"/],
    [text.replace("joined: true", "joined: maybe"), /should be true or false/],
    [text.replace("  facing:", "\tfacing:"), /Indent with spaces/],
    [text.replace("room: ", "room:"), /Put a space after the colon/],
    [text.replace("  facing:", "  turn: 3\n  facing:"), /"turn" is also on line \d+/],
    [text.replace(HERO_ROOM, "*hall"), /There is no anchor "hall"/],
    [text.replace(/^state:/m, "estate:"), /There is no "state:" section/],
    [text.replace(/^state:/m, "---\nstate:"), /A file holds one save/],
    [text.replace(HERO_LOAD, "[".repeat(50_000)), /nested more than 32 deep/],
    [text.replace(HERO_ROOM, `\n        ${"- ".repeat(20_000)}`), /nested more than 32 deep|not YAML/],
    [writeSave(houseGame()).replace("room: porch", "room: slide"), /Nobody can stay in "slide"/],
    [writeSave(houseGame()).replace("room: porch", "room: hall"), /Did you mean "2"/],
    [text.replace("player: hero", "player: Robbin"), /Did you mean "hero"/],
    [text.replace(HERO_LOAD, "trombone, "), /"trombone"\. Try (?!hero)/],
    [recordReplay(game), /It is a replay/],
    [new Uint8Array(MAX_RECORD_BYTES + 1), /at most 32 MB/],
  ])("says what is wrong with it, and where (%#)", (content, fault) => {
    expect(faultsIn(content)[0]).toMatch(fault);
  });

  it("loads or is refused, and plays without a crash, whatever is done to its state", () => {
    const random = new Random("saves", "mutation");
    const lines = text.split("\n");
    const [first, last] = [lineOf(/^state:/), lineOf(/draws:/)];
    const words = [...new Set(text.match(/[\w-]+/g)), "null", "[]", "{}", "__proto__"];
    let loadedCount = 0;
    for (let round = 0; round < sweep(30, 150); round++) {
      const at = first + random.below(last - first);
      const line = lines[at]?.replace(/[\w-]+(?=[^#]*(#|$))/g, (word) =>
        random.chance(35) ? random.pick(words) : word,
      );
      const mutated = lines.with(at, random.chance(15) ? "" : (line ?? "")).join("\n");
      if (faultsIn(mutated).length > 0) continue;
      const loaded = openSave(mutated);
      for (const typed of ["z", "hint", "n", "e", "drop all", "switch"]) loaded.send(typed);
      expect(openSave(writeSave(loaded)).state.hash).toBe(loaded.state.hash);
      loadedCount++;
    }
    expect(loadedCount).toBeGreaterThan(10);
  });
});

describe("a save from an engine that played differently", () => {
  /** The house under its own name, but where going north is counted too. */
  function otherGame(): Game {
    const { loaded } = openLevelText(LEVEL.replace("A hall.", "A hall.\n    onEnter: [{count: visits}]"));
    const { world, source } = houseGame();
    return new Game(new World({ ...loaded.world.spec, fingerprint: world.spec.fingerprint }), source);
  }
  const NAMED = /version of Lampwalk that plays differently: turn 2, "go north", no longer does/;

  it.each([
    ["as it loads", 0],
    ["when a long one is first undone", 2],
  ])("is no edit, keeps its turns, and says so %s", (_, lines) => {
    const game = otherGame();
    game.send("take umbrella. n. s");
    for (let line = 0; line < lines * 2; line++) game.send("z. ".repeat(600));
    const loaded = openSave(writeSave(game));
    loaded.send("undo");
    expect(loaded.transcript().split(NAMED)).toHaveLength(2);
    expect(writeSave(loaded)).toBe(writeSave(game));

    loaded.send("drop umbrella");
    expect(loaded.send("undo").rewound).toBe(true);
    loaded.send("n");
    expect(openSave(writeSave(loaded))).toMatchObject({ edited: false, journal: loaded.journal });
    expect(openReplay(recordReplay(loaded))).toMatchObject({
      finalHash: loaded.state.hash,
      commands: { length: 1 },
    });
  });

  it("has an autosave's last turns played again", () => {
    const game = otherGame();
    const log = new AutosaveLog(game);
    game.send("take umbrella. n. take hat");
    const loaded = openSave(log.head, [log.next()]);
    expect(loaded.status()).toMatchObject({ text: expect.stringMatching(NAMED), room: "2", turn: 3 });
    expect([loaded.edited, loaded.send("undo").rewound]).toEqual([false, true]);
  });
});

describe("a long run", () => {
  it("keeps its trail in an autosave too, through undo", () => {
    const game = houseGame();
    const log = new AutosaveLog(game);
    const chunks = [
      "n. s. ".repeat(330),
      "n",
      "z. ".repeat(600),
      "undo",
      "undo",
      ...Array(3).fill("n. s. ".repeat(330)),
      "n",
    ].map((line) => {
      game.send(line);
      return log.next();
    });
    expect(game.journal.length).toBeGreaterThan(2000);
    expect(openSave(log.head, chunks).route()).toEqual(game.route());
  });

  it("loads from its snapshot with its whole trail, and can still be undone past it", () => {
    const game = houseGame();
    for (let line = 0; line < 5; line++) game.send("n. s. ".repeat(250));
    const loaded = openSave(writeSave(game));
    expect([loaded.journal.length, loaded.route()]).toEqual([2504, game.route()]);
    for (const one of [game, loaded]) one.send("z. undo. undo");
    expect([loaded.state.hash, loaded.journal.length, loaded.route()]).toEqual([
      game.state.hash,
      2004,
      game.route(),
    ]);
  });
});

describe("an autosave", () => {
  it("does not write the whole track again after an undo", () => {
    const game = mazeGame({ seed: "amber-fox" });
    game.motion = "A".repeat(7000);
    const log = new AutosaveLog(game);
    game.motion = `${"A".repeat(6993)}BBBBBBB`;
    const chunk = log.next();
    expect([chunk.length < 500, openSave(log.head, [chunk]).motion]).toEqual([true, game.motion]);
  });

  it("holds the game after every input, undo included, in chunks that do not grow with the run", () => {
    const random = new Random("autosave", "lines");
    const game = houseGame();
    const log = new AutosaveLog(game);
    const chunks: string[] = [];
    for (let count = 0; count < 400; count++) {
      game.send(count < 2 ? "undo" : random.pick(["n", "s", "z. z", "take all", "drop all", "undo", "look"]));
      game.motion = count % 90 === 0 ? "afresh" : `${game.motion}${count % 3 === 0 ? "ab" : ""}`;
      chunks.push(...[log.next() ?? []].flat());
      if (count % 37 === 0) expect(writeSave(openSave(log.head, chunks))).toBe(writeSave(game));
    }
    expect(log.next()).toBeUndefined();
    expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThan(700);
    expect(chunks.filter((chunk) => chunk.includes('"facts"')).length).toBeGreaterThan(2);
    expect(faultsIn(log.head, chunks.with(5, "{"))).toEqual([
      "1: Part 6 of the autosave is missing or damaged.",
    ]);
    expect(faultsIn(log.head, chunks.toSpliced(3, 100))[0]).toMatch(/missing or damaged/);
  });
});
