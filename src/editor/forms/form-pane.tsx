import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { LevelOutline } from "../../formats/editing/outline.ts";
import { Button } from "../../ui/parts/button.tsx";
import type { Id } from "../../world/script.ts";
import type { Editor } from "../editor.ts";
import type { EditorState } from "../editor-state.ts";
import type { MapState } from "../map/map-state.ts";
import { type Enlarged, Pane } from "../parts/pane.tsx";
import { TextField } from "./fields.tsx";
import type { RoomProps } from "./form-props.ts";
import { RoomForm } from "./room-form.tsx";
import { MOST_OPTIONS } from "./room-options.tsx";
import { ThingList } from "./things.tsx";

const MOST_FOUND = 12;

/** Reaches a room that is far off, or that has no square. */
function RoomFinder({ outline, choose }: { outline: LevelOutline; choose: (room: Id) => void }): JSX.Element {
  const [sought, setSought] = useState("");
  const fieldId = useId();
  const words = sought.trim().toLowerCase();
  const found =
    words === ""
      ? []
      : [...outline.rooms.values()].filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(words));
  return (
    <search>
      <div class="field beside">
        <label for={fieldId}>Find a room</label>
        <input id={fieldId} type="search" onInput={({ currentTarget }) => setSought(currentTarget.value)} />
      </div>
      <div class="row">
        {found.slice(0, MOST_FOUND).map(({ id, name }) => (
          <Button key={id} onPress={() => choose(id)}>
            {name}
          </Button>
        ))}
      </div>
    </search>
  );
}

function WorldForm({ choose, ...props }: RoomProps & { choose: (room: Id) => void }): JSX.Element {
  const { editor, outline } = props;
  const { title, author, intro, goal } = outline.level;
  const opened = useState<Id>();
  const homeless = outline.things.filter(({ holder }) => holder === undefined).slice(0, MOST_OPTIONS);
  return (
    <>
      <TextField editor={editor} label="Title" field="title" value={title} example={outline.title} />
      <TextField editor={editor} label="Author" field="author" value={author} />
      <TextField editor={editor} label="Opening words" field="intro" value={intro} lines={3} />
      <TextField
        editor={editor}
        label="Goal"
        field="goal"
        value={goal}
        example="Find the way to the tower."
        lines={2}
      />
      <RoomFinder outline={outline} choose={choose} />
      {homeless.length > 0 && <h3 class="eyebrow">In no room at the start</h3>}
      <ThingList {...props} things={homeless} opened={opened} />
    </>
  );
}

interface FormPaneProps {
  readonly state: EditorState;
  readonly editor: Editor;
  readonly map: MapState;
  readonly enlarged: Enlarged;
}

export function FormPane({ state, editor, map, enlarged }: FormPaneProps): JSX.Element {
  const [outline, room, isBroken] = [editor.outline.value, editor.chosen.value, editor.isBroken.value];
  const [subject, setSubject] = useState<"room" | "world">("room");
  useLayoutEffect(() => setSubject("room"), [editor.choices.value]);
  const tools = (
    <>
      <Button pressed={subject === "room"} onPress={() => setSubject("room")}>
        This room
      </Button>
      <Button pressed={subject === "world"} onPress={() => setSubject("world")}>
        The world
      </Button>
    </>
  );
  const props = outline && room && { editor, outline, room };
  return (
    <Pane name="form" heading="Form" tools={tools} enlarged={enlarged}>
      {isBroken && <p class="caution">The map and this form wait until the source's faults are mended.</p>}
      <div key={subject === "room" ? room?.id : ""} class="form" inert={isBroken}>
        {props && subject === "room" && <RoomForm state={state} map={map} {...props} />}
        {props && subject === "world" && <WorldForm {...props} choose={(id) => map.choose(id)} />}
      </div>
    </Pane>
  );
}
