import { promisifyRequest } from "idb-keyval";
import { counted } from "../language/text.ts";
import { type LinkQuery, queryOf, worldName } from "../session/origin.ts";
import { doWithout } from "../session/page-error.ts";
import type { Run } from "../session/run.ts";
import type { SessionListener } from "../session/session.ts";
import { Database } from "./database.ts";
import { fileFormats } from "./file-formats.ts";

/** Both are by the world's fingerprint. */
const cards = new Database("lampwalk-records", "cards");
const bestRuns = new Database("lampwalk-best-runs", "runs");

export interface RunResult {
  readonly score: number;
  readonly maxScore: number;
  readonly moves: number;
  readonly seconds: number;
  readonly undos: number;
  readonly hints: number;
}

/** A maze or world that has been played. */
export interface RecordCard {
  readonly id: string;
  readonly title: string;
  readonly facts: string;
  readonly query?: LinkQuery;
  readonly playedAt: number;
  readonly best?: RunResult;
}

/** The last played first. */
export async function listRecords(): Promise<RecordCard[]> {
  const all = await cards.transact((store) => promisifyRequest<RecordCard[]>(store.getAll()));
  return all.sort((one, other) => other.playedAt - one.playedAt);
}

/** As the text of a replay. */
export function readBestRun(fingerprint: string): Promise<string | undefined> {
  return bestRuns.get(fingerprint);
}

/** Lists each world at a run's first turn, and keeps a win if it is the player's own and their best. */
export class RecordKeeper implements SessionListener {
  private listed: Run | undefined;

  played(run: Run): void {
    if (run.origin.isDraft) return;
    const isOwnWin = run.isFinished && !run.game.edited && !run.isTakenOver;
    // The autosave already tells the player when storage is failing.
    if (isOwnWin) keepWin(run).catch(doWithout);
    else if (run !== this.listed) writeCard(run).catch(doWithout);
    this.listed = run;
  }
}

async function keepWin(run: Run): Promise<void> {
  const { world, state, counts } = run.game;
  const result = { ...counts, score: state.score, maxScore: world.maxScore, moves: state.turn };
  const replay = await fileFormats.use(({ replayText }) => replayText(run.seal()));
  const { fingerprint } = world.spec;
  if (isBetter(result, (await cards.get<RecordCard>(fingerprint))?.best))
    await bestRuns.write((store) => store.put(replay, fingerprint));
  await writeCard(run, result);
}

function writeCard({ game }: Run, result?: RunResult): Promise<void> {
  const { source, world } = game;
  const id = world.spec.fingerprint;
  const facts =
    "recipe" in source
      ? `${source.recipe.size.replace("x", " × ")}, ${counted(Number(source.recipe.floors), "floor")}, ${source.recipe.challenge ?? "stroll"}`
      : "";
  return cards.transact(async (store) => {
    const before = (await promisifyRequest<RecordCard | undefined>(store.get(id)))?.best;
    const best = result && isBetter(result, before) ? result : before;
    const card: RecordCard = {
      id,
      title: worldName(game),
      facts,
      query: queryOf(game),
      playedAt: Date.now(),
      best,
    };
    store.put(card, id);
  });
}

/** The higher score is better, then the fewer moves, then the shorter time. */
function isBetter(one: RunResult, other: RunResult | undefined): boolean {
  return !other || (one.score - other.score || other.moves - one.moves || other.seconds - one.seconds) > 0;
}
