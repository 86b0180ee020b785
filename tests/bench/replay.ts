// Saves, loads, verifies and seeks in runs of growing length. Times are of the processor, not the wall.
import { AutosaveLog } from "../../src/game/autosave.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { timed } from "./timing.ts";
import { wanderer } from "./wanderer.ts";

const LENGTHS = [25_000, 50_000, 100_000];
const AUTOSAVED_TURNS = 1000;
const SEEKS = [1, 0, 0.5, 0.99, 0.25, 0.75];

const game = mazeGame({ seed: "marathon", size: "30x30", gen: "1" });
const wander = wanderer(game);

const rows = LENGTHS.map((turns) => {
  while (game.journal.length < turns - AUTOSAVED_TURNS) wander();
  const log = new AutosaveLog(game);
  let appended = 0;
  while (game.journal.length < turns) {
    wander();
    appended += log.next()?.length ?? 0;
  }
  const save = timed(() => writeSave(game));
  const load = timed(() => openSave(save.result));
  const verify = timed(() => openReplay(recordReplay(game)));
  const viewer = verify.result.game;
  const seeks = SEEKS.map((share) => timed(() => viewer.seek(Math.floor(share * turns))).milliseconds);
  viewer.seek(turns);
  if (load.result.state.hash !== game.state.hash || viewer.state.hash !== game.state.hash) {
    throw new Error(`The run of ${turns} turns did not come back as it was.`);
  }
  return {
    turns,
    "save MB": Number((save.result.length / 1e6).toFixed(1)),
    "save ms": save.milliseconds,
    "load ms": load.milliseconds,
    "verify ms": verify.milliseconds,
    "slowest seek ms": Math.max(...seeks),
    "autosave bytes a turn": Math.round(appended / AUTOSAVED_TURNS),
  };
});
console.table(rows);
