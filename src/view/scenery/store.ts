import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { Work } from "../work.ts";
import { requestFor, type Scenery, type SceneryRequest, type Space } from "./build.ts";

const KEPT_DESIGNS = 64;
const KEPT_JOBS = 3;

function release({ mesh, mouths }: Scenery): void {
  mesh.geometry.dispose();
  for (const mouth of mouths) mouth.geometry.dispose();
}

/** Builds scenery, at once or in steps, and keeps what was most lately wanted. */
export class SceneryStore {
  private readonly built = new Map<string, Scenery>();
  private readonly requests = new WeakMap<object, SceneryRequest>();
  /** What is part built, by design. It is gone on with when it is next wanted. */
  private readonly jobs = new Map<string, Work<Scenery>>();

  constructor(private readonly plan: FloorPlan) {}

  requestFor(space: Space): SceneryRequest {
    const request = this.requests.get(space[0]) ?? requestFor(this.plan, space);
    this.requests.set(space[0], request);
    return request;
  }

  /** Builds it now if need be. */
  get(request: SceneryRequest): Scenery {
    let scenery = this.built.get(request.design);
    while (!scenery) scenery = this.advance(request);
    this.built.delete(request.design);
    this.built.set(request.design, scenery);
    return scenery;
  }

  /** Builds it in small steps. */
  *prepare(request: SceneryRequest): Work {
    while (!this.built.has(request.design)) yield void this.advance(request);
    this.get(request);
  }

  private advance({ design, build }: SceneryRequest): Scenery | undefined {
    const work = this.jobs.get(design) ?? this.begin(design, build());
    const step = work.next();
    if (!step.done) return undefined;
    this.jobs.delete(design);
    this.built.set(design, step.value);
    for (const [oldest, scenery] of this.built) {
      if (this.built.size <= KEPT_DESIGNS) break;
      release(scenery);
      this.built.delete(oldest);
    }
    return step.value;
  }

  private begin(design: string, work: Work<Scenery>): Work<Scenery> {
    const [oldest] = this.jobs.keys();
    if (oldest !== undefined && this.jobs.size === KEPT_JOBS) this.jobs.delete(oldest);
    this.jobs.set(design, work);
    return work;
  }

  clear(): void {
    for (const scenery of this.built.values()) release(scenery);
    this.built.clear();
    this.jobs.clear();
  }
}
