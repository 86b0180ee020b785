import { isPictureName } from "../formats/files/pictures.ts";
import { PageError } from "../session/page-error.ts";
import { filesOf, nameOfPicked, type PickedFile } from "../storage/files/picked-files.ts";
import type { EditorState } from "./editor-state.ts";
import { hangPicture } from "./pictures.ts";

/** A picture is hung in the chosen room. Anything else is opened as a new world. */
export async function openPicked(state: EditorState, picked: readonly PickedFile[]): Promise<void> {
  const editor = state.editor.peek();
  const [room, [first, second]] = [editor?.chosen.peek(), picked];
  if (editor && room && first && !second && isPictureName(first.path))
    return hangPicture(editor, room.id, first.file);
  if (state.folder !== undefined) throw new PageError("Only a picture can be dropped here, one at a time.");
  await state.import(await filesOf(picked), nameOfPicked(picked));
}
