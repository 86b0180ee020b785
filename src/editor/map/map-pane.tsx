import type { JSX } from "preact";
import { Button } from "../../ui/parts/button.tsx";
import type { Editor } from "../editor.ts";
import { Glyph } from "../parts/glyph.tsx";
import { NameDialog } from "../parts/name-dialog.tsx";
import { type Enlarged, Pane } from "../parts/pane.tsx";
import type { WalkFrame } from "../walk-frame.ts";
import { ZOOM_STEP } from "./gestures.ts";
import type { MapState } from "./map-state.ts";
import { MapView } from "./map-view.tsx";

interface MapPaneProps {
  readonly editor: Editor;
  readonly map: MapState;
  readonly walk: WalkFrame;
  readonly enlarged: Enlarged;
}

export function MapPane({ editor, map, walk, enlarged }: MapPaneProps): JSX.Element {
  const [outline, naming] = [editor.outline.value, map.naming.value];
  const tools = (
    <>
      <Button onPress={() => map.addRoom()}>Add a room</Button>
      <span class="floors">
        <Glyph shape="down" label="Floor below" onPress={() => map.step({ floor: -1 })} />
        <span role="status">Floor {map.cursor.value.floor}</span>
        <Glyph shape="up" label="Floor above" onPress={() => map.step({ floor: 1 })} />
      </span>
      <span>
        <Glyph shape="zoom-out" label="Zoom out" onPress={() => map.zoomBy(1 / ZOOM_STEP)} />
        <Glyph shape="zoom-in" label="Zoom in" onPress={() => map.zoomBy(ZOOM_STEP)} />
      </span>
    </>
  );
  return (
    <Pane name="map" heading="Map" tools={tools} enlarged={enlarged}>
      {outline ? (
        <MapView map={map} outline={outline} chosen={editor.chosen.value} walker={walk.report.value.room} />
      ) : (
        <p class="aside">
          {editor.isBroken.value ? "The map shows once the source's faults are mended." : "Reading…"}
        </p>
      )}
      {naming && <NameDialog {...naming} onClose={() => (map.naming.value = undefined)} />}
    </Pane>
  );
}
