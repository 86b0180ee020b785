import { dailyRecipe } from "../../game/daily.ts";
import { Game } from "../../game/game.ts";
import type { Request } from "../../game/reply.ts";
import { writeRecipe } from "../../maze/recipe.ts";
import { downloaded, Lazy } from "../../session/lazy.ts";
import { DownloadError, doWithout, PageError } from "../../session/page-error.ts";
import { type Run, withBodies } from "../../session/run.ts";
import { fileFormats, shippedLevels, worldFormats } from "../../storage/file-formats.ts";
import { IS_PUBLISHED } from "../../storage/published.ts";
import type { RunMark } from "../../storage/stored-run.ts";
import type { PageMessage, UiState } from "../ui-state.ts";
import { download } from "./download.ts";
import type { PageLink } from "./link.ts";
import { mazeGame, startMaze } from "./mazes.ts";
import { type CarriedRun, reloadForDownloads, resumeCarried } from "./reload.ts";
import { watch } from "./replays.ts";
import type { Saves } from "./saves.ts";
import type { ServedWorldClient } from "./served-world.ts";
import type { Worlds } from "./worlds.ts";

/** The title screen does not wait longer than this for storage, which some browsers never answer. */
const PATIENCE_MILLISECONDS = 2000;

const saving = new Lazy(() => withBodies(import("./saves.ts")));

/** Chooses what the session plays next, for the menus, for links and for typed lines such as `restart`. */
export class Services {
  private client: ServedWorldClient | undefined;
  private hasWarned = false;

  constructor(private readonly ui: UiState) {
    saving.whenLoaded(({ savesOf }) => savesOf(ui));
    ui.session.subscribe({
      // A stored run of a served world may be of an earlier edition, and the client asks for the newest.
      opened: ({ origin }) => void (origin.servedPath !== undefined && ui.attempt(() => this.served())),
      played: () => void (saving.value ?? this.saves().catch((error: unknown) => this.warn(error))),
      requested: (request, run) => this.grant(request, run),
    });
  }

  /** Once these have come, they keep the run as it stands and every turn after. Rejects with a DownloadError. */
  saves(): Promise<Saves> {
    return saving.use(({ savesOf }) => savesOf(this.ui));
  }

  /** Call when the page may be about to close. */
  flush(): void {
    saving.value?.savesOf(this.ui).autosave.flush();
  }

  private warn(error: unknown): void {
    if (!(error instanceof DownloadError)) throw error;
    const action = { label: "Try again", choose: () => this.tryAgain(() => this.saves()) };
    if (!this.hasWarned)
      this.ui.show({ text: `This browser is not keeping your progress. ${error.message}`, action });
    this.hasWarned = true;
  }

  /** Repeats a download that has failed, by way of a reload if need be. */
  tryAgain(download: () => Promise<unknown>): Promise<unknown> {
    return this.ui.attempt(async () => (await download().catch(doWithout)) ?? reloadForDownloads(this.ui));
  }

  private withSaves(use: (saves: Saves) => Promise<unknown>): Promise<unknown> {
    return this.ui.attempt(() => saving.use(({ savesOf }) => use(savesOf(this.ui))));
  }

  /** A part that is wanted next need not wait its turn. */
  async worlds(next?: Pick<Lazy<unknown>, "load">): Promise<Worlds> {
    next?.load().catch(doWithout);
    const { Worlds } = await downloaded(import("./worlds.ts"));
    return new Worlds(this.ui);
  }

  private async served(): Promise<ServedWorldClient> {
    const { ServedWorldClient } = await downloaded(import("./served-world.ts"));
    this.client ??= new ServedWorldClient(this.ui);
    return this.client;
  }

  /** Opens what a link asks for or, after a reload, the marked run. If it cannot, it says so over the title. */
  async follow(link: PageLink, mark?: RunMark, carried?: CarriedRun): Promise<void> {
    const { ui } = this;
    const failures: unknown[] = [];
    if (link.complaint) ui.tell(link.complaint);
    if (mark && !carried)
      await this.saves()
        .then((saves) => saves.reopen(mark))
        .catch((error: unknown) => failures.push(error));
    if (!(mark && ui.session.playing)) await this.open(link).catch((error: unknown) => failures.push(error));
    if (carried) resumeCarried(ui, carried);
    try {
      if (!ui.session.run.value) await this.showTitle();
    } catch (error) {
      // The title's own maze is a download too.
      if (!(error instanceof DownloadError)) throw error;
      const action = {
        label: "Try again",
        choose: () => reloadForDownloads(ui).catch(() => ui.show(message)),
      };
      const message: PageMessage = { text: error.message, action, lasts: "until play" };
      return ui.show(message);
    }
    for (const error of failures) ui.explain(error);
  }

  private async open({ recipe, level, served, run, world }: PageLink): Promise<void> {
    if (run !== undefined)
      return watch(this.ui, await fileFormats.use(({ readRunLink }) => readRunLink(run)));
    if (world !== undefined) return (await this.worlds(worldFormats)).openLinked(world);
    if (served) return (await this.served()).open();
    if (level) return (await this.worlds(shippedLevels)).openShipped(level.name, level.revision);
    if (IS_PUBLISHED && !recipe) return this.openPublished();
    const problem = recipe && (await startMaze(this.ui, recipe));
    if (problem) throw new PageError(`This link cannot be opened. ${problem}`);
  }

  /** Starts the world that this page was published with. */
  async openPublished(): Promise<void> {
    await (await this.worlds()).openPublished();
  }

  private async grant(request: Request, run: Run): Promise<void> {
    if (request.type === "restart") this.playAgain(run);
    if (request.type === "quit") this.quit(run);
    if (request.type === "transcript") download("lampwalk-transcript.txt", run.game.transcript());
    if (request.type === "save") await this.withSaves((saves) => saves.save(run, request.name));
    if (request.type === "load") await this.withSaves((saves) => saves.loadNamed(request.name));
  }

  private quit(run: Run): void {
    this.ui.ask("Save before you go?", [
      {
        label: "Save and quit",
        choose: () => this.withSaves((saves) => saves.save(run, undefined, () => this.showTitle())),
      },
      { label: "Quit without saving", choose: () => this.showTitle() },
      { label: "Keep playing", choose: () => undefined },
    ]);
  }

  playAgain({ game, origin }: Run): void {
    this.ui.session.play(new Game(game.world, game.source), { origin });
  }

  async dailyMaze(): Promise<void> {
    await startMaze(
      this.ui,
      writeRecipe(dailyRecipe(new Date().toISOString().slice(0, "YYYY-MM-DD".length))),
    );
  }

  async showTitle(): Promise<void> {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    const listing = this.saves().then((saves) => saves.refresh(), doWithout);
    const [game] = await Promise.all([mazeGame(this.ui, {}), Promise.race([listing, patience])]);
    this.ui.session.showBackdrop(game);
  }

  async leaveReplay(): Promise<void> {
    if (this.ui.session.own) this.ui.session.resume();
    else await this.showTitle();
  }
}
