import { computed, effect, signal } from "@preact/signals";
import { readingMs } from "../reading-time.ts";
import type { Notice } from "./notice.ts";

/** From the bottom of the pile up. A notice replaces those of its own type, and those that would cover it. */
const PILE: readonly Notice["type"][] = ["advice", "talk", "news"];
/** How many times the player may leave a room before a notice goes unread. */
const ROOMS_OUTLASTED: Readonly<Record<Notice["type"], number>> = { advice: 5, talk: 0, news: 0 };

interface Posted {
  readonly notice: Notice;
  readonly page: number;
  readonly pages: number;
  readonly mostPages: number;
  readonly roomsLeft: number;
}

/** A pile of notices, of which the strip shows the top one, a page at a time. */
export class NoticeBoard {
  private readonly pile = signal<readonly Posted[]>([]);
  private readonly posted = computed(() => this.pile.value.at(-1));
  readonly top = computed(() => this.posted.value?.notice);
  /** How many pages the top one takes. Only the component that lays it out can say. */
  readonly pages = computed(() => this.posted.value?.pages ?? 1);
  /** The most that it has taken. It never falls, so a layout that depends on nothing else must settle. */
  readonly mostPages = computed(() => this.posted.value?.mostPages ?? 1);
  readonly page = computed(() => Math.min(this.posted.value?.page ?? 0, this.pages.value - 1));
  readonly hasMore = computed(() => this.page.value < this.pages.value - 1);
  /** The top one, if it waits for a press. All do but news that has always fitted on one page. */
  readonly waiting = computed(() =>
    this.top.value?.type === "news" && this.mostPages.value === 1 ? undefined : this.top.value,
  );

  constructor() {
    effect(() => {
      const notice = this.top.value;
      if (!notice || this.waiting.value) return;
      const timer = setTimeout(
        () => this.turnPage(),
        readingMs(notice.lines.map(({ text }) => text).join(" ")),
      );
      return () => clearTimeout(timer);
    });
  }

  post(notice: Notice): void {
    const beneath = this.pile.value.filter(
      (one) => PILE.indexOf(one.notice.type) < PILE.indexOf(notice.type),
    );
    const roomsLeft = ROOMS_OUTLASTED[notice.type];
    this.pile.value = [...beneath, { notice, page: 0, pages: 1, mostPages: 1, roomsLeft }];
  }

  /** After its last page, a notice is put away. */
  turnPage(): void {
    const [beneath, top] = [this.pile.value.slice(0, -1), this.pile.value.at(-1)];
    this.pile.value =
      top && this.hasMore.value ? [...beneath, { ...top, page: this.page.value + 1 }] : beneath;
  }

  /** The top one has been laid out afresh. `renumber` says which page now holds the reader's place. */
  reflow(pages: number, renumber: (page: number) => number): void {
    const top = this.pile.value.at(-1);
    if (!top) return;
    const page = renumber(top.page);
    this.pile.value = this.pile.value.with(-1, {
      ...top,
      page,
      pages,
      mostPages: Math.max(pages, top.mostPages),
    });
  }

  leaveRoom(): void {
    this.pile.value = this.pile.value
      .filter(({ roomsLeft }) => roomsLeft > 0)
      .map((one) => ({ ...one, roomsLeft: one.roomsLeft - 1 }));
  }

  clear(): void {
    this.pile.value = [];
  }
}
