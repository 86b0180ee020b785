import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../language/text.ts";
import { canContinue, isAutosave, type StoredRun } from "../../storage/stored-run.ts";
import { Button, MenuItem, Tool } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { LONGEST_SAVE_NAME, savesOf } from "../services/saves.ts";
import { clockFace, dateOf } from "./clock-face.ts";
import { pick } from "./file-picking.ts";

const MAY_BE_CLEARED =
  "Saves live in this browser, which can clear them: Safari does after a week away. Export a file of any that you care about.";
const NO_STORAGE =
  "This browser will not let the game keep anything. Export a file instead, and import it to carry on.";

export function SavesScreen({ ui, run }: ScreenProps): JSX.Element {
  const saves = savesOf(ui);
  const [name, setName] = useState(run.game.state.room.name.slice(0, LONGEST_SAVE_NAME));
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => void saves.refresh(), [saves]);
  const cards = saves.stored.value;
  const shown = (showsAll ? cards : cards?.filter(isNotable)) ?? [];
  const earlier = (cards?.length ?? 0) - shown.length;
  const canSave = run.mode === "play";

  const remove = (card: StoredRun): void =>
    ui.ask(`Delete “${nameOf(card)}”?`, [
      { label: "Keep it", choose: () => undefined },
      { label: "Delete it", choose: () => saves.delete(card) },
    ]);
  // With nothing to save, the first card should have the focus once there is one, which the key sees to.
  return (
    <Dialog key={!canSave && cards?.length === 0} ui={ui} kind="saves" heading="Saved games">
      {canSave && (
        <form
          class="row save-as"
          onSubmit={(event) => {
            event.preventDefault();
            void saves.save(run, name);
          }}
        >
          <label class="field">
            Name
            <input
              type="text"
              value={name}
              maxLength={LONGEST_SAVE_NAME}
              autocomplete="off"
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary" data-first>
            Save
          </button>
        </form>
      )}
      <div class="menu body">
        {cards?.length === 0 && <p class="aside">Nothing has been saved yet.</p>}
        {shown.map((card) => (
          <div key={card.key} class="kept-world">
            <MenuItem onPress={() => saves.load(card)}>
              <Slot card={card} />
            </MenuItem>
            <Tool icon="download" label={`Export ${nameOf(card)}`} onPress={() => saves.exportStored(card)} />
            <Tool icon="close" label={`Delete ${nameOf(card)}`} onPress={() => remove(card)} />
          </div>
        ))}
        {earlier > 0 && (
          <MenuItem onPress={() => setShowsAll(true)}>Show {counted(earlier, "earlier autosave")}</MenuItem>
        )}
      </div>
      <div class="row foot">
        <p class="aside">{cards ? MAY_BE_CLEARED : NO_STORAGE}</p>
        {canSave && <Button onPress={() => saves.exportFile()}>Export a save file</Button>}
        <Button onPress={() => pick("file", ([picked]) => picked && saves.importFile(picked.file))}>
          Import a save file
        </Button>
      </div>
    </Dialog>
  );
}

/** Of a world's autosaves, the last played and the furthest. The rest are kept too, but would crowd the list. */
function isNotable(card: StoredRun, _: number, all: readonly StoredRun[]): boolean {
  const alike = all.filter(
    (one) => isAutosave(one) && one.fingerprint === card.fingerprint && one.world === card.world,
  );
  const furthest = alike.filter(canContinue).sort((one, other) => other.turns - one.turns)[0];
  return !isAutosave(card) || card === alike[0] || card === furthest;
}

function nameOf({ name }: StoredRun): string {
  return name ?? "Autosave";
}

function Slot({ card }: { card: StoredRun }): JSX.Element {
  const { thumbnail, world, place, turns, score, maxScore, seconds, playedAt, rival } = card;
  const facts = [
    card.isFinished && "Finished",
    card.isTakenOver && "Taken over",
    rival && `Racing ${rival}`,
    maxScore > 0 && `${score} of ${maxScore} points`,
    counted(turns, "move"),
    clockFace(seconds),
    dateOf(playedAt),
  ];
  return (
    <>
      {thumbnail ? <img class="thumbnail" src={thumbnail} alt="" /> : <span class="thumbnail" />}
      <span class="save-words">
        <span class="world-name">{nameOf(card)}</span>{" "}
        <span class="world-blurb">
          {place}, in {world}
        </span>{" "}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}
