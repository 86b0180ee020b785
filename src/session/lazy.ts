import { signal } from "@preact/signals";
import { DownloadError } from "./page-error.ts";

/** A browser reports a failed download as a TypeError, from `fetch` and `import()` alike. */
export function downloaded<Value>(download: Promise<Value>): Promise<Value> {
  return download.catch((error: unknown) => {
    throw error instanceof TypeError ? new DownloadError(error) : error;
  });
}

/** A module that is downloaded when it is first asked for. After a failure, asking again tries again. */
export class Lazy<Module> {
  private readonly arrived = signal<Module | undefined>(undefined);

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Undefined until it has arrived. */
  get value(): Module | undefined {
    return this.arrived.value;
  }

  /** Rejects with a DownloadError. */
  async load(): Promise<Module> {
    this.arrived.value = this.arrived.peek() ?? (await downloaded(this.fetch()));
    return this.arrived.value;
  }

  /** Once the module is here, `work` runs at once, before the game can change. */
  async use<Result>(work: (module: Module) => Result): Promise<Awaited<Result>> {
    return await work(this.arrived.peek() ?? (await this.load()));
  }
}
