import type { WorldFolder } from "../storing/edited-files.ts";
import { type ReaderConnection, startReader } from "./connection.ts";
import type { Findings } from "./source-reader.ts";

/** A search is begun only once the author has paused. */
const PAUSE_MILLISECONDS = 600;

/** Runs the whole check, with its search, in a worker that can be stopped when the source changes. */
export class Checker {
  private connection: ReaderConnection | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isBusy = false;

  /** Never settles, if it is cancelled. */
  async check({ texts, pictures }: WorldFolder): Promise<Findings> {
    this.cancel();
    await new Promise((resolve) => {
      this.timer = setTimeout(resolve, PAUSE_MILLISECONDS);
    });
    this.connection ??= startReader();
    this.isBusy = true;
    const findings = await this.connection.ask((reader) =>
      reader.setPictures(pictures).then(() => reader.check(texts)),
    );
    this.isBusy = false;
    return findings;
  }

  cancel(): void {
    clearTimeout(this.timer);
    if (this.isBusy) this.close();
  }

  close(): void {
    clearTimeout(this.timer);
    this.connection?.close();
    this.connection = undefined;
    this.isBusy = false;
  }
}
