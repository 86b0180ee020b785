import { effect } from "@preact/signals";
import { type DraftEdition, DraftWalk } from "../session/draft-walk.ts";
import { places } from "../session/places.ts";
import { runBodies } from "../session/run.ts";
import type { WalkOrder, WalkReport } from "../session/walk-messages.ts";
import { nextPaint } from "../ui/next-paint.ts";
import type { UiState } from "../ui/ui-state.ts";

function report(news: WalkReport, ports: MessagePort[] = []): void {
  parent.postMessage(news, location.origin, ports);
}

/** Makes this page the editor's Walk pane. Resolves once its first world is on show. */
export async function walkDrafts(ui: UiState, root: HTMLElement): Promise<void> {
  await Promise.all([places.load(), runBodies.load()]);
  const walk = new DraftWalk(ui.session);
  const { port1, port2 } = new MessageChannel();
  let showing = 0;
  const show = async (edition: DraftEdition): Promise<void> => {
    // An ending's screen, for one, would take the focus from the author who is typing.
    root.inert = !document.hasFocus();
    showing++;
    walk.show(edition);
    await nextPaint();
    if (--showing === 0) root.inert = false;
  };
  report({}, [port2]);
  await new Promise((resolve) => {
    port1.onmessage = ({ data }): void => resolve(show(data));
  });
  addEventListener("message", ({ source, data: { view, screen } }: MessageEvent<WalkOrder>) => {
    if (source !== parent) return;
    if (view) ui.settings.linked.value = { ...ui.settings.linked.value, view };
    if (screen) ui.enter(screen);
  });
  effect(() => {
    const run = ui.session.playing;
    report({ room: run?.origin.isDraft ? run.game.state.room.id : undefined, view: ui.view.value });
  });
}
