import { signal } from "@preact/signals";
import type { Reply } from "../../game/reply.ts";

/** Older replies leave the page, so that a long run stays quick. The `transcript` command has them all. */
const KEPT_REPLIES = 600;

export interface LogEntry {
  readonly id: number;
  readonly reply: Reply;
  readonly typed: boolean;
  /** The map that the reply asked for, drawn in letters. */
  readonly map?: string;
}

export class Log {
  readonly entries = signal<readonly LogEntry[]>([]);
  private count = 0;

  restart(replies: readonly Reply[]): void {
    this.entries.value = replies
      .slice(-KEPT_REPLIES)
      .map((reply) => ({ id: this.count++, reply, typed: false }));
  }

  append(reply: Reply, typed: boolean): void {
    this.entries.value = [...this.entries.value, { id: this.count++, reply, typed }].slice(-KEPT_REPLIES);
  }

  /** Puts a map under the latest reply. */
  addMap(map: string): void {
    const last = this.entries.value.at(-1);
    if (last) this.entries.value = this.entries.value.with(-1, { ...last, map });
  }
}
