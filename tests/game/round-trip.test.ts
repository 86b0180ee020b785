import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { MAX_RECORD_BYTES, MAX_TURNS } from "../../src/formats/record.ts";
import { AutosaveLog } from "../../src/game/autosave.ts";
import { Game } from "../../src/game/game.ts";
import { packRun, unpackRun } from "../../src/game/link.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { Fixture, Item } from "../../src/world/thing.ts";
import { sweep } from "../long.ts";
import { mazeGame } from "../transcripts/worlds.ts";

const RUNS = { seed: 1859, numRuns: sweep(4, 30), endOnFailure: true };
/** What YAML, JSON, the journal, or the tidying of a file as it is read would take for something else. */
const PIECES = [
  ..."a Z 7 007 1.50 1e3 0x1f null ~ yes No true << --- ... __proto__ constructor [end] + # : - ? , \" ' \\ \\n".split(
    " ",
  ),
  ..."[ ] { } & * ! | > % @ ` = é e\u0301 \u0338 \u212b \u1100\u1161 迷 🦊 \ud83e \ufffd \u202e".split(" "),
  ...[" ", "  ", ": ", " #", "\n", "\n\n", "\t", "\u00a0", "\u200b", "\u2028", "\u2029", "\ufeff", "\u3000"],
  "\nend: of save\n",
];
const awkward = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(""));

const asFile = (text) => Buffer.from(text);
const turnsOf = (game) => game.journal.map(({ command, hash }) => [command, hash]);

async function expectReadBack(game: Game, play: (keep: () => void) => void) {
  const log = new AutosaveLog(game);
  const chunks = [];
  play(() => chunks.push(...[log.next() ?? []].flat()));
  const { edited, journal, state } = game;
  const save = writeSave(game);
  for (const loaded of [openSave(asFile(save)), openSave(log.head, chunks)]) {
    expect([loaded.edited, loaded.isOutdated, loaded.state.hash]).toEqual([edited, false, state.hash]);
    expect([loaded.journal, loaded.route()]).toEqual([journal, game.route()]);
    expect(writeSave(loaded)).toBe(save);
  }
  const replays = [
    openReplay(asFile(recordReplay(game))),
    await unpackRun(packRun(game), async () => undefined),
  ];
  for (const { game: watched, source } of replays) {
    watched.seek(journal.length);
    expect([watched.edited, watched.state.hash, turnsOf(watched)]).toEqual([
      edited,
      state.hash,
      turnsOf(game),
    ]);
    expect([source.level, source.recipe]).toEqual([game.source.level, game.source.recipe]);
  }
}

/** JSON is YAML, and escapes bring any text at all into a world. */
function levelOf([hall, attic, hat, box, hero, counter, mood, way], [name, prose]) {
  const table = (...entries) => Object.fromEntries(entries);
  const states = table(
    ["asleep", { transitions: [{ on: "talk", do: [{ say: prose }], to: mood }] }],
    [mood, { transitions: [{ on: "hear", do: [{ say: prose }] }] }],
  );
  const level = {
    title: name,
    start: hall,
    rooms: table(
      [hall, { name, description: prose, exits: table([way, attic], ["up", attic]) }],
      [attic, { description: prose, points: -3, onEnter: [{ count: counter }], exits: { down: hall } }],
    ),
    objects: table(
      [hat, { name, description: prose, in: hall }],
      [box, { name, in: attic, container: true }],
    ),
    adventurers: table([hero, { name, in: hall }]),
    characters: { owl: { name, in: attic, machine: { initial: "asleep", states } } },
  };
  return JSON.stringify(level).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

describe("whatever is written opens as the same game", () => {
  it("with awkward ids, names, prose and said words", async () => {
    const ids = fc.uniqueArray(awkward, { minLength: 8, maxLength: 8, selector: (id) => id.trim() });
    const property = fc.asyncProperty(ids, fc.tuple(awkward, awkward), awkward, async (ids, texts, word) => {
      const { loaded } = openLevelText(levelOf(ids, texts));
      fc.pre(loaded !== undefined);
      const game = new Game(loaded.world, loaded.source);
      const { things } = loaded.world.spec;
      const [hat, box] = [Item, Fixture].map((kind) => things.find((thing) => thing instanceof kind).id);
      const commands = [
        { verb: "take", target: hat },
        { verb: "go", way: game.state.room.passages[0].word },
        { verb: "talk", target: "owl" },
        { verb: "say", word },
        { verb: "put", item: hat, target: box },
        { verb: "take", target: hat },
      ];
      await expectReadBack(game, (keep) => {
        for (const command of commands) {
          game.act(command);
          keep();
        }
      });
      expect([game.journal.length, game.state.score]).toEqual([commands.length, -3]);

      const edited = openSave(writeSave(game).replace("  turn: 6\n", "  turn: 60\n"));
      expect(edited.edited).toBe(true);
      await expectReadBack(edited, (keep) => keep(edited.act({ verb: "say", word })));
    });
    await fc.assert(property, RUNS);
  });

  it("with an awkward seed", async () => {
    const seeds = awkward.filter((seed) => seed.trim() !== "" && !/\p{Cs}/u.test(seed));
    const property = fc.asyncProperty(seeds, async (seed) => {
      const game = mazeGame({ seed, size: "3x3" });
      await expectReadBack(game, (keep) => keep(game.send("z. z")));
    });
    await fc.assert(property, { ...RUNS, numRuns: 15 });
  });
});

describe("a run that is past a limit", () => {
  const writers = [writeSave, recordReplay, packRun];

  it("is written without the camera's track, if that is enough", () => {
    const game = mazeGame({ seed: "long", size: "3x3" });
    const plain = [recordReplay(game), packRun(game)];
    game.motion = "A".repeat(MAX_RECORD_BYTES);
    expect([recordReplay(game), packRun(game)]).toEqual(plain);
  });

  it("is refused by its bytes, not its characters", () => {
    const { world } = mazeGame({ seed: "long", size: "3x3" });
    const game = new Game(world, { level: "迷".repeat(MAX_RECORD_BYTES / 3 + 1) });
    for (const write of writers) expect(() => write(game)).toThrow(/at most 32 MB/);
  });

  it("is refused by its turns", () => {
    const game = mazeGame({ seed: "long", size: "3x3" });
    game.send("z");
    const [turn] = game.journal;
    for (let turns = 0; turns < MAX_TURNS; turns++) game.journal.push(turn);
    for (const write of writers) expect(() => write(game)).toThrow(/at most 1,000,000 turns/);
  });
});
