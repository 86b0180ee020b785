import { PageError } from "../session/page-error.ts";
import { download, fileStem } from "../ui/services/download.ts";
import { offerPublished } from "../ui/services/publishing.ts";
import type { Editor } from "./editor.ts";

export async function exportZip(editor: Editor): Promise<void> {
  await editor.settled();
  const stem = fileStem(editor.outline.peek()?.title ?? "world");
  const zip = await editor.reader.ask((reader) => reader.zip(editor.work.texts.peek(), stem));
  download(`${stem}.zip`, zip.slice(), "application/zip");
  editor.tell(`Exported as ${stem}.zip.`);
}

export async function publish(editor: Editor): Promise<void> {
  await editor.settled();
  const publication = await editor.reader.ask((reader) => reader.publication(editor.work.texts.peek()));
  if ("refusal" in publication) throw new PageError(publication.refusal);
  editor.tell(await offerPublished(publication));
}
