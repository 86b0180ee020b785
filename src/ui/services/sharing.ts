import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import type { UiState } from "../ui-state.ts";
import { linkTo } from "./link.ts";
import { exportReplay } from "./replays.ts";

/** What browsers, chat programs and mail can all be trusted to pass on whole. */
const LONGEST_LINK = 8000;

/**
 * Call this in the press itself: Safari allows the clipboard to be written only then, though the text may come
 * later. Without a clipboard, the link is shown in a field. With no link, nothing is copied.
 */
export async function copyLink(
  ui: UiState,
  coming: Promise<string | undefined>,
  purpose: string,
): Promise<void> {
  const text = coming.then((link) => (link ? new Blob([link], { type: "text/plain" }) : Promise.reject()));
  const writing =
    globalThis.ClipboardItem && navigator.clipboard?.write([new ClipboardItem({ "text/plain": text })]);
  const [written] = await Promise.allSettled([writing, text]);
  const link = await coming;
  if (link === undefined) return;
  if (writing !== undefined && written.status === "fulfilled") ui.tell(`Link copied. ${purpose}`);
  else ui.enter({ name: "link", link, purpose });
}

/** The run goes in the fragment, which no server sees, with as much of its motion as fits. */
function linkToRun({ game, track }: Run): Promise<string | undefined> {
  return fileFormats.use(({ linkText }) => {
    const linkWith = (motion: string): string => `${linkTo()}#run=${linkText(game, motion)}`;
    const spare = LONGEST_LINK - linkWith("").length;
    return spare < 0 ? undefined : linkWith(track.encodeWithin(spare));
  });
}

export async function shareRun(ui: UiState, run: Run): Promise<void> {
  const link = linkToRun(run);
  await copyLink(ui, link, "Whoever opens it can watch this run, and race it.");
  if (await link) return;
  ui.ask("This run is too long for a link.", [
    { label: "Export it as a file", choose: () => ui.attempt(() => exportReplay(run)) },
  ]);
}
