import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { fitted, wrapped } from "../../src/cli/printer.ts";
import { serveOnUsualPort, serveSite } from "../../src/cli/site-server.ts";
import { statusLine } from "../../src/cli/terminal.ts";
import { loadSave, newMaze, verifyReplay } from "../../src/library/index.ts";
import { UNWRITABLE } from "../formats/worlds.ts";
import { IS_LONG } from "../long.ts";
import { buildProgram, PAGE, run, start } from "./program.ts";

const MAZE = "--seed amber-fox --size 4x4";
const LEVEL =
  "rooms:\n  porch:\n    description: A porch.\n    exits: {north: hall}\n  hall:\n    description: A hall.\n    exits: {south: porch}\n";

let folder: string;
beforeAll(async () => {
  folder = await buildProgram();
  mkdirSync(join(folder, "house"));
  writeFileSync(join(folder, "house", "level.yaml"), LEVEL);
  writeFileSync(join(folder, "house", "diary.md"), "Private.");
  mkdirSync(join(folder, "vast"));
  writeFileSync(join(folder, "vast", "rooms.txt"), UNWRITABLE);
});
afterAll(() => rmSync(folder, { recursive: true }));

const emptyFolder = () => mkdtempSync(join(folder, "empty-"));

function statuses(out: string) {
  return out
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe("solve, play and replay", () => {
  it("win a maze, record it, and print it again as it was played", async () => {
    const { out: lines } = await run(folder, `solve ${MAZE}`);
    const [played, printed] = await Promise.all([
      run(folder, `play ${MAZE} --json --record won.txt`, `${lines}look\n`),
      run(folder, `play ${MAZE}`, lines),
    ]);
    const seen = statuses(played.out);
    expect(seen.map(({ input }) => input)).toEqual([null, ...lines.trimEnd().split("\n")]);
    expect(Object.keys(seen[0]).join()).toBe(
      "input,text,room,turn,score,maxScore,inventory,ending,hash,refused,exits,actions",
    );
    expect(seen.at(-1)).toMatchObject({ ending: "won", score: seen[0].maxScore });
    const [asJson, asText] = await Promise.all([
      run(folder, "replay won.txt --json"),
      run(folder, "replay won.txt"),
    ]);
    expect(asJson).toEqual(played);
    expect(asText.out).toBe(
      `${printed.out}Verified ${seen.length - 1} turns. The final hash is ${seen.at(-1).hash}.\n`,
    );

    writeFileSync(
      join(folder, "bad.txt"),
      readFileSync(join(folder, "won.txt"), "utf8").replace(/^go \w+/m, "wait"),
    );
    expect(await run(folder, "replay bad.txt")).toMatchObject({
      status: 1,
      out: "",
      err: expect.stringMatching(/^bad\.txt:\d+: The replay diverges at turn/),
    });
  });

  it("answer every piped line, however it ends, until quit", async () => {
    const { out, status } = await run(
      folder,
      `play ${MAZE} --json`,
      "\ufeffz\r\n\r\nmap\ntranscript\nrestart\nyes\nquit\nz\n",
    );
    const seen = statuses(out);
    expect([status, ...seen.map(({ turn }) => turn)]).toEqual([0, 0, 1, 1, 1, 1, 1, 0, 0]);
    expect(seen.map(({ text }) => text).slice(2, 7)).toEqual([
      "",
      expect.stringContaining("@ you"),
      expect.stringContaining("> z\nTime passes."),
      expect.stringContaining("begin again?"),
      seen[0].text,
    ]);
  });

  it("keep the recording when play is interrupted", async () => {
    const { child, printed, finished } = start(folder, `play ${MAZE} --record cut.txt`);
    child.stdin.write("z\n");
    while (!printed.out.includes("Time passes.")) await once(child.stdout, "data");
    child.kill("SIGINT");
    await finished;
    expect((await run(folder, "replay cut.txt")).out).toContain("Verified 1 turn.");
  });

  it("end quietly when the reader closes the pipe", async () => {
    const { child, finished } = start(folder, `play ${MAZE}`);
    child.stdin.end("help\n".repeat(2000));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await finished).toMatchObject({ status: 0, err: "" });
  });

  it("play a written world, whose replay then needs no other file", async () => {
    expect((await run(folder, "new starter")).status).toBe(0);
    const [solved, checked] = await Promise.all([
      run(folder, "solve --level starter"),
      run(folder, "check --level starter --json"),
    ]);
    expect(JSON.parse(checked.out)).toMatchObject({ ok: true, problems: [] });
    expect((await run(folder, "convert starter --out copy")).status).toBe(0);
    const last = statuses(
      (await run(folder, "play --level copy --json --record copy.txt", solved.out)).out,
    ).at(-1);
    rmSync(join(folder, "copy"), { recursive: true });
    expect(last.ending).toBe("won");
    expect(statuses((await run(folder, "replay copy.txt --json")).out).at(-1).hash).toBe(last.hash);
  });
});

