import type { Outline, OutlinedRoom } from "../../formats/editing/outline.ts";
import type { Editor } from "../editor.ts";

export interface RoomProps {
  readonly editor: Editor;
  readonly outline: Outline;
  readonly room: OutlinedRoom;
}
