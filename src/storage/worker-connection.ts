import { type Remote, wrap } from "comlink";
import { DownloadError } from "../session/page-error.ts";

/** What a worker has exposed. */
export class WorkerConnection<Exposed> {
  private readonly remote: Remote<Exposed>;
  private readonly waiting = new Set<(error: DownloadError) => void>();
  private failure: DownloadError | undefined;

  constructor(private readonly worker: Worker) {
    this.remote = wrap<Exposed>(worker);
    // What a request throws comes back as its answer, so this is a worker that could not be started.
    worker.onerror = (event): void => {
      this.failure = new DownloadError(event);
      for (const reject of this.waiting) reject(this.failure);
    };
  }

  /** Rejects with a DownloadError. */
  ask<Answer>(request: (remote: Remote<Exposed>) => Answer): Promise<Awaited<Answer>> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      void Promise.resolve(request(this.remote))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Asks one thing, and then stops the worker. */
  askOnce<Answer>(request: (remote: Remote<Exposed>) => Answer): Promise<Awaited<Answer>> {
    return this.ask(request).finally(() => this.close());
  }

  /** Whatever has been asked is never answered. */
  close(): void {
    this.worker.terminate();
  }
}