describe("saves", () => {
  it("are written and read by path, in play and with --load, and the replay ends where the player did", async () => {
    const first = statuses((await run(folder, `play ${MAZE} --json`, "z\nsave My Game.save\nz. z\n")).out);
    const lines =
      "z\nload nowhere.save\nsave house/diary.md\nload house/diary.md\nz\nrestore My Game.save\nsave copy.save\nz. z\n";
    const second = statuses((await run(folder, "play --level house --json --record loaded.txt", lines)).out);
    expect(second.slice(2, 5).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^nowhere\.save: There is no such file/),
      expect.stringContaining("is not a save that can be opened, so it was left alone"),
      expect.stringMatching(/^house\/diary\.md:1: This is not a save/),
    ]);
    expect(readFileSync(join(folder, "house", "diary.md"), "utf8")).toBe("Private.");
    expect([second[5].turn, second[6].hash, second[8].hash]).toEqual([2, first[1].hash, first[3].hash]);
    expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);

    const [loaded, replayed, other] = await Promise.all([
      run(folder, `play ${MAZE} --load copy.save --json`, "undo\n"),
      run(folder, "replay loaded.txt --json"),
      run(folder, "play --seed other --load copy.save"),
    ]);
    expect(statuses(loaded.out).map(({ hash }) => hash)).toEqual([first[1].hash, first[0].hash]);
    expect(statuses(replayed.out).at(-1).hash).toBe(first[3].hash);
    expect(other).toMatchObject({ status: 1, err: expect.stringContaining("a save of another world") });
  });

  it("take a name after as or to, a path in the home folder, or no name", async () => {
    const cwd = emptyFolder();
    const lines = "save as foo\nsave to bar\nsave game\nsave ~/x.save\nload ~/x.save\n";
    expect(await run(folder, `play ${MAZE}`, lines, cwd)).toMatchObject({ status: 0, err: "" });
    expect(readdirSync(cwd).sort()).toEqual(["bar", "foo", "x.save"]);
    await run(folder, `play ${MAZE}`, "save game\n", cwd);
    expect(readdirSync(cwd)).toContain("lampwalk.save");
  });

  it.each(["save no/such/folder", "load nowhere"])("fail a script that cannot %s", async (line) => {
    const { status, out, err } = await run(folder, `play ${MAZE} --json`, `${line}\nz\n`);
    expect([status, ...statuses(out).map(({ refused }) => refused)]).toEqual([1, false, true, false]);
    expect(err).toMatch(/^no\S+: There is no such file/);
  });
});

