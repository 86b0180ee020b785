import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/parts/button.tsx";
import type { Editor } from "./editor.ts";
import { type Enlarged, Pane } from "./parts/pane.tsx";
import type { WalkFrame } from "./walk-frame.ts";

interface WalkPaneProps {
  readonly editor: Editor;
  readonly walk: WalkFrame;
  readonly enlarged: Enlarged;
}

export function WalkPane({ editor, walk, enlarged }: WalkPaneProps): JSX.Element {
  const [address, { view }] = [walk.address.value, walk.report.value];
  useLayoutEffect(() => {
    addEventListener("message", walk.hear);
    return () => removeEventListener("message", walk.hear);
  }, [walk]);
  const start = async (): Promise<void> => {
    await editor.settled();
    if (!editor.canWalk.peek())
      return editor.tell("This world has an error, so it cannot be walked yet. See Problems.");
    await walk.start();
    walk.frame?.focus();
  };
  const stop = (): void => {
    walk.stop();
    enlarged.value = undefined;
  };
  const tools = (
    <>
      <Button primary onPress={start}>
        Walk from {editor.chosen.value?.name ?? "the start"}
      </Button>
      {address && (
        <>
          <Button pressed={view === "3d"} onPress={() => walk.send({ view: "3d" })}>
            3D
          </Button>
          <Button pressed={view === "text"} onPress={() => walk.send({ view: "text" })}>
            Text
          </Button>
          <Button onPress={stop}>Stop</Button>
        </>
      )}
    </>
  );
  return (
    <Pane name="walk" heading="Walk" tools={tools} enlarged={address ? enlarged : undefined}>
      {address && !editor.isPlayable.value && (
        <p class="caution">This is the last version that had no error.</p>
      )}
      {address && (
        <iframe
          ref={(frame) => {
            walk.frame = frame;
          }}
          title="Your world, to walk in"
          src={address}
          onLoad={({ currentTarget }) => currentTarget.focus()}
        />
      )}
    </Pane>
  );
}
