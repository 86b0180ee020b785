import type { CheckReport } from "./origin.ts";

/** Something went wrong that is no bug: bad input, the network or storage. Its message is for the player. */
export class PageError extends Error {}

/** A file cannot be opened, for the reasons in its report. */
export class UnreadableError extends PageError {
  constructor(readonly report: CheckReport) {
    super(`${report.name} cannot be opened.`);
  }
}

export class DownloadError extends PageError {
  constructor(cause: unknown) {
    super("Part of the game could not be downloaded. Check your connection, and try again.", { cause });
  }
}

export class StorageError extends PageError {
  readonly isFull: boolean;

  constructor(cause: unknown) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    super(`This browser’s storage is ${isFull ? "full" : "switched off or failing"}.`, { cause });
    this.isFull = isFull;
  }
}

/** For `catch`, where what was asked for can be done without. A bug still gets through. */
export function doWithout(error: unknown): undefined {
  if (error instanceof PageError) return undefined;
  throw error;
}
