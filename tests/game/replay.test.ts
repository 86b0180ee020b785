import { deflateSync } from "fflate";
import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { MAX_RECORD_BYTES, RecordError } from "../../src/formats/record.ts";
import { dailyRecipe } from "../../src/game/daily.ts";
import { Game } from "../../src/game/game.ts";
import { packRun, unpackRun } from "../../src/game/link.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { shippedGame } from "./shipped.ts";

function played(seed: string): Game {
  const game = mazeGame({ seed, size: "3x3" });
  for (const line of solutionLines(game.state)?.slice(0, 8) ?? []) {
    for (const typed of ["z. z", "undo", "blorp", "take", "look", "take sky", line]) game.send(typed);
  }
  game.send("go sideways");
  return game;
}

const game = played("amber fox");
const text = recordReplay(game);
const lines = text.split("\n");
const FIRST_TURN = lines.indexOf("[commands]") + 1;

function faultIn(content: string | Uint8Array): string {
  try {
    openReplay(content);
  } catch (error) {
    if (error instanceof RecordError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return "none";
}

function edited(index: number, edit: (line: string) => string): string {
  return lines.with(index, edit(lines[index] ?? "")).join("\n");
}

describe("a replay", () => {
  it("is a recipe and one command a line", () => {
    expect(lines.slice(0, 7)).toEqual([
      "Lampwalk replay",
      "format: 1",
      "rules: 1",
      "seed: amber-fox",
      "size: 3x3",
      "floors: 1",
      "gen: 1",
    ]);
    expect(lines.slice(FIRST_TURN, -3).map((line) => line.split(/ +# /))).toEqual(
      game.journal.map(({ command, hash }) => [command, hash]),
    );
    expect(lines.at(-2)).toBe(`[end] 8 turns, ${game.state.hash}`);
  });

  it("agrees with live play hash for hash, whatever was refused, asked or undone", () => {
    const { world, source, commands, finalHash } = openReplay(text);
    const again = new Game(world, source);
    for (const command of commands) again.replay(command);
    expect(again.journal).toEqual(game.journal);
    expect(finalHash).toBe(game.state.hash);
  });

  it.each(['"quoted"', "迷 # ÷", "[end]", "<b>&é", "a:b"])("keeps the seed %s", (seed) => {
    const run = played(seed);
    expect(openReplay(recordReplay(run))).toMatchObject({ source: run.source, finalHash: run.state.hash });
  });

  it("carries a written world with it, to the last space", () => {
    const level = [
      "rooms:",
      "  the porch:",
      "    description: |-",
      "      [end] of the road.  ",
      "",
      "      # Not a comment.",
      "    exits: {north: the hall}",
      "  the hall:",
      "    description: A hall.",
      "    exits: {south: the porch}",
      "",
    ].join("\n");
    const world = openLevelText(level).loaded?.world;
    const run = new Game(world ?? game.world, { level });
    run.send("n. s. n");
    const mailed = recordReplay(run).replace(/ *\n/g, " \r\n");
    expect(openReplay(mailed)).toMatchObject({
      source: { level },
      finalHash: run.state.hash,
      commands: { length: 3 },
    });
    expect(faultIn(mailed.replace("{south: the porch}", "{south: [}"))).toMatch(
      /^[12]\d: The world in this file cannot be read/,
    );
  });

  it.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["Windows line ends", text.replaceAll("\n", "\r\n")],
    ["old Mac line ends", text.replaceAll("\n", "\r")],
    ["trailing spaces and no final newline", text.replaceAll("\n", " \t\n").trimEnd()],
    ["blank lines and indents", `\n\n${text.replaceAll("\n", "\n\n  ")}`],
    ["comments", text.replace("[commands]", "# Watch this.\n[commands]")],
    ["other spaces within a command", text.replaceAll("go ", "go\u00a0 ")],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["settings and sections that are not known", text.replace("\n\n", "\nweather: fine\n\n[notes]\n0 1 2\n")],
  ])("reads the same with %s", (_, content) => {
    const { game: viewer } = openReplay(content);
    while (viewer.advance());
    expect(viewer.journal).toEqual(game.journal);
  });

  it("is refused when cut off at any byte", () => {
    const cuts = Array.from({ length: text.trimEnd().length }, (_, length) => faultIn(text.slice(0, length)));
    expect(cuts.filter((fault) => !/is cut off|is not a replay/.test(fault))).toEqual([]);
  });

  it("names the first turn that diverges, and its line", () => {
    const third = FIRST_TURN + 2;
    expect(faultIn(edited(third, (line) => line.replace(/^.*#/, "wait #")))).toMatch(
      new RegExp(`^${third + 1}: The replay diverges at turn 3: "wait" leads to hash`),
    );
    expect(faultIn(edited(third, (line) => line.replace(/^.*#/, "take sky #")))).toContain(
      'turn 3: "take sky" is refused',
    );
  });

  it.each([
    [edited(1, () => "format: 2"), /^2: .*format "2".*newer Lampwalk/],
    [edited(2, () => "rules: 9"), /^3: .*rules "9"/],
    [edited(3, () => "seed: other"), /^8: .*before its first turn/],
    [edited(3, () => 'seed: "open'), /^4: .*not properly quoted/],
    [edited(3, () => ""), /^1: .*no "seed:" line/],
    [edited(4, () => "size: 9999x9999"), /^5: .*at most 1,000,000 rooms/],
    [edited(5, () => "size: 4x4"), /^6: "size" is set twice/],
    [edited(6, () => "gen: 7"), /^7: There is no generator "7"/],
    [edited(FIRST_TURN, () => ""), /should have 8 turns, and has 7/],
    [edited(FIRST_TURN, () => "go north"), /^14: "go north" does not end in a hash/],
    [edited(FIRST_TURN, (line) => `dance ${line}`), /^14: .*is not a recorded command/],
    [edited(lines.length - 2, (line) => line.replace(/\w{16}/, "0".repeat(16))), /diverges at its end/],
    [edited(FIRST_TURN, (line) => `\u001b[31m${line}`), /^14: .*colour codes/],
    [text + text, /more after the \[end\] line/],
    ["", /^1: .*The file is empty/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x1b, 0x5b]), /^1: This is not a replay[^\p{Cc}]*$/u],
    [new Uint8Array(MAX_RECORD_BYTES + 1), /at most 32 MB/],
  ])("says what is wrong with a damaged file, and where (%#)", (content, fault) => {
    expect(faultIn(content)).toMatch(fault);
  });
});

function won(): Game {
  const run = mazeGame({ seed: "winner" });
  for (const line of solutionLines(run.state) ?? []) run.send(line);
  Object.assign(run.counts, { undos: 3, hints: 2, seconds: 612.25 });
  run.motion = "Ab0_-".repeat(90);
  return run;
}

describe("a whole run", () => {
  const run = won();
  const turns = run.journal.length;

  it("keeps its counts and its motion track, and loses only the track if that is damaged", () => {
    const file = recordReplay(run);
    expect(openReplay(file).game).toMatchObject({ counts: run.counts, motion: run.motion, edited: false });
    expect(openReplay(file.replace("Ab0_", "A?0_"))).toMatchObject({
      game: { motion: "" },
      finalHash: run.state.hash,
    });
  });

  it("can be wound to any turn, either way, with the transcript and the route in step", () => {
    const { game: viewer, marks } = openReplay(recordReplay(run));
    expect([viewer.journal.length, viewer.turnsAhead, viewer.replies]).toEqual([0, turns, [run.opening]]);
    for (const turn of [90, 3, turns, 45, 46, 1]) {
      viewer.seek(turn);
      expect([viewer.state.hash, viewer.turnsAhead]).toEqual([run.journal[turn - 1]?.hash, turns - turn]);
      expect(viewer.replies.at(-1)?.input).toBe(run.replies[turn]?.input);
      expect(viewer.route()).toEqual(run.route().slice(0, viewer.route().length));
      expect(viewer.route().at(-1)).toBe(viewer.state.room.id);
    }
    while (viewer.advance());
    expect(viewer.journal).toEqual(run.journal);
    expect(marks.filter(({ kind }) => kind === "award")).toHaveLength(run.world.awards.length);
    expect(marks.at(-1)).toMatchObject({ turn: turns, kind: "ended" });
  });

  it("can be taken over from any turn", () => {
    const { game: taken } = openReplay(recordReplay(run));
    taken.seek(60);
    taken.send("z. z");
    expect([taken.journal.length, taken.turnsAhead, taken.advance()]).toEqual([62, 0, undefined]);
    taken.send("undo. undo");
    expect(taken.journal).toEqual(run.journal.slice(0, 59));
    expect(openReplay(recordReplay(taken)).finalHash).toBe(taken.state.hash);
  });

  it("is recorded whole while it is watched, until the turns ahead are dropped", () => {
    const { game: viewer } = openReplay(recordReplay(run));
    viewer.seek(7);
    expect([recordReplay(viewer), packRun(viewer)]).toEqual([recordReplay(run), packRun(run)]);
    expect(openSave(writeSave(viewer))).toMatchObject({ edited: false, journal: { length: 7 } });
    viewer.dropTurnsAhead();
    expect(openReplay(recordReplay(viewer)).commands).toHaveLength(7);
  });

  describe("in a link", () => {
    const nothingShipped = async () => undefined;
    const packed = packRun(run);

    it("leaves most of 8,000 characters for the track, and comes back whole", async () => {
      expect(packed).toMatch(/^[\w.-]+$/);
      expect(packRun(run, "").length).toBeLessThan(1000);
      expect(packed.length - packRun(run, "").length).toBe(run.motion.length);
      const { game: opened } = await unpackRun(packed.replace(/.{70}/g, "$&\n"), nothingShipped);
      opened.seek(turns);
      expect(recordReplay(opened)).toBe(recordReplay(run));
    });

    it("is refused when cut off anywhere, or from a newer Lampwalk", async () => {
      for (let length = 0; length < packed.length; length++) {
        await expect(unpackRun(packed.slice(0, length), nothingShipped)).rejects.toThrow(/cut off/);
      }
      await expect(unpackRun(packed.replace(/(?<=^.{99}).{9}/, ""), nothingShipped)).rejects.toThrow(
        RecordError,
      );
      await expect(unpackRun(`2${packed.slice(1)}`, nothingShipped)).rejects.toThrow(/format "2".*newer/);
    });

    it("is not unpacked past 32 MB", async () => {
      const swollen = Buffer.from(deflateSync(new Uint8Array(MAX_RECORD_BYTES + 1), { level: 1 })).toString(
        "base64url",
      );
      await expect(unpackRun(`1.${swollen}..end`, nothingShipped)).rejects.toThrow(/at most 32 MB/);
    });

    it("names a shipped level and its revision instead of carrying it", async () => {
      const visit = shippedGame("cavern");
      for (const line of visit.world.spec.walkthrough?.slice(0, 10) ?? []) visit.send(line);
      const link = packRun(visit);
      const find = async (name: string, revision: number) =>
        revision === visit.source.shipped?.revision ? shippedGame(name) : undefined;
      expect(link.length).toBeLessThan(500);
      expect((await unpackRun(link, find)).finalHash).toBe(visit.state.hash);
      await expect(unpackRun(link, nothingShipped)).rejects.toThrow(/revision \d+ of the level "cavern"/);
      expect(openReplay(recordReplay(visit)).source.shipped).toEqual(visit.source.shipped);
    });
  });
});

it("the daily maze is named by its date, and pins its generator", () => {
  expect(dailyRecipe("2026-12-25")).toEqual({
    seed: "daily-2026-12-25",
    width: 7,
    depth: 7,
    floors: 1,
    generator: 2,
    challenge: "tricky",
  });
});

it("the daily maze opens with its par, and no other maze does", () => {
  const game = mazeGame({ seed: "daily-2026-12-25", gen: "2" });
  expect(game.status().text).toContain(
    `Par for the full score is ${solutionLines(game.state).length} moves.`,
  );
  expect(mazeGame({ seed: "weekly", size: "3x3", gen: "2" }).status().text).not.toContain("Par");
});
