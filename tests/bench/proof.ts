// How the search does on real worlds, and against brute force. docs/proof.md has the figures.
//   npm run bench:proof -- [PATH...]       the shipped levels without their walkthroughs, and every world under each path
//   npm run bench:proof -- --small 5000    so many seeded small worlds, or FROM-TO
import { filesNamed, levelFiles } from "../../src/cli/levels/named-level.ts";
import { checkWorld, openWorld, SHIPPED_LEVELS, shippedLevel } from "../../src/library/index.ts";
import { tableRowOf } from "../../src/library/summary.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { compare } from "../search/agreement.ts";

const MOST_STATES = 200;
const args = process.argv.slice(3);

function measure(name, files) {
  const before = process.cpuUsage();
  const report = checkWorld(files);
  const { user, system } = process.cpuUsage(before);
  const game = report.route && openWorld(files);
  const end = report.route?.map((line) => game.send(line)).at(-1);
  if (end && !end.ending) process.exitCode = 1;
  const [, , rooms, , , winnable, route, deadEnds] = tableRowOf(name, report);
  const seconds = ((user + system) / 1e6).toFixed(2);
  const outcome = end ? `${end.ending ?? "FAILS"} in ${end.room}` : "-";
  console.log(
    `${name}: ${rooms} rooms, ${winnable}, route ${route}, ${outcome}, dead ends ${deadEnds}, ${seconds} s`,
  );
}

function withoutWalkthrough({ files }) {
  return files.map((file) =>
    file.text ? { ...file, text: file.text.replace(/^walkthrough:.*\n( .*\n|\n)*/m, "") } : file,
  );
}

if (args[0] === "--small") {
  const [to, from = 0] = (args[1] ?? "1000").split("-").map(Number).reverse();
  const kinds = {};
  for (let seed = from; seed < to; seed++) {
    const { kind, faults } = compare(seed, MOST_STATES);
    kinds[kind] = (kinds[kind] ?? 0) + 1;
    for (const fault of faults) console.log(fault);
    if (faults.length > 0) process.exitCode = 1;
  }
  console.log(kinds);
} else {
  for (const path of args) {
    const { choices } = readWorld(filesNamed(path));
    for (const name of choices.length > 0 ? choices : [path]) measure(name, await levelFiles(name));
  }
  if (args.length === 0)
    for (const name of SHIPPED_LEVELS) measure(name, withoutWalkthrough(shippedLevel(name)));
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
