import { signal } from "@preact/signals";
import { Game } from "../../game/game.ts";
import { counted } from "../../language/text.ts";
import type { CheckReport } from "../../session/origin.ts";
import { doWithout, PageError } from "../../session/page-error.ts";
import { ownWorlds, shippedLevels, worldFormats } from "../../storage/file-formats.ts";
import { filesOf, nameOfPicked, type PickedFile } from "../../storage/files/picked-files.ts";
import type { WrittenWorld } from "../../storage/files/written-world.ts";
import {
  deleteWorld,
  keepWorld,
  listWorlds,
  readWorld,
  type WorldCard,
  writeWorld,
} from "../../storage/world-store.ts";
import type { UiState } from "../ui-state.ts";
import { startMaze } from "./mazes.ts";

const READING = { label: "Reading the world", share: 0.4 };

/** The player's own, as of the last `refresh`. */
export const keptWorlds = signal<readonly WorldCard[]>([]);

export type ShippedCard = Pick<WorldCard, "id" | "title" | "blurb" | "facts">;

/** Gives the news of a world that has opened, with the way to any remarks that its check made. */
export function announceWorld(ui: UiState, news: readonly string[], report: CheckReport | undefined): void {
  const remarks = report?.problems.length ?? 0;
  const text = [...news, remarks > 0 && `The check has ${counted(remarks, "remark")}.`]
    .filter(Boolean)
    .join(" ");
  const action = report && { label: "Check report", choose: () => ui.enter({ name: "report", report }) };
  if (text !== "") ui.show({ text, action: remarks > 0 ? action : undefined });
}

/** Opens and keeps written worlds. One that cannot be read rejects, and leaves the running game as it was. */
export class Worlds {
  constructor(private readonly ui: UiState) {}

  async refresh(): Promise<void> {
    keptWorlds.value = (await listWorlds().catch(doWithout)) ?? [];
  }

  async listShipped(): Promise<ShippedCard[]> {
    const { SHIPPED_LEVELS, readShipped } = await shippedLevels.load();
    return Promise.all(SHIPPED_LEVELS.map(async (id) => ({ id, ...(await readShipped(id)).card })));
  }

  private play({ world, source, origin }: WrittenWorld): void {
    this.ui.session.play(new Game(world, source), { origin });
  }

  private read<Result>(
    work: (formats: NonNullable<typeof worldFormats.value>) => Result,
  ): Promise<Awaited<Result>> {
    return this.ui.slowly(() => worldFormats.use(work), READING);
  }

  /** `revision` is the one that a link was made for. */
  async openShipped(name: string, revision?: string): Promise<void> {
    const written = await this.ui.slowly(
      () => shippedLevels.use(({ readShipped }) => readShipped(name, revision)),
      READING,
    );
    this.play(written);
    const current = String(written.source.shipped?.revision);
    if (revision !== undefined && revision !== current)
      this.ui.tell(`This link was made for another revision of the level. This is revision ${current}.`);
  }

  async openLinked(packed: string): Promise<void> {
    this.play(await this.read(({ readWorldLink }) => readWorldLink(packed)));
  }

  async openPublished(): Promise<void> {
    const published = await this.read(({ readPublished }) => readPublished());
    if ("recipe" in published) await startMaze(this.ui, published.recipe);
    else this.play(published);
  }

  async openKept(card: WorldCard): Promise<void> {
    const packed = await readWorld(card);
    if (!packed) throw new PageError(`The browser no longer has ${card.title}. Open its files again.`);
    const reading = ownWorlds.use(({ readAside }) => readAside({ name: card.title, packed }));
    const written = await this.ui.slowly(() => reading, READING);
    if ("world" in written) this.play(written);
  }

  async openFiles(picked: readonly PickedFile[], pick?: string): Promise<void> {
    const { ui } = this;
    const from = pick ?? nameOfPicked(picked);
    const reading = ownWorlds.use(async ({ readAside }) =>
      readAside({ name: from, files: await filesOf(picked), pick }),
    );
    const written = await ui.slowly(() => reading, READING);
    if ("choices" in written) {
      const open = (label: string) => () => ui.attempt(() => this.openFiles(picked, label));
      const choices = written.choices.map((label) => ({ label, choose: open(label) }));
      const checking = { label: "Check them all", choose: () => ui.enter({ name: "marking", picked }) };
      return ui.ask(`${from} holds ${counted(choices.length, "world")}. Which one?`, [checking, ...choices]);
    }
    const { world, packed, origin } = written;
    const card = { ...written.card, fingerprint: world.spec.fingerprint, from, keptAt: Date.now() };
    const kept = packed && (await keepWorld(card, packed).catch(doWithout));
    const refusal = packed ? "could not be kept by this browser" : "is too large to be kept or saved";
    const keeping = kept
      ? `${kept.title} is kept under Worlds.`
      : `${card.title} ${refusal}, so hold on to its files.`;
    announceWorld(ui, [keeping], origin.report);
    this.play(written);
  }

  async forget(card: WorldCard): Promise<void> {
    const { ui } = this;
    const packed = await readWorld(card);
    await deleteWorld(card);
    await this.refresh();
    if (!packed) return;
    const undo = (): Promise<void> =>
      ui.attempt(() => writeWorld({ card, packed }).then(() => this.refresh()));
    ui.show({
      text: `${card.title} is forgotten.`,
      action: { label: "Undo", choose: undo },
      lasts: "until play",
    });
  }
}
