import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { atPath } from "../../src/cli/failure.ts";
import { GameHost } from "../../src/cli/game-host.ts";
import { Recorder } from "../../src/cli/recorder.ts";
import { claimFile, writeClaimed } from "../../src/cli/safe-write.ts";
import { InputError, loadSave, newMaze, verifyReplay } from "../../src/library/index.ts";

const project = process.cwd();
let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "lampwalk-host-"));
  process.chdir(folder);
  vi.stubEnv("HOME", folder);
  vi.spyOn(console, "error").mockImplementation(() => undefined);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.chdir(project);
  rmSync(folder, { recursive: true });
});

function hosting(seed, { isTyped = true, record = undefined } = {}) {
  const game = newMaze({ seed, size: "3x3" });
  return new GameHost(game, { isTyped, recorder: record && new Recorder(record, game) });
}

/** Sends each line, and gives the last thing said. */
function type(host, ...lines) {
  return lines.map((line) => host.send(line).paragraphs.at(-1)?.text).at(-1);
}

/** The seed and the turns of every save and replay in the folder, by name. */
function runs() {
  const runIn = (name) => {
    const text = readFileSync(name, "utf8");
    const replay = verifyReplay(name.endsWith(".replay") ? text : loadSave(text).replay());
    return `${replay.game.world.recipe.seed} ${replay.turns}`;
  };
  return Object.fromEntries(readdirSync(".").map((name) => [name, runIn(name)]));
}

describe("saving", () => {
  it("says that nothing was saved when it fails", () => {
    expect(type(hosting("a"), "save nodir/x")).toMatch(/no such file.*\sNothing was saved\./);
  });

  it.each([
    ["EFBIG", "larger than the system allows"],
    ["EDQUOT", "share of the disk"],
    ["EROFS", "read-only"],
  ])("puts %s in plain words", (code, words) => {
    const write = () => {
      throw Object.assign(new Error(code), { code });
    };
    expect(() => atPath("x", write)).toThrow(words);
  });

  it("is offered to a person who quits with moves unsaved", () => {
    const host = hosting("a");
    expect([type(host, "z", "quit"), host.hasQuit]).toEqual(["Save first? (yes or no)", false]);
    expect([type(host, "z", "q", "Yes."), host.hasQuit]).toEqual(["Goodbye.", true]);
    expect(runs()).toEqual({ "lampwalk.save": "a 2" });
    expect(type(hosting("b"), "load", "quit")).toBe("Goodbye.");
  });

  it("comes before a quit on the same line, which waits if the save has a question", () => {
    const host = hosting("a");
    type(host, "z", "save foo then quit");
    expect([host.hasQuit, runs()]).toEqual([true, { foo: "a 1" }]);
    const other = hosting("b");
    expect(type(other, "z", "save foo then quit")).toContain('(Not done: "quit".');
    expect([other.hasQuit, runs()]).toEqual([false, { foo: "a 1" }]);
  });

  it("is offered on Ctrl-C or Ctrl-D, and a second press leaves without it", () => {
    const host = hosting("a");
    host.send("z");
    expect([host.interrupt().paragraphs[0].kind, host.hasQuit]).toEqual(["question", false]);
    host.interrupt();
    host.finish(true);
    expect([host.hasQuit, runs()]).toEqual([true, {}]);
  });

  it("with no name takes a fresh one beside another game's, and a bare load finds the latest", () => {
    type(hosting("a"), "z", "save");
    type(hosting("b"), "z", "save", "z", "save");
    type(hosting("c"), "z", "quit", "yes");
    expect(runs()).toEqual({ "lampwalk.save": "a 1", "lampwalk-2.save": "b 2", "lampwalk-3.save": "c 1" });
    utimesSync("lampwalk-2.save", new Date(), new Date(Date.now() + 5000));
    const host = hosting("d");
    host.send("load");
    expect(host.game.world.recipe.seed).toBe("b");
  });

  it("replaces a save that is carried on, even by an undo or in another sitting, but not after a restart", () => {
    type(hosting("a"), "z", "z", "save x", "undo", "undo", "save x");
    expect(runs()).toEqual({ x: "a 0" });
    type(hosting("a"), "z", "z", "z", "save x");
    type(hosting("b"), "load x", "undo", "save", "restart", "yes", "z", "save");
    expect(runs()).toEqual({ x: "a 2", "x-2": "a 1" });
  });

  it("asks a person before replacing another game, and keeps both for a script", () => {
    type(hosting("a"), "z", "save x");
    const [person, script] = [hosting("b"), hosting("c", { isTyped: false })];
    expect(type(person, "save x")).toBe("x holds another game. Replace it? (yes or no)");
    type(person, "no", "save x", "z", "yes");
    type(script, "z", "save x", "z", "save x");
    expect([runs(), script.failures.length]).toEqual([{ x: "a 1", "x-2": "c 2" }, 2]);
    expect(type(person, "save x", "yes")).toBe("Saved to x.");
    expect(runs().x).toBe("b 1");
  });

  it("leaves what another terminal has saved meanwhile", () => {
    const [one, other] = [hosting("a"), hosting("a")];
    type(one, "z", "save x");
    type(other, "load x", "z", "z", "save");
    expect(type(one, "z", "save")).toBe("Saved to x-2.");
    type(one, "save x");
    type(other, "z", "save");
    expect(type(one, "yes")).toContain("has just been changed");
    expect(runs()).toEqual({ x: "a 4", "x-2": "a 2" });
  });

  it("does not take a name that was free a moment ago", () => {
    const claim = claimFile("x", () => true);
    writeFileSync("x", "Mine.");
    expect([writeClaimed(claim, "Theirs."), readFileSync("x", "utf8")]).toEqual([false, "Mine."]);
  });

  it("never replaces a read-only save", () => {
    const host = hosting("a");
    type(host, "save");
    chmodSync("lampwalk.save", 0o444);
    expect(type(host, "z", "save lampwalk.save")).toContain("is read-only");
    type(host, "save");
    expect(runs()).toEqual({ "lampwalk.save": "a 0", "lampwalk-2.save": "a 1" });
  });

  it.skipIf(process.platform === "win32")("writes through a link, and keeps the file's permissions", () => {
    const host = hosting("a");
    symlinkSync("real", "link");
    type(host, "save link");
    chmodSync("real", 0o660);
    type(host, "z", "save");
    expect(runs()).toEqual({ link: "a 1", real: "a 1" });
    expect([lstatSync("link").isSymbolicLink(), statSync("real").mode & 0o777]).toEqual([true, 0o660]);
  });

  it("writes nothing, and does not quit, if the save could not be read back", () => {
    const host = hosting("a");
    type(host, "save");
    vi.spyOn(host.game, "save").mockImplementation(() => {
      throw new InputError([], "Too large.");
    });
    expect(type(host, "z", "quit", "yes")).toContain("Too large.");
    expect([host.hasQuit, runs()]).toEqual([false, { "lampwalk.save": "a 0" }]);
  });

  it("takes a fresh name for a person who is cut off", () => {
    const host = hosting("a");
    type(host, "z", "save", "z");
    host.finish(true);
    expect(runs()).toEqual({ "lampwalk.save": "a 1", "lampwalk-2.save": "a 2" });
  });
});

