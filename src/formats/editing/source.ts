import { strToU8 } from "fflate";
import type { Id } from "../../world/script.ts";
import type { WorldFile } from "../files/world-file.ts";
import type { Level } from "../level/schema.ts";
import { type LevelDraft, type OpenedFiles, openWorld } from "../open-world.ts";
import { type Problem, quoted } from "../problems.ts";
import { type Edit, type EditKind, EditRefused } from "./edit.ts";
import { editedLevel } from "./editors.ts";
import { rewrite, type Texts } from "./rewrite.ts";
import { renamedId, withRoomsHeld } from "./rooms.ts";
import type { Renaming } from "./splicer.ts";
import { isSame } from "./values.ts";

/** Those after which the rooms are fitted together afresh. */
const SHIFTING: readonly EditKind[] = ["add-room", "move-room", "delete-room", "join", "remove-exit"];
const TOO_TANGLED =
  "That cannot be changed from here without changing something else, as when an anchor shares it. Change it in the source.";

function errorsOf({ problems }: OpenedFiles): Problem[] {
  return problems.filter(({ severity }) => severity === "error");
}

/** A level's files as their author wrote them, and what they open as. */
export class LevelSource {
  readonly opening: OpenedFiles;

  constructor(
    readonly texts: Texts,
    readonly pictures: readonly WorldFile[] = [],
  ) {
    const files = [...texts].map(([name, text]) => ({ name, bytes: strToU8(text) }));
    this.opening = openWorld([...files, ...pictures], { isDraft: true });
  }

  private get draft(): LevelDraft {
    const [error] = errorsOf(this.opening);
    if (this.opening.draft) return this.opening.draft;
    throw new EditRefused(
      `Mend the fault in the source first${error ? `, at ${error.file}:${error.line}` : ""}.`,
    );
  }

  /** The source after an edit, which changes only the lines that it must. Throws an EditRefused. */
  edited(edit: Edit): LevelSource {
    const { draft } = this;
    const renaming =
      edit.kind === "rename-room" ? { from: edit.room, to: renamedId(draft, edit) } : undefined;
    const next = this.rewrittenAs(editedLevel(draft, edit), renaming);
    return SHIFTING.includes(edit.kind) ? next.rewrittenAs(withRoomsHeld(draft, next.draft)) : next;
  }

  /** The new text is read back, and is kept only if it says exactly this and has no new fault. */
  private rewrittenAs(level: Level, renaming?: Renaming): LevelSource {
    const { draft } = this;
    if (isSame(level, draft.level)) return this;
    const next = new LevelSource(
      rewrite(this.texts, draft.files, [draft.level, level], renaming),
      this.pictures,
    );
    const result = next.opening.draft;
    if (!result || !isSame(result.level, level)) throw new EditRefused(TOO_TANGLED);
    const { scope } = draft.built.top;
    const isGone = (id: Id | undefined): boolean => id !== undefined && !result.built.top.scope.ids.get(id);
    const orphan = result.mentions.find(({ name, isAward }) => !isAward && isGone(scope.ids.find(name)));
    if (orphan) {
      const { file, line } = scope.locate(orphan.site.path);
      throw new EditRefused(`${quoted(orphan.name)} is still needed at ${file}:${line}. Change that first.`);
    }
    const [known, errors] = [errorsOf(this.opening), errorsOf(next.opening)];
    const fresh = errors.find(({ message }) => known.every((one) => one.message !== message));
    if (fresh && errors.length > known.length)
      throw new EditRefused(`That would be a fault. ${fresh.message}`);
    return next;
  }
}
