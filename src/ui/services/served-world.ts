import type { Problem } from "../../formats/problems.ts";
import { Game } from "../../game/game.ts";
import type { CarryOver } from "../../session/carry-over.ts";
import { downloaded } from "../../session/lazy.ts";
import { levelOf } from "../../session/origin.ts";
import { PageError, UnreadableError } from "../../session/page-error.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import type { WrittenWorld } from "../../storage/files/written-world.ts";
import type { PageMessage, UiState } from "../ui-state.ts";
import { announceWorld } from "./worlds.ts";

const CUT_OFF: PageMessage = {
  text: "The page is cut off from “lampwalk serve”, so your edits will not show. Start it again, and they will.",
  lasts: "until withdrawn",
};

/** What `lampwalk serve --level PATH` says of the world on disk. */
interface Edition {
  readonly edition: string;
  readonly name: string;
  readonly path: string;
  readonly level: string | null;
  readonly pictures: readonly { readonly name: string; readonly base64: string }[];
  readonly problems: readonly Problem[];
}

async function fetchEdition(): Promise<Edition> {
  const response = await downloaded(fetch("served/world.json"));
  if (response.ok && response.headers.get("Content-Type")?.includes("json"))
    return downloaded(response.json());
  throw new PageError("No world is being served here. Start one with: lampwalk serve --level PATH");
}

async function readEdition({
  edition,
  name,
  path,
  level,
  pictures,
  problems,
}: Edition): Promise<WrittenWorld> {
  const report = { name, problems };
  if (level === null) throw new UnreadableError(report);
  const files = pictures.map((picture) => ({
    name: picture.name,
    bytes: Uint8Array.from(atob(picture.base64), (character) => character.charCodeAt(0)),
  }));
  const written = await fileFormats.use(({ readPacked }) =>
    readPacked(name, { level, pictures: files, report }),
  );
  return { ...written, origin: { ...written.origin, servedPath: path, edition } };
}

/** Plays the world that an author is editing, and carries their run into each new edition of it. */
export class ServedWorldClient {
  private changes: EventSource | undefined;
  private carryOver: CarryOver | undefined;
  private newest: string | undefined;
  private isCutOff = false;
  private updating = Promise.resolve();

  /** Whenever a run of a served world is opened, it asks for the newest edition. */
  constructor(private readonly ui: UiState) {
    ui.session.subscribe({ opened: () => this.run && this.listen() });
  }

  /** The run on show, if it is the player's own in a served world. */
  private get run(): Run | undefined {
    const { playing } = this.ui.session;
    return playing?.origin.servedPath === undefined ? undefined : playing;
  }

  async open(): Promise<void> {
    const edition = await fetchEdition();
    // If it has faults now, it is opened once they are mended.
    await this.start(edition).finally(() => this.listen());
  }

  private async start(edition: Edition): Promise<void> {
    const { world, source, origin } = await readEdition(edition);
    announceWorld(this.ui, [], origin.report);
    this.ui.session.play(new Game(world, source), { origin });
  }

  /** The server announces its edition on connecting, and after each edit. */
  private listen(): void {
    const { ui } = this;
    this.catchUp();
    if (this.changes && this.changes.readyState !== EventSource.CLOSED) return;
    this.changes = new EventSource("served/changes");
    this.changes.onmessage = ({ data }): void => {
      ui.withdraw(CUT_OFF);
      this.isCutOff = false;
      this.newest = data;
      this.catchUp();
    };
    this.changes.onerror = (): void => {
      // It keeps trying, and the player is told only of the first failure.
      if (!this.isCutOff && this.run) ui.show(CUT_OFF);
      this.isCutOff = true;
    };
  }

  private catchUp(): void {
    this.updating = this.updating.then(() => this.ui.attempt(() => this.update()));
  }

  private async update(): Promise<void> {
    const { session } = this.ui;
    // A player who has gone on to some other game is left in peace.
    const isWanted = this.run ?? !session.own;
    if (!isWanted || this.newest === undefined || this.newest === this.run?.origin.edition) return;
    const edition = await fetchEdition();
    this.newest = edition.edition;
    if (!session.own) return this.start(edition);
    if (edition.path === this.run?.origin.servedPath) return this.carryInto(await readEdition(edition));
    const action = { label: "Open it", choose: () => this.ui.attempt(() => this.start(edition)) };
    this.ui.show({
      text: `Another world is being served now: ${edition.name}.`,
      action,
      lasts: "until play",
    });
  }

  private carryInto(edition: WrittenWorld): void {
    const { ui, run } = this;
    const formats = fileFormats.value;
    if (!run || !formats) return;
    const { id, key, game, avatar, isTakenOver, playedAt, race } = run;
    const { origin } = edition;
    const details = { id, origin, pose: avatar.pose, isTakenOver, playedAt, replaces: key };
    const isReloading = run.origin.edition === undefined && levelOf(edition) === levelOf(game);
    if (isReloading) {
      ui.session.play(run.seal(), { ...details, race: race && formats.raceAgainst(race.rival) });
      return;
    }
    this.carryOver ??= new formats.CarryOver();
    const carried = this.carryOver.into(edition, game);
    ui.session.play(carried, details);
    // One that has only been renamed is a room that the last edition did not have.
    const isLost =
      game.state.turn > 0 &&
      !carried.world.isRoom(game.state.room.id) &&
      game.world.isRoom(carried.state.room.id);
    const place = isLost ? "The room that you were in has gone, so you are somewhere else." : "";
    announceWorld(ui, ["Reloaded.", place], origin.report);
  }
}
