// Opens the largest inputs within the limits, each in a process of its own with a 1 GB heap.
// Run: node scripts/run-bundled.mjs tests/bench/limits.ts [NAME...]
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { zipSync } from "fflate";
import {
  MAX_ENTRIES,
  MAX_EXITS,
  MAX_OBJECTS,
  MAX_ROOMS,
  MAX_TEXT_BYTES,
  MEGABYTE,
} from "../../src/formats/limits.ts";
import { type Loaded, openLevelText } from "../../src/formats/open-world.ts";
import { unzip } from "../../src/library/unzip.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { timed } from "./timing.ts";

const WAYS = ["north", "south", "east", "west", "up", "down", "in", "out"];
const PROSE = "A long passage runs on past pegs and boots to a green door. ";

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const lines = (count: number, make: (index: number) => string): string =>
  `${times(count, make).join("\n")}\n`;

function town(rooms: number): object {
  const room = (id: number): object => ({
    description: PROSE,
    exits: Object.fromEntries(WAYS.map((way, step) => [way, `r${(id + step + 1) % rooms}`])),
    details: Object.fromEntries(
      times(6, (detail) => [`thing${detail}`, "Plain but well made and kept in good repair."]),
    ),
  });
  return {
    rooms: Object.fromEntries(times(rooms, (id) => [`r${id}`, room(id)])),
    objects: Object.fromEntries(
      times(rooms * 3, (id) => [`o${id}`, { name: "a jar", in: `r${id % rooms}`, tags: "glass" }]),
    ),
  };
}

function blockYaml(value: object, indent = ""): string {
  const entry = ([key, one]: [string, string | object]): string =>
    typeof one === "string"
      ? `${indent}${key}: ${one}\n`
      : `${indent}${key}:\n${blockYaml(one, `${indent}  `)}`;
  return Object.entries(value).map(entry).join("");
}

function roomsFile(text: string, exits: number): string {
  const rows = (id: number): string =>
    lines(exits, (row) => `${WAYS[row] ?? `W${row}`} ${((id + row + 1) % MAX_ROOMS) + 1}`);
  return lines(MAX_ROOMS, (id) => `${id + 1}\n${text}\n-----\n${rows(id)}`);
}

const objectsFile = (): string => lines(MAX_OBJECTS, (id) => `O${id}\na jar\n${(id % MAX_ROOMS) + 1}\n`);
const ONE_ROOM = "rooms: { a: Here. }\n";
const MOST = MAX_ENTRIES - 10;

const INPUTS: Record<string, () => Record<string, string | Uint8Array>> = {
  "yaml-quarter": () => ({ "level.yaml": blockYaml(town(MAX_ROOMS / 4)) }),
  yaml: () => ({ "level.yaml": blockYaml(town(MAX_ROOMS)) }),
  json: () => ({ "level.json": JSON.stringify(town(MAX_ROOMS)) }),
  "yaml-list": () => ({ "level.yaml": `${ONE_ROOM}walkthrough: [${"z,".repeat(MOST)}]` }),
  "yaml-table": () => ({
    "level.yaml": `${ONE_ROOM}synonyms:\n${lines(MOST, (id) => ` ${id.toString(36)}x: z`)}`,
  }),
  "yaml-scripts": () => ({
    "level.yaml": `rooms:\n a:\n  onEnter:\n${lines(MOST / 2, () => "  - say: H")}`,
  }),
  "course-prose": () => ({ "rooms.txt": roomsFile(`${PROSE.repeat(4)}\n${PROSE.repeat(9)}`, 2) }),
  "course-entries": () => ({
    "rooms.txt": roomsFile("Room\nA room.", MAX_EXITS / MAX_ROOMS),
    "objects.txt": objectsFile(),
  }),
  "xml-tags": () => ({ "index.html": `<room name="a">${"<b x>z".repeat(MOST)}` }),
  zip: () => ({
    "world.zip": zipSync({
      "rooms.txt": Buffer.from(roomsFile("Room", 2)),
      ...Object.fromEntries(times(15, (id) => [`${id}.png`, new Uint8Array(MAX_TEXT_BYTES)])),
    }),
  }),
};

const READ_BACK = ["yaml", "course-prose", "course-entries"];

/** The first world is still held meanwhile, as it is when a player loads a save. */
function readBack({ source, world }: Loaded): string {
  const { result, milliseconds } = timed(() => openLevelText(source.level));
  if (result.loaded?.world.spec.fingerprint !== world.spec.fingerprint)
    throw new Error(result.problems[0]?.message);
  return `${(source.level.length / MEGABYTE).toFixed(1)} MB written and read back in ${milliseconds} ms; `;
}

async function measure(name: string): Promise<void> {
  const files = Object.entries(INPUTS[name]()).map(([file, content]) => ({
    name: file,
    bytes: Buffer.from(content),
  }));
  const profiler = new GCProfiler();
  profiler.start();
  const before = process.cpuUsage();
  const { loaded, problems } = readWorld(await unzip(files));
  const { user, system } = process.cpuUsage(before);
  const milliseconds = Math.round((user + system) / 1000);
  if (!loaded) throw new Error(problems.find(({ severity }) => severity === "error")?.message);
  const again = READ_BACK.includes(name) ? readBack(loaded) : "";
  const heaps = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics.usedHeapSize);
  const peak = Math.round(Math.max(getHeapStatistics().used_heap_size, ...heaps) / MEGABYTE);
  const size = (files.reduce((sum, { bytes }) => sum + bytes.length, 0) / MEGABYTE).toFixed(1);
  console.log(`${name}: ${size} MB opened in ${milliseconds} ms; ${again}peak heap ${peak} MB`);
}

if (process.env.LIMITS_INPUT) {
  await measure(process.env.LIMITS_INPUT);
} else {
  const asked = process.argv.slice(3);
  for (const name of asked.length > 0 ? asked : Object.keys(INPUTS)) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--max-old-space-size=1024", fileURLToPath(import.meta.url)],
      {
        env: { ...process.env, LIMITS_INPUT: name },
        encoding: "utf8",
      },
    );
    console.log(
      status === 0 ? stdout.trim() : `${name}: FAILED. ${/^.*(Error:|ERROR).*/m.exec(stderr)?.[0]}`,
    );
    if (status !== 0) process.exitCode = 1;
  }
}
