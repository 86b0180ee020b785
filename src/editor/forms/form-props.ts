import type { LevelOutline, OutlinedRoom } from "../../formats/editing/outline.ts";
import type { Editor } from "../editor.ts";

export interface RoomProps {
  readonly editor: Editor;
  readonly outline: LevelOutline;
  readonly room: OutlinedRoom;
}