describe("recording", () => {
  function recorded(seed, ...lines) {
    const host = hosting(seed, { record: "r.replay" });
    type(host, ...lines);
    host.finish(false);
    return host;
  }

  it("replaces a run only with one that carries on from it", () => {
    recorded("a", "z");
    expect(recorded("a", "z", "z", "z").failures).toEqual([]);
    recorded("a");
    recorded("b");
    expect(runs()).toEqual({ "r.replay": "a 3" });
    recorded("a", "z", "z", "z", "undo");
    recorded("b", "z", "z", "z", "z");
    expect(runs()).toEqual({ "r.replay": "a 3", "r-2.replay": "a 2", "r-3.replay": "b 4" });
  });

  it("goes beside a replay that has lost a line", () => {
    recorded("a", "z");
    const damaged = readFileSync("r.replay", "utf8").replace(/^start:.*\n/m, "");
    writeFileSync("r.replay", damaged);
    recorded("a", "z", "z");
    expect([readFileSync("r.replay", "utf8"), verifyReplay(readFileSync("r-2.replay")).turns]).toEqual([
      damaged,
      2,
    ]);
  });

  it("keeps each run that is given up by a restart or a load", () => {
    type(hosting("b"), "z", "save x");
    recorded("a", "z", "z", "restart", "", "yes", "z", "load x", "load x", "z");
    expect(runs()).toEqual({ x: "b 1", "r.replay": "b 2", "r-2.replay": "a 2", "r-3.replay": "a 1" });
  });

  it.each(["undo", "restart"])("keeps a win that is followed by %s", (line) => {
    recorded("a", ...newMaze({ seed: "a", size: "3x3" }).solution(), line);
    expect(readdirSync(".")).toEqual(["r.replay"]);
    expect(verifyReplay(readFileSync("r.replay")).ending).toBe("won");
  });

  it("goes beside a file that has appeared during play, or home if its folder has gone", () => {
    mkdirSync("gone");
    const hosts = [hosting("a", { record: "r.replay" }), hosting("b", { record: "gone/s.replay" })];
    rmSync("gone", { recursive: true });
    recorded("c", "z");
    for (const host of hosts) {
      host.send("z");
      host.finish(false);
    }
    expect(runs()).toEqual({ "r.replay": "c 1", "r-2.replay": "a 1", "s.replay": "b 1" });
  });
});
