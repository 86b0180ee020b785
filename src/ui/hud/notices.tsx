import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { HudProps } from "../parts/run-props.ts";
import type { HudState } from "./hud-state.ts";
import { KeyCap } from "./key-cap.tsx";
import type { Notice } from "./notice.ts";
import { type Pagination, pageAfterReflow, paginate, sentencesOf } from "./pages.ts";

/** The style sheet fades it out. */
export function PlaceBanner({ hud }: { hud: HudState }): JSX.Element {
  const place = hud.place.value;
  return (
    <div class="place" aria-hidden="true">
      {place && (
        <p key={place} class={place.grand ? "place-name grand" : "place-name"}>
          {place.region && <small>{place.region}</small>}
          <span>{place.text}</span>
        </p>
      )}
    </div>
  );
}

/** The words are hidden from screen readers, which hear them from the transcript. */
export function NoticePages({ ui, hud, notice }: HudProps & { notice: Notice }): JSX.Element {
  const { board } = hud;
  const [page, pages, hasMore] = [board.page.value, board.pages.value, board.hasMore.value];
  const most = board.mostPages.value;
  const sheet = useRef<HTMLDivElement>(null);
  const pagination = useRef<Pagination>([]);

  useLayoutEffect(() => {
    const { current } = sheet;
    if (!current) return;
    const layOut = (): void => {
      const { width } = current.getBoundingClientRect();
      if (width === 0 || board.top.value !== notice) return;
      const before = pagination.current;
      pagination.current = paginate(current);
      board.reflow(Math.round(current.scrollWidth / width), (old) =>
        pageAfterReflow(old, before, pagination.current),
      );
      current.scrollLeft = board.page.value * width;
    };
    const observer = new ResizeObserver(layOut);
    for (const element of [current, ...current.children]) observer.observe(element);
    layOut();
    return () => observer.disconnect();
  }, [board, notice, page, most]);

  return (
    <div ref={hud.pageElement} class={`notices notices-${notice.type}`}>
      <div ref={sheet} class="pages" aria-hidden="true">
        {notice.lines.map((line, index) => {
          const name = line.speaker?.name ?? (index === 0 && notice.heading);
          return (
            <p key={line} class={`line-${line.kind}`}>
              {name && <b>{name} </b>}
              {sentencesOf(line.text).map((sentence, place) => (
                <span key={`${place} ${sentence}`}>{sentence}</span>
              ))}
            </p>
          );
        })}
      </div>
      {board.waiting.value && (
        <button type="button" class="page-turner" onClick={() => board.turnPage()}>
          {hud.keyed.value === notice && <KeyCap ui={ui} intent="use" />}
          <span data-room-for={hasMore ? "Done" : "More"}>{hasMore ? "More" : "Done"}</span>
          {most > 1 && (
            <small aria-hidden="true" data-room-for={`${most} / ${most}`}>{`${page + 1} / ${pages}`}</small>
          )}
        </button>
      )}
    </div>
  );
}