describe("--record", () => {
  it("refuses a world's file or the save being loaded, before play", async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "rooms.yaml"), LEVEL);
    const save = newMaze({ seed: "a", size: "3x3" }).save();
    writeFileSync(join(cwd, "my.save"), save);
    for (const call of ["--level rooms.yaml --record rooms.yaml", "--load my.save --record my.save"]) {
      const err = expect.stringContaining("is not a replay");
      expect(await run(folder, `play ${call}`, "z\n", cwd)).toEqual({ status: 1, out: "", err });
    }
    expect(["rooms.yaml", "my.save"].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([
      LEVEL,
      save,
    ]);
  });

  it("fails a script whose run had to go under another name", async () => {
    const cwd = emptyFolder();
    await run(folder, `play ${MAZE} --record run.replay`, "z\n", cwd);
    expect(await run(folder, "play --seed other --record run.replay", "z\n", cwd)).toMatchObject({
      status: 1,
      err: expect.stringContaining("this run is in run-2.replay"),
    });
  });
});

// Of the programs that lend a terminal, util-linux's `script` is on every Linux.
it.runIf(process.platform === "linux")(
  "keeps the record and the game when its terminal is closed",
  async () => {
    const cwd = emptyFolder();
    const program = `"${process.execPath}" "${join(folder, "cli", "lampwalk.js")}"`;
    const call = `trap : HUP; ${program} play ${MAZE} --record run.replay 2>errors; echo $? >status`;
    const terminal = spawn("script", ["-qc", call, "/dev/null"], {
      cwd,
      env: { ...process.env, SHELL: "/bin/sh" },
    });
    let shown = "";
    const until = async (text) => {
      while (!shown.includes(text)) shown += await once(terminal.stdout, "data");
    };
    await until("move 0");
    terminal.stdin.write("z\r");
    await until("move 1");
    terminal.kill("SIGKILL");
    const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : "");
    await expect.poll(() => read("status"), { timeout: 30_000 }).not.toBe("");
    expect([read("status"), read("errors")]).toEqual(["0\n", "Saved to lampwalk.save.\n"]);
    expect([verifyReplay(read("run.replay")).turns, loadSave(read("lampwalk.save")).state.turn]).toEqual([
      1, 1,
    ]);
  },
);

