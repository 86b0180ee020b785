import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { EXIT_WORDS } from "../../formats/editing/edit.ts";
import type { OutlinedExit } from "../../formats/editing/outline.ts";
import { lookUp } from "../../formats/editing/values.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Choice, TextField } from "./fields.tsx";
import type { RoomProps } from "./form-props.ts";
import { MOST_OPTIONS, roomOptions } from "./room-options.tsx";

/** The choices of door that are not a key's id, which never starts with a space. */
const [NO_DOOR, UNLOCKED, SCRIPTED] = [" none", " unlocked", " scripted"];

function Exit({ editor, outline, exit }: Omit<RoomProps, "room"> & { exit: OutlinedExit }): JSX.Element {
  const { room, word, to, door } = exit;
  const entry = door === undefined ? undefined : lookUp(outline.level.doors, door);
  const items = outline.things.filter(({ isItem }) => isItem);
  const key = items.find(({ id }) => id.toLowerCase() === entry?.key?.toLowerCase());
  const isScripted = exit.isLocked && !key;
  const change = async (choice: string): Promise<void> => {
    const hung = choice === NO_DOOR ? null : { key: choice === UNLOCKED ? null : choice };
    const { refusal } = await editor.edit({ kind: "set-door", room, word, to, door: hung });
    if (!hung && !refusal) editor.tell("The door is removed, with its words. Undo brings it back.");
  };
  return (
    <li class="card">
      <div class="card-head">
        <p>
          <b>{word}</b> {to === undefined ? "is blocked" : `to ${outline.rooms.get(to)?.name ?? to}`}
        </p>
        <Glyph
          shape="remove"
          label={`Remove the exit ${word}`}
          onPress={() => editor.edit({ kind: "remove-exit", room, word, to })}
        />
      </div>
      {to !== undefined && (
        <Choice
          editor={editor}
          label={`Door ${word}`}
          caption="Door"
          value={isScripted ? SCRIPTED : (key?.id ?? (entry ? UNLOCKED : NO_DOOR))}
          change={change}
        >
          <option value={NO_DOOR}>None</option>
          {isScripted ? (
            <option value={SCRIPTED}>As the source says</option>
          ) : (
            <option value={UNLOCKED}>Not locked</option>
          )}
          {!isScripted &&
            [...new Set([...items.slice(0, MOST_OPTIONS), ...(key ? [key] : [])])].map(({ id, name }) => (
              <option key={id} value={id}>
                Locked, opened by {name}
              </option>
            ))}
          {items.length === 0 && <option disabled>To lock it, first add a key under Things</option>}
        </Choice>
      )}
      {door !== undefined && entry && (
        <TextField
          key={door}
          editor={editor}
          label="The door's name"
          entry={["doors", door]}
          field="name"
          value={entry.name}
        />
      )}
    </li>
  );
}

export function Exits({ editor, outline, room }: RoomProps): JSX.Element {
  const options = useMemo(() => roomOptions(outline, room), [outline, room]);
  const taken = room.exits.flatMap(({ word }) => word.toLowerCase().split(/\s*,\s*/));
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget as HTMLFormElement);
    void editor.edit({
      kind: "join",
      room: room.id,
      to: String(chosen.get("to")),
      word: String(chosen.get("word")),
    });
  };
  return (
    <>
      <h3 class="eyebrow">Exits</h3>
      <ul>
        {room.exits.map((exit) => (
          <Exit key={`${exit.word} ${exit.to}`} editor={editor} outline={outline} exit={exit} />
        ))}
      </ul>
      <form class="new-exit" onSubmit={add}>
        <select name="word" aria-label="Direction of a new exit" required>
          {EXIT_WORDS.filter((word) => !taken.includes(word)).map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
        <select name="to" aria-label="Where the new exit leads" required>
          <option value="">to…</option>
          {options}
        </select>
        <button type="submit" class="button">
          Add exit
        </button>
      </form>
    </>
  );
}
