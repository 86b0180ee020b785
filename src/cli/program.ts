import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { plain } from "../language/text.ts";
import { PAPERS } from "../plan/paper/papers.ts";
import { check } from "./check.ts";
import { edit } from "./editing/edit.ts";
import { convertLevel } from "./levels/convert.ts";
import { newLevel } from "./levels/new.ts";
import { deliver } from "./levels/printed.ts";
import { drawMap, MAP_FORMATS, type MapOptions } from "./map.ts";
import { play } from "./play.ts";
import { type PublishOptions, publish } from "./publish.ts";
import { replay } from "./replay.ts";
import { serve } from "./serve.ts";
import { DEFAULT_PORT } from "./site-server.ts";
import { solve } from "./solve.ts";
import { gameFrom, named, type WorldOptions, withWorldOptions } from "./world-options.ts";

const HIGHEST_PORT = 65535;
const EXAMPLES = `
Examples:
  lampwalk                                   serve the 3D game
  lampwalk play --seed amber-fox             play a maze in the terminal
  lampwalk solve --seed amber-fox | lampwalk play --seed amber-fox --record run.replay
  lampwalk replay run.replay
  lampwalk check homework.zip                mark a class's worlds
  lampwalk edit my-world                     draw a world, and walk it
  lampwalk new my-world && lampwalk serve --level my-world`;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${HIGHEST_PORT}.`);
}

function portOption(): Option {
  const meaning = `0 picks a free one (default: ${DEFAULT_PORT}, or the next that is free)`;
  return new Option("--port <n>", meaning).argParser(readPort);
}

/** Commander keeps only the last value of an option that is given twice. This gives them all, once parsed. */
function gatherValues(command: Command): Map<string, Set<string>> {
  const given = new Map<string, Set<string>>();
  for (const option of command.options.filter(({ required }) => required)) {
    const name = option.name();
    command.on(`option:${name}`, (value: string) =>
      given.set(name, new Set([...(given.get(name) ?? []), value])),
    );
  }
  return given;
}

function refuseRepeats(command: Command, repeatable: readonly string[]): void {
  const given = gatherValues(command);
  command.hook("preAction", () => {
    for (const [name, values] of given) {
      if (values.size > 1 && !repeatable.includes(name))
        command.error(
          `error: option '--${name}' is given more than once (${[...values].join(", ")}). Keep one.`,
        );
    }
  });
}

/** The command line. A wrong call throws commander's error, once that has been printed. */
export function buildProgram(): Command {
  const program = new Command("lampwalk")
    .description("A first-person 3D maze explorer that is also a complete text adventure.")
    .version(version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError('Run "lampwalk --help" for the commands and their options.')
    .configureOutput({ outputError: (text, write) => write(plain(text)) })
    .exitOverride();

  withWorldOptions(program.command("serve", { isDefault: true }))
    .description("serve the game on 127.0.0.1 and print its address (the default)")
    .addOption(portOption())
    .action(serve);
  withWorldOptions(program.command("play"))
    .description("play in the terminal, or read piped lines to their end")
    .option("--load <save>", "go on from a save, which carries its own world")
    .option("--record <file>", "write the run as a replay")
    .option("--json", "print one status a line")
    .action(play);
  withWorldOptions(program.command("map"))
    .description("draw a whole world")
    .addOption(
      new Option("--format <format>", "how to draw it").choices(Object.keys(MAP_FORMATS)).default("ascii"),
    )
    .addOption(
      new Option("--paper <size>", "draw it for print; a maze becomes a pencil puzzle")
        .choices(Object.keys(PAPERS))
        .implies({ format: "svg" }),
    )
    .option("--answer", "with --paper, draw the way through")
    .action((options: MapOptions) => drawMap(named(options)));
  withWorldOptions(program.command("publish"))
    .description("write a world as one HTML file, which plays with no network")
    .requiredOption("--out <file.html>", "a new file, or an earlier edition of this game")
    .action((options: PublishOptions) => publish(named(options)));
  withWorldOptions(program.command("solve"))
    .description("print winning commands, one a line, ready to pipe into play")
    .action(async (options: WorldOptions) => solve(await gameFrom(named(options)), options.level));
  program
    .command("replay")
    .description("verify a recorded run, and print it as play would")
    .argument("<file>", "a replay, from the page or from play --record")
    .option("--json", "print one status a line")
    .action(replay);
  const checking = withWorldOptions(program.command("check"))
    .description("report a world's faults and whether it can be won, or print a table of several")
    .argument("[paths...]", "worlds, or folders or zips of them")
    .option("--json", "print each report as a line of JSON");
  const given = gatherValues(checking);
  const all = (option: string): string[] => [...(given.get(option) ?? [])];
  checking.action((paths: string[], options: WorldOptions) =>
    check({ paths, levels: all("level"), seeds: all("seed") }, options),
  );
  program
    .command("convert")
    .description("write any readable world in Lampwalk's own format")
    .argument("<path>", "a file, a folder or a zip")
    .requiredOption("--out <dir>", "a new or empty folder")
    .action(async (path: string, { out }: { out: string }) => deliver(await convertLevel(path, out)));
  program
    .command("new")
    .description("write a small, commented starter world")
    .argument("<dir>", "a new or empty folder")
    .action((folder: string) => deliver(newLevel(folder)));
  program
    .command("edit")
    .description("open a folder's world in the editor, on 127.0.0.1")
    .argument("<dir>", "a level's folder, or a new or empty one")
    .addOption(portOption())
    .action(edit);
  for (const command of program.commands)
    refuseRepeats(command, command === checking ? ["level", "seed"] : []);
  return program;
}