describe("the command line", () => {
  it.concurrent.each([
    ["--version", 0, /^\d+\.\d+\.\d+\n$/],
    ["--help", 0, /serve.*play.*map.*solve.*replay.*check.*convert.*new/s],
    [`map ${MAZE}`, 0, /^\+---\+/m],
    [`map ${MAZE} --format svg`, 0, /^<svg /],
    [`map ${MAZE} --format json`, 0, /^\{"start":/],
    [`check ${MAZE} --json`, 0, /^\{"ok":true,"format":"maze","rooms":16,/],
    ["play --seed a --seed b", 2, /'--seed' is given more than once \(a, b\)/],
    ["check --seed a --size 3x3 --size 4x4", 2, /'--size' is given more than once/],
    ["convert house --out a --out=b", 2, /'--out' is given more than once/],
    ["--port 0 --level house --level cavern", 2, /'--level' is given more than once/],
    ["play --seed x --size 2x2", 1, /^--size: .*at least 3x3/],
    ["play --level nowhere", 1, /^nowhere:1: There is no such/],
    ["play --record no/such/folder.txt", 1, /^no\/such\/folder\.txt: There is no such file or folder/],
    ["convert vast --out copy", 1, /^vast: This world is too large to write out/],
    ["solve --level house", 1, /has no ending that wins/],
    ["replay missing.txt", 1, /^missing\.txt: There is no such file/],
    ["replay house/diary.md", 1, /^house\/diary\.md:1: This is not a replay/],
    ["play --load house/diary.md", 1, /^house\/diary\.md:1: This is not a save/],
    ["map cavern", 0, /^Floor 1$/m],
    ["solve house", 1, /has no ending that wins/],
    ["play run.save.yaml", 1, /^run\.save\.yaml: There is no such file/],
    ["serve house cavern", 2, /'cavern' needs an option before it/],
    ["play --seed x house", 2, /'house' needs an option before it/],
    ["paly", 2, /unknown command 'paly'. Did you mean "play"/],
    ["map --seed amber fox", 2, /'fox' needs an option before it/],
    ["dance", 2, /unknown command 'dance'/],
    ["play --\u001b[2Jwhat", 2, /unknown option '--what'/],
    ["play --seed x --level house", 2, /cannot be used with/],
    ["map", 2, /Name a world/],
    [`map ${MAZE} --format png`, 2, /ascii, svg, json/],
    ["serve --port http", 2, /0 to 65535/],
    ["replay", 2, /missing required argument/],
  ])("answers %j with status %i", async (call, expected, message) => {
    const { status, out, err } = await run(folder, call);
    expect(expected === 0 ? out : err).toMatch(message);
    expect([status, expected === 0 ? err : out]).toEqual([expected, ""]);
    expect(err).not.toMatch(/\n\s+at /);
  });

  it("checks each world that is named, and fails if any does", async () => {
    const { status, out } = await run(folder, "check --level nowhere --level house --json");
    expect(status).toBe(1);
    expect(statuses(out)).toMatchObject([
      { path: "nowhere", ok: false },
      { path: "house", ok: true },
    ]);
    expect((await run(folder, "check --seed a --seed b --size 3x3")).out).toMatch(
      /^World +Title.*\na .* yes .*\nb .* yes /,
    );
  });

  it("checks the worlds at paths, with a line of JSON for each", async () => {
    const { status, out } = await run(folder, "check nowhere house --json");
    expect(status).toBe(1);
    expect(statuses(out)).toMatchObject([
      { path: "nowhere", title: null, ok: false },
      { path: "house", title: expect.any(String), ok: true, winnable: false },
    ]);
  });

  it.skipIf(process.platform === "win32").each(["cavern", "Ann's $own world"])(
    "gives advice for the folder %s that a shell can follow",
    async (name) => {
      const cwd = emptyFolder();
      const [, advice] = /Try: (.*)/.exec((await run(folder, ["new", name], "", cwd)).out);
      const script = `lampwalk() { "${process.execPath}" ../cli/lampwalk.js "$@"; }; ${advice}`;
      const [title] = execFileSync("sh", ["-c", script], { cwd, input: "", encoding: "utf8" }).split("\n");
      expect(readFileSync(join(cwd, name, "level.yaml"), "utf8")).toContain(`title: ${title}`);
      // Its bare name plays it too, or says how to name it.
      const { out, err } = await run(folder, ["play", name], "", cwd);
      expect(name === "cavern" ? err : out).toContain(
        name === "cavern" ? "write ./cavern" : "Cottage Garden",
      );
    },
  );

  it("opens with the title once, and then the author", async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "pier.yaml"), "title: The Pier\nauthor: Ada Quill\nrooms: { deck: Planks. }");
    expect((await run(folder, "play --level pier.yaml", "", cwd)).out).toMatch(
      /^The Pier\s+By Ada Quill\.\n/,
    );
  });

  it("says when a shipped level's name is also a folder's", async () => {
    const cwd = emptyFolder();
    mkdirSync(join(cwd, "cavern"));
    expect((await run(folder, "solve --level cavern", "", cwd)).err).toContain("write ./cavern");
  });

  it.runIf(IS_LONG)("writes a JSON map that is larger than its heap has room for as one text", async () => {
    const call = [
      "--max-old-space-size=28",
      "cli/lampwalk.js",
      ..."map --seed a --size 300x300 --format json".split(" "),
    ];
    const map = execFileSync(process.execPath, call, { cwd: folder, maxBuffer: 2 ** 26, encoding: "utf8" });
    expect(JSON.parse(map).rooms).toHaveLength(90_000);
  });

  it("has a status line", () => {
    expect(statusLine(newMaze({ seed: "a" }).state)).toMatch(/^.+ · 0 of \d+ points · move 0$/);
  });

  it("wraps for a terminal between words, and keeps an author's own lines", () => {
    expect(wrapped("one two three four\n  five\n\nunbreakable six", 9)).toBe(
      "one two\nthree\nfour\n  five\n\nunbreakable\nsix",
    );
  });

  it.each([24, 40, 60, 79])("fits the whole of the help in %i columns", (columns) => {
    const { paragraphs } = newMaze({ seed: "a", size: "3x3" }).respond("help");
    const shown = paragraphs.map((one) => fitted(one, columns)).join("\n");
    expect(shown.split("\n").filter((line) => line.length > columns)).toEqual([]);
    expect(shown.split(/\s+/)).toEqual(paragraphs.flatMap(({ text }) => text.split(/\s+/)));
  });
});

