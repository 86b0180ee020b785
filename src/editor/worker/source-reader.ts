import { strToU8, zipSync } from "fflate";
import { type Edit, EditRefused } from "../../formats/editing/edit.ts";
import { type LevelOutline, outlineOf } from "../../formats/editing/outline.ts";
import type { Texts } from "../../formats/editing/rewrite.ts";
import { LevelSource } from "../../formats/editing/source.ts";
import type { WorldFile } from "../../formats/files/world-file.ts";
import { SCHEMA_FILE, schemaText } from "../../formats/level/json-schema.ts";
import { LevelTooLarge } from "../../formats/level/write-level.ts";
import type { Problem } from "../../formats/problems.ts";
import type { Publication } from "../../formats/published-page.ts";
import { dataOf } from "../../formats/world-data.ts";
import { reporting } from "../../library/report.ts";
import { summaryOf } from "../../library/summary.ts";
import { finish } from "../../search/find.ts";
import type { DraftEdition } from "../../session/draft-walk.ts";
import type { Id } from "../../world/script.ts";
import type { Pictures } from "../storing/edited-files.ts";
import { importWorld } from "./importing.ts";

export interface ReaderRefusal {
  readonly refusal: string;
}

export interface Findings {
  readonly problems: readonly Problem[];
  /** Only from a whole check. */
  readonly summary?: string;
}

export interface SourceReading extends Findings {
  /** Undefined if the source has not the shape of a level. */
  readonly outline?: LevelOutline;
  readonly isPlayable: boolean;
}

/** All that takes time in the editor. It runs in a worker, and is given the texts afresh with each request. */
export class SourceReader {
  readonly import = importWorld;
  private pictures: readonly WorldFile[] = [];
  private readonly blobs = new WeakMap<Uint8Array, Blob>();
  private last: LevelSource | undefined;
  private lastGood: LevelSource | undefined;
  private walker: MessagePort | undefined;

  setPictures(pictures: Pictures): void {
    this.pictures = [...pictures].map(([name, bytes]) => ({ name, bytes }));
    this.last = undefined;
  }

  private sourceOf(texts: Texts): LevelSource {
    const { last } = this;
    const isSame =
      last?.texts.size === texts.size && [...texts].every(([name, text]) => last.texts.get(name) === text);
    this.last = isSame ? last : new LevelSource(texts, this.pictures);
    return this.last;
  }

  /** `made` is the id of what the edit added or renamed. */
  edit(texts: Texts, edit: Edit): { readonly texts: Texts; readonly made?: Id } | ReaderRefusal {
    const source = this.sourceOf(texts);
    try {
      this.last = source.edited(edit);
    } catch (error) {
      if (error instanceof EditRefused) return { refusal: error.message };
      throw error;
    }
    this.offer(this.last);
    const [before, after] = [source, this.last].map(({ opening }) => opening.draft?.built.top.scope.sites);
    return { texts: this.last.texts, made: [...(after?.keys() ?? [])].find((id) => !before?.has(id)) };
  }

  /** Whoever is walking the world is given each new source, unless it has a mistake. */
  private offer(source: LevelSource): void {
    if (!source.opening.loaded || source === this.lastGood) return;
    this.lastGood = source;
    this.sendEdition();
  }

  read(texts: Texts): SourceReading {
    const source = this.sourceOf(texts);
    const { draft, loaded, problems } = source.opening;
    this.offer(source);
    return { outline: draft && outlineOf(draft), problems, isPlayable: loaded !== undefined };
  }

  /** What `lampwalk check` says. It may take seconds. */
  check(texts: Texts): Findings {
    const report = finish(reporting(this.sourceOf(texts).opening));
    const deadEnds = report.deadEnds.map(
      ({ file, line, message }): Problem => ({ severity: "warning", file, line, message }),
    );
    return { problems: [...report.problems, ...deadEnds], summary: summaryOf(report) };
  }

  /** Editions go straight to the page that walks them. */
  connect(walker: MessagePort | undefined): void {
    this.walker = walker;
  }

  sendEdition(from?: Id): void {
    const loaded = this.lastGood?.opening.loaded;
    if (!loaded || !this.walker) return;
    const pictures = [...loaded.pictures].map(([name, { type, bytes }]) => {
      const blob = this.blobs.get(bytes) ?? new Blob([bytes.slice()], { type });
      this.blobs.set(bytes, blob);
      return [name, blob] as const;
    });
    const edition: DraftEdition = {
      world: dataOf(loaded.world),
      level: loaded.level,
      pictures: new Map(pictures),
      from,
    };
    this.walker.postMessage(edition);
  }

  publication(texts: Texts): Publication | ReaderRefusal {
    const { loaded } = this.sourceOf(texts).opening;
    if (!loaded) return { refusal: "This world has an error, so it cannot be published yet. See Problems." };
    try {
      const { title, author } = loaded.world.spec;
      const pictures = [...loaded.pictures].map(([name, { bytes }]) => ({ name, bytes }));
      return { title, author, source: { level: loaded.source.level }, pictures };
    } catch (error) {
      if (error instanceof LevelTooLarge) return { refusal: error.message };
      throw error;
    }
  }

  /** The files as they stand, mistakes and all, in a folder. */
  zip(texts: Texts, folder: string): Uint8Array {
    const needsSchema = [...texts.values()].some((text) => text.includes(SCHEMA_FILE));
    const written = [...texts, ...(needsSchema ? [[SCHEMA_FILE, schemaText()] as const] : [])];
    const files = [...written.map(([name, text]) => ({ name, bytes: strToU8(text) })), ...this.pictures];
    return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [`${folder}/${name}`, bytes])));
  }
}
