import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isComposing } from "../../input/keystroke.ts";
import { CloseButton } from "../parts/button.tsx";
import { Paragraphs } from "../parts/paragraphs.tsx";
import { Scrim } from "../parts/scrim.tsx";
import type { UiState } from "../ui-state.ts";
import { CommandField } from "./command-field.tsx";
import { History } from "./history.ts";
import type { LogEntry } from "./log.ts";

const PAGE_STEPS: Readonly<Record<string, number>> = { PageUp: -0.8, PageDown: 0.8 };

/** The transcript is in the page from the start, open or not, so that a screen reader hears every reply. */
export function Overlay({ ui }: { ui: UiState }): JSX.Element {
  const [run, screen, entries] = [ui.session.run.value, ui.screen.value, ui.log.entries.value];
  const isModal = screen?.name === "command";
  const isPage = ui.view.value === "text" && run !== undefined && run.mode !== "backdrop";
  // Beside a replay the transcript keeps in step, without taking the keyboard.
  const beside = run?.mode === "replay" && ui.viewing.transcript.value && !screen && !isPage;
  const open = isModal || isPage || beside;
  const isReading = ui.isReading.value;
  const transcript = useRef<HTMLDivElement>(null);
  const history = useMemo(() => new History(), []);
  const turns = useMemo(() => entries.map(turnOf), [entries]);

  useLayoutEffect(() => {
    if (open && transcript.current) showLastReply(transcript.current);
  }, [open, turns]);

  useLayoutEffect(() => {
    if (!isReading) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isComposing(event)) return;
      const pages = PAGE_STEPS[event.key];
      if (pages) transcript.current?.scrollBy(0, pages * transcript.current.clientHeight);
      else if (event.key !== "Escape" || event.repeat) return;
      else if (ui.screen.value) ui.leave();
      else ui.press("pause");
      event.preventDefault();
    };
    // A phone's keyboard and the suggestions both take their room from the transcript.
    const squeeze = new ResizeObserver(() => transcript.current && showLastReply(transcript.current));
    if (transcript.current) squeeze.observe(transcript.current);
    document.addEventListener("keydown", onKeyDown);
    return () => {
      squeeze.disconnect();
      document.removeEventListener("keydown", onKeyDown);
    };
  }, [ui, isReading]);

  return (
    <>
      {isModal && <Scrim kind="clear" onPress={() => ui.leave()} />}
      <div class={`overlay${open ? " open" : ""}${beside ? " beside" : ""}`}>
        <div ref={transcript} class="transcript" role="log" aria-label="Transcript" tabIndex={open ? 0 : -1}>
          {turns}
        </div>
        {open && run?.mode === "play" && <CommandField ui={ui} run={run} history={history} />}
        {isModal && <CloseButton label="Close" onPress={() => ui.leave()} />}
      </div>
    </>
  );
}

/** Preact skips an element that it has seen before, so a reply costs the same however long the log. */
const drawn = new WeakMap<LogEntry, JSX.Element>();

function turnOf(entry: LogEntry): JSX.Element {
  const { id, reply, typed, map } = entry;
  const turn = drawn.get(entry) ?? (
    <div key={id} class="turn">
      {reply.input !== null && <p class={typed ? "echo typed" : "echo"}>{reply.input}</p>}
      <Paragraphs paragraphs={reply.paragraphs} />
      {map && (
        <p class="prose prose-figure" role="img" aria-label="A map of the rooms explored">
          {map}
        </p>
      )}
    </div>
  );
  drawn.set(entry, turn);
  return turn;
}

/** Scrolls to the end, or to the top of a reply that is too long to be seen whole. */
function showLastReply(transcript: HTMLElement): void {
  const last = transcript.lastElementChild;
  if (last instanceof HTMLElement) transcript.scrollTop = last.offsetTop;
}
