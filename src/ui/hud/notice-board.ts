import { signal } from "@preact/signals";
import { readingMs } from "../reading-time.ts";
import type { Notice } from "./notice.ts";

/** How many of each show at once. The oldest gives way. */
const ROOM_FOR: Readonly<Record<Notice["type"], number>> = { place: 1, toast: 3, speech: 2, card: 1 };
const PLACE_MS = 2600;
const GRAND_PLACE_MS = 4500;
/** A card may hold a clue, which is read twice. */
const CARD_READINGS = 2;

export interface Posted {
  readonly id: number;
  readonly notice: Notice;
  readonly lifeMs: number;
}

/** The notices now on show, each of which takes itself down. */
export class NoticeBoard {
  readonly posted = signal<readonly Posted[]>([]);
  private count = 0;

  post(notice: Notice): void {
    const posted = { id: this.count++, notice, lifeMs: lifeOf(notice) };
    const all = [...this.posted.value.filter((other) => !replaces(notice, other.notice)), posted];
    const surplus = all.filter((one) => one.notice.type === notice.type).slice(0, -ROOM_FOR[notice.type]);
    this.posted.value = all.filter((one) => !surplus.includes(one));
    setTimeout(() => this.expire(posted), posted.lifeMs);
  }

  has(type: Notice["type"]): boolean {
    return this.posted.value.some(({ notice }) => notice.type === type);
  }

  remove(...types: Notice["type"][]): void {
    this.posted.value = this.posted.value.filter(({ notice }) => !types.includes(notice.type));
  }

  clear(): void {
    this.posted.value = [];
  }

  private expire(posted: Posted): void {
    this.posted.value = this.posted.value.filter((one) => one !== posted);
  }
}

function replaces(notice: Notice, other: Notice): boolean {
  if (notice.type === "speech" && other.type === "speech") return notice.speaker === other.speaker;
  return notice.type === "toast" && other.type === "toast" && notice.text === other.text;
}

function lifeOf(notice: Notice): number {
  if (notice.type === "place") return notice.grand ? GRAND_PLACE_MS : PLACE_MS;
  if (notice.type !== "card") return readingMs(notice.text);
  return CARD_READINGS * readingMs(notice.paragraphs.map(({ text }) => text).join(" "));
}