describe("serve", () => {
  async function serving(options: string, cwd = folder): Promise<URL> {
    const { child, printed, finished } = start(folder, `--port 0 ${options}`, cwd);
    onTestFinished(async () => {
      child.kill();
      await finished;
    });
    while (!printed.out.includes("Ctrl+C")) await once(child.stdout, "data");
    return new URL(/http\S+/.exec(printed.out)?.[0] ?? "");
  }

  /** Sends the path exactly as given, which fetch would tidy first. */
  async function statusOf({ hostname, port }: URL, path: string, headers = {}): Promise<number> {
    const [response] = await once(get({ hostname, port, path, headers }), "response");
    response.resume();
    return response.statusCode;
  }

  it("gives out the site and nothing else, at an address with the whole recipe", async () => {
    const address = await serving("--seed Amber&Fox");
    expect(address.href).toMatch(
      /^http:\/\/127\.0\.0\.1:\d+\/\?seed=amber%26fox&size=7x7&floors=1&gen=2&challenge=tricky$/,
    );
    expect(await (await fetch(address)).text()).toBe(PAGE);
    expect((await fetch(new URL("game.js", address))).headers.get("content-type")).toContain(
      "text/javascript",
    );
    for (const path of [
      "/../package.json",
      "/%2e%2e/package.json",
      "/..%2fhouse/diary.md",
      "/%",
      "/%00",
      "/served/world.json",
    ]) {
      expect([path, await statusOf(address, path)]).toEqual([path, 404]);
    }
    expect((await fetch(address, { method: "POST" })).status).toBe(405);
    const second = await run(folder, `serve --port ${address.port}`);
    expect(second).toMatchObject({
      status: 1,
      err: expect.stringContaining(`Port ${address.port} is already in use: Lampwalk is running`),
    });
  });

  it("gives out an author's world, and tells of each edit, good or bad", async () => {
    mkdirSync(join(folder, "draft"));
    const file = join(folder, "draft", "level.yaml");
    writeFileSync(file, LEVEL);
    writeFileSync(join(folder, "draft", "diary.md"), "Private.");
    const address = await serving("--level draft");
    const world = async () => (await fetch(new URL("served/world.json", address))).json();
    const changes = (await fetch(new URL("served/changes", address))).body
      ?.pipeThrough(new TextDecoderStream())
      .getReader();
    const nextEdition = async () => /data: (\w+)/.exec((await changes?.read())?.value ?? "")?.[1];

    const first = await world();
    expect(address.search).toBe("?served");
    expect(first).toMatchObject({ edition: await nextEdition(), level: expect.stringContaining("A porch.") });
    expect(JSON.stringify(first)).not.toContain("Private.");
    expect(await statusOf(address, "/served/diary.md")).toBe(404);
    expect(await statusOf(address, "/served/world.json", { host: "elsewhere.example" })).toBe(403);

    writeFileSync(file, LEVEL.replace("A porch.", "A veranda."));
    const edition = await nextEdition();
    expect(await world()).toMatchObject({ edition, level: expect.stringContaining("A veranda.") });
    writeFileSync(file, "rooms:\n  porch: [\n");
    await nextEdition();
    expect(await world()).toMatchObject({
      level: null,
      problems: [{ severity: "error", file: "draft/level.yaml" }],
    });
    await changes?.cancel();
  });

  it("reports a world that is too large to write out, and goes on", async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "rooms.txt"), UNWRITABLE);
    const address = await serving("--level .", cwd);
    const world = async () => (await fetch(new URL("served/world.json", address))).json();
    expect(await world()).toMatchObject({
      level: null,
      problems: [{ severity: "error", message: expect.stringContaining("too large to write out") }],
    });
    writeFileSync(join(cwd, "rooms.txt"), UNWRITABLE.replace(/,+/, ","));
    expect(await world()).toMatchObject({
      level: expect.stringContaining("A hall, and long."),
      problems: [],
    });
  });

  it.skipIf(process.platform === "win32").each(["beside", "within"])(
    "goes on watching a folder that is replaced, remade or added to, when started %s it",
    async (where) => {
      const home = realpathSync(emptyFolder());
      const path = join(home, "draft");
      const write = (text) => writeFileSync(join(path, "level.yaml"), text);
      mkdirSync(path);
      write(LEVEL);
      const address = await (where === "beside"
        ? serving("--level draft", home)
        : serving("--level .", path));
      const changes = (await fetch(new URL("served/changes", address))).body.getReader();
      await changes.read();
      const announced = async () => {
        await changes.read();
        return (await fetch(new URL("served/world.json", address))).json();
      };

      cpSync(path, `${path}-copy`, { recursive: true });
      renameSync(path, `${path}-old`);
      renameSync(`${path}-copy`, path);
      write(LEVEL.replace("A porch.", "A veranda."));
      expect(await announced()).toMatchObject({ path, level: expect.stringContaining("A veranda.") });
      rmSync(path, { recursive: true });
      expect(await announced()).toMatchObject({ path, level: null });
      mkdirSync(path);
      write(`${LEVEL}    picture: art/gate.png\nwalkthrough: [north, west]\n`);
      const { problems } = await announced();
      const checked = await run(
        folder,
        `check --json --level ${where === "beside" ? "draft" : "."}`,
        "",
        where === "beside" ? home : path,
      );
      expect(problems).toEqual(JSON.parse(checked.out).problems);
      expect(problems.at(-1).message).toContain('walkthrough\'s "west" is refused');
      cpSync("tests/fixtures/worlds/six-exit/gate.png", join(path, "art", "gate.png"));
      expect((await announced()).pictures).toMatchObject([{ name: "art/gate.png" }]);
      await changes.cancel();
    },
  );

  it("says where the saves are when its usual port is taken, and by what", async () => {
    const site = join(folder, "site");
    const kept = (server) => {
      onTestFinished(() => server.close().closeAllConnections());
      return server.address().port;
    };
    const other = createServer((_, response) => response.end("Some other site")).listen(0, "127.0.0.1");
    await once(other, "listening");
    const ports = [kept(other), kept((await serveSite(site, 0)).server)];
    const warnings = [];
    for (const usual of [...ports, 0]) {
      const { server, address, warning } = await serveOnUsualPort(site, undefined, [usual, 0]);
      kept(server);
      expect(await (await fetch(address)).text()).toBe(PAGE);
      warnings.push(warning);
    }
    expect(warnings).toEqual([
      expect.stringMatching(`in use by another program.\n.*saves.*http://127.0.0.1:${ports[0]}/`),
      expect.stringContaining(`Lampwalk is running at http://127.0.0.1:${ports[1]}/ already`),
      undefined,
    ]);
  });
});

it.skipIf(process.platform === "win32")(
  "is built executable, so that `npx lampwalk` outlasts a rebuild",
  () => {
    expect(execFileSync(join(folder, "cli", "lampwalk.js"), ["--help"], { encoding: "utf8" })).toContain(
      "play",
    );
  },
);
