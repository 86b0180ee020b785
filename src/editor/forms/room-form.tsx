import type { JSX } from "preact";
import { lookUp } from "../../formats/editing/values.ts";
import { listed } from "../../formats/level/shapes.ts";
import { Button } from "../../ui/parts/button.tsx";
import { pick } from "../../ui/screens/file-picking.ts";
import type { PropModel } from "../../world/kit.ts";
import type { EditorState } from "../editor-state.ts";
import type { MapState } from "../map/map-state.ts";
import { Glyph } from "../parts/glyph.tsx";
import { hangPicture } from "../pictures.ts";
import { Exits } from "./exits.tsx";
import { Choice, TextField, Tick } from "./fields.tsx";
import type { RoomProps } from "./form-props.ts";
import { PROP_GALLERIES, SCENE_GALLERIES } from "./galleries.ts";
import { CataloguePicture, PictureChoice, spoken } from "./picture-choice.tsx";
import { Things } from "./things.tsx";

function Looks({ state, editor, room }: RoomProps & { state: EditorState }): JSX.Element {
  const { id, entry, scene } = room;
  const set = (fields: Record<string, unknown>): unknown =>
    editor.edit({ kind: "set", entry: ["rooms", id], fields });
  const pictures = [...new Set([...editor.work.pictures.value.keys(), ...listed(entry.picture)])];
  const addPicture = (): void =>
    pick("file", ([picked]) => picked && state.attempt(() => hangPicture(editor, id, picked.file)));
  return (
    <>
      <h3 class="eyebrow">Looks</h3>
      <PictureChoice
        label="Scene"
        galleries={SCENE_GALLERIES}
        present={{ kind: "scene", name: scene, isInferred: entry.scene === undefined }}
        choose={(name) => set({ scene: name ?? null })}
      />
      <ul>
        {listed(entry.props).map((prop, index) => {
          const { model, name = spoken(model) } = typeof prop === "string" ? { model: prop } : prop;
          return (
            <li key={`${index} ${model}`} class="card-head">
              <p class="pictured">
                <CataloguePicture kind="prop" name={model} /> {name}
              </p>
              <Glyph
                shape="remove"
                label={`Remove ${name}`}
                onPress={() => editor.edit({ kind: "remove-prop", room: id, model, index })}
              />
            </li>
          );
        })}
      </ul>
      <div class="row">
        <PictureChoice
          label="Add a prop"
          galleries={PROP_GALLERIES}
          choose={(model) => editor.edit({ kind: "add-prop", room: id, model: model as PropModel })}
        />
        <Button onPress={addPicture}>Hang a picture</Button>
      </div>
      {pictures.length > 0 && (
        <Choice
          editor={editor}
          label="Picture"
          value={entry.picture ?? ""}
          change={(picture) => set({ picture })}
        >
          <option value="">None</option>
          {pictures.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Choice>
      )}
    </>
  );
}

function Play({ editor, outline, room: { id: room, entry, ending } }: RoomProps): JSX.Element {
  const closing = ending === undefined ? undefined : lookUp(outline.level.endings, ending);
  const isStart = room === outline.start;
  return (
    <>
      <h3 class="eyebrow">Play</h3>
      <Tick
        editor={editor}
        label="Play starts here"
        isTicked={isStart}
        isFixed={isStart}
        change={() => editor.edit({ kind: "start-in", room })}
      />
      <Tick
        editor={editor}
        label="It is dark without a light"
        isTicked={Boolean(entry.dark)}
        isFixed={typeof entry.dark === "object"}
        change={(isDark) =>
          editor.edit({ kind: "set", entry: ["rooms", room], fields: { dark: isDark || null } })
        }
      />
      <Tick
        editor={editor}
        label="Arriving here ends the game"
        isTicked={ending !== undefined}
        change={(wins) => editor.edit({ kind: "set-ending", room, wins })}
      />
      {ending !== undefined && closing !== undefined && (
        <TextField
          key={ending}
          editor={editor}
          label="Last words"
          entry={["endings", ending]}
          field="text"
          value={typeof closing === "string" ? closing : closing.text}
          lines={2}
        />
      )}
    </>
  );
}

export function RoomForm({
  state,
  map,
  ...props
}: RoomProps & { state: EditorState; map: MapState }): JSX.Element {
  const { editor, room } = props;
  const move = (): void => {
    map.pickUp(room.id);
    document.querySelector<HTMLElement>(".map")?.focus();
  };
  return (
    <>
      <h3 class="room-name">{room.name}</h3>
      <div class="row">
        <Button onPress={() => map.rename(room)}>Rename</Button>
        {room.cell && <Button onPress={move}>Move or join</Button>}
        <Button onPress={() => map.delete(room)}>Delete</Button>
      </div>
      <TextField
        editor={editor}
        label="Description"
        entry={["rooms", room.id]}
        field="description"
        value={room.entry.description}
        example="What does a visitor see, hear and smell?"
        lines={4}
      />
      <Looks state={state} {...props} />
      <Exits {...props} />
      <Things {...props} />
      <Play {...props} />
    </>
  );
}
