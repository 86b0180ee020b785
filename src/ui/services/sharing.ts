import { downloaded } from "../../session/lazy.ts";
import { worldNoun } from "../../session/origin.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats, worldFormats } from "../../storage/file-formats.ts";
import type { UiState } from "../ui-state.ts";
import { linkTo, queryFor } from "./link.ts";
import { exportReplay } from "./replay-files.ts";

/** What browsers, chat programs and mail can all be trusted to pass on whole. */
const LONGEST_LINK = 8000;
/** A file on a disk has no host. */
const THIS_COMPUTER = /^(|localhost|127\.[\d.]+|\[::1\])$/;

/** Who can open a link to this page, as the end of a sentence. */
function audienceOf({ origin }: Run): string {
  if (THIS_COMPUTER.test(new URL(linkTo()).hostname)) return "on this computer only";
  return origin.servedPath === undefined ? "for anyone" : "for as long as you serve it";
}

/**
 * Call this in the press itself: Safari allows the clipboard to be written only then, though the text may come
 * later. Without a clipboard, the link is shown in a field. With no link, nothing is copied.
 */
async function copyLink(ui: UiState, coming: Promise<string | undefined>, purpose: string): Promise<void> {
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

/** A world that no link can name goes in the fragment, if it fits. */
async function linkToWorld(run: Run): Promise<string | undefined> {
  const { source } = run.game;
  const query = queryFor(run);
  if (query || "recipe" in source) return linkTo(query);
  const link = linkTo() + (await worldFormats.use(({ worldFragment }) => worldFragment(source)));
  return link.length <= LONGEST_LINK ? link : undefined;
}

export async function publish(ui: UiState, run: Run): Promise<void> {
  const { publishWorld } = await downloaded(import("./publishing.ts"));
  await publishWorld(ui, run);
}

export async function shareWorld(ui: UiState, run: Run): Promise<void> {
  const link = linkToWorld(run);
  const loss = !queryFor(run) && run.origin.pictures?.size ? " without its pictures," : "";
  await copyLink(ui, link, `It opens this ${worldNoun(run.game)} at its start,${loss} ${audienceOf(run)}.`);
  if (await link) return;
  ui.ask("This world is too long for a link.", [
    { label: "Publish it as a file", choose: () => ui.attempt(() => publish(ui, run)) },
  ]);
}

export async function shareRun(ui: UiState, run: Run): Promise<void> {
  const link = linkToRun(run);
  await copyLink(ui, link, `It opens this run to watch or race, ${audienceOf(run)}.`);
  if (await link) return;
  ui.ask("This run is too long for a link.", [
    { label: "Export it as a file", choose: () => ui.attempt(() => exportReplay(run)) },
  ]);
}
