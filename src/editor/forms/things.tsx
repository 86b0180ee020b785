import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OutlinedThing } from "../../formats/editing/outline.ts";
import { lookUp } from "../../formats/editing/values.ts";
import type { CharacterEntry, ObjectEntry } from "../../formats/level/schema.ts";
import { listed } from "../../formats/level/shapes.ts";
import { Button } from "../../ui/parts/button.tsx";
import type { Id } from "../../world/script.ts";
import type { CatalogueKind } from "../parts/catalogue.ts";
import { NameDialog } from "../parts/name-dialog.tsx";
import { Choice, TextField, Tick } from "./fields.tsx";
import type { RoomProps } from "./form-props.ts";
import { FIGURE_GALLERIES, OBJECT_GALLERIES } from "./galleries.ts";
import { CataloguePicture, PictureChoice } from "./picture-choice.tsx";
import { roomOptions } from "./room-options.tsx";

const ADDING = {
  objects: { heading: "Add a thing", example: "brass key" },
  characters: { heading: "Add a character", example: "old gardener" },
};

function kindOf({ section, isItem }: OutlinedThing): CatalogueKind {
  return section === "characters" ? "figure" : isItem ? "item" : "prop";
}

function ThingForm({ editor, outline, room, thing }: RoomProps & { thing: OutlinedThing }): JSX.Element {
  const { section, id, name, holder = "", model } = thing;
  const written: ObjectEntry & Pick<CharacterEntry, "talk"> =
    lookUp<object>(outline.level[section], id) ?? {};
  const entry = [section, id] as const;
  const set = (fields: Record<string, unknown>): unknown => editor.edit({ kind: "set", entry, fields });
  const text = { editor, entry };
  const tags = listed(written.tags);
  // A container is fixed unless it is said not to be.
  const carried = written.container || written.supporter ? false : null;
  const chooseModel = (chosen: string | undefined, kind?: CatalogueKind): unknown =>
    set({
      model: chosen ?? null,
      ...(kind && section === "objects" && { fixed: kind === "prop" || carried }),
    });
  return (
    <div class="thing-form">
      <TextField {...text} label="Name" field="name" value={written.name} example={name} />
      <TextField {...text} label="A closer look" field="description" value={written.description} lines={2} />
      {section === "characters" && (
        <TextField {...text} label="Says" field="talk" value={written.talk} lines={2} />
      )}
      <PictureChoice
        label="Looks like"
        galleries={section === "objects" ? OBJECT_GALLERIES : FIGURE_GALLERIES}
        present={{ kind: kindOf(thing), name: model, isInferred: written.model === undefined }}
        choose={chooseModel}
      />
      {section === "objects" && (
        <Tick
          editor={editor}
          label="It gives light"
          isTicked={tags.includes("light")}
          change={(isLight) =>
            set({ tags: [...tags.filter((tag) => tag !== "light"), ...(isLight ? ["light"] : [])] })
          }
        />
      )}
      <Choice editor={editor} label="Starts in" value={holder} change={(where) => set({ in: where })}>
        <option value="">No room</option>
        {roomOptions(outline, room)}
      </Choice>
      <Button onPress={() => editor.edit({ kind: "delete-thing", section, id })}>Delete {name}</Button>
    </div>
  );
}

interface ThingListProps extends RoomProps {
  readonly things: readonly OutlinedThing[];
  /** The one whose form is open. */
  readonly opened: readonly [Id | undefined, (id: Id | undefined) => void];
}

export function ThingList({ things, opened: [opened, open], ...props }: ThingListProps): JSX.Element {
  return (
    <ul>
      {things.map((thing) => (
        <li key={thing.id} class="card">
          <button
            type="button"
            class="pictured"
            aria-expanded={thing.id === opened}
            onClick={() => open(thing.id === opened ? undefined : thing.id)}
          >
            <CataloguePicture kind={kindOf(thing)} name={thing.model} />
            {thing.name}
          </button>
          {thing.id === opened && <ThingForm {...props} thing={thing} />}
        </li>
      ))}
    </ul>
  );
}

export function Things(props: RoomProps): JSX.Element {
  const { editor, outline, room } = props;
  const opened = useState<Id>();
  const [adding, setAdding] = useState<keyof typeof ADDING>();
  const add = (section: keyof typeof ADDING) => async (name: string) => {
    const { made, refusal } = await editor.attempt({ kind: "add-thing", section, name, room: room.id });
    opened[1](made);
    return refusal;
  };
  return (
    <>
      <h3 class="eyebrow">Things and characters</h3>
      <ThingList
        {...props}
        things={outline.things.filter(({ holder }) => holder === room.id)}
        opened={opened}
      />
      <div class="row">
        <Button onPress={() => setAdding("objects")}>{ADDING.objects.heading}</Button>
        <Button onPress={() => setAdding("characters")}>{ADDING.characters.heading}</Button>
      </div>
      {adding && (
        <NameDialog {...ADDING[adding]} deed="Add" use={add(adding)} onClose={() => setAdding(undefined)} />
      )}
    </>
  );
}
