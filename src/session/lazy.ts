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
  private readonly waiting: ((module: Module) => void)[] = [];

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Undefined until it has arrived. */
  get value(): Module | undefined {
    return this.arrived.value;
  }

  /** Rejects with a DownloadError. */
  async load(): Promise<Module> {
    const module = this.arrived.peek() ?? (await downloaded(this.fetch()));
    for (const work of this.waiting.splice(0)) work(module);
    this.arrived.value = module;
    return module;
  }

  /** Runs `work` now, or else as the module arrives, without asking for it. */
  whenLoaded(work: (module: Module) => void): void {
    const module = this.arrived.peek();
    if (module) work(module);
    else this.waiting.push(work);
  }

  /** Once the module is here, `work` runs at once, before the game can change. */
  async use<Result>(work: (module: Module) => Result): Promise<Awaited<Result>> {
    return await work(this.arrived.peek() ?? (await this.load()));
  }
}
