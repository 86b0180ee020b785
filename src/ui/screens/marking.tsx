import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../language/text.ts";
import type { MarkedWorld } from "../../library/marking.ts";
import { endingLinesOf, summaryOf, TABLE_HEADINGS, tableRowOf } from "../../library/summary.ts";
import { downloaded } from "../../session/lazy.ts";
import type { PickedFile } from "../../storage/files/picked-files.ts";
import { nextPaint } from "../next-paint.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { UiState } from "../ui-state.ts";
import { ReadingPane } from "./reading-pane.tsx";

/** The search runs for this long, and then lets the page draw and answer. */
const SLICE_MS = 40;

/** A hidden tab's timers are slowed to one a second or less, and a message is not. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

async function mark(
  picked: readonly PickedFile[],
  signal: AbortSignal,
  add: (world: MarkedWorld) => void,
): Promise<void> {
  const { checkWorlds, filesOf } = await downloaded(import("../../storage/files/marking.ts"));
  let due = 0;
  const pause = async (): Promise<void> => {
    if (performance.now() < due) return;
    await (document.hidden ? nextTask() : nextPaint());
    signal.throwIfAborted();
    due = performance.now() + SLICE_MS;
  };
  try {
    const name = picked[0]?.path.split("/")[0];
    for await (const world of checkWorlds({ files: await filesOf(picked), name }, { pause })) add(world);
  } catch (error) {
    if (error !== signal.reason) throw error;
  }
}

function Row({ ui, world }: { ui: UiState; world: MarkedWorld }): JSX.Element {
  const { path, problems, deadEnds, route } = world;
  const [name, ...cells] = tableRowOf(path, world);
  const notes = [...endingLinesOf(world), ...(route ? [`Route: ${route.join(", ")}`] : [])];
  const report = { name: path, summary: summaryOf(world), problems, deadEnds, notes };
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => ui.enter({ name: "report", report })}>
          {name}
        </button>
      </th>
      {cells.map((cell, column) => (
        <td key={TABLE_HEADINGS[column + 1]}>{cell}</td>
      ))}
    </tr>
  );
}

/** The table that `lampwalk check` prints of several worlds. It fills as they are checked, and closing it stops them. */
export function MarkingScreen({ ui, picked }: { ui: UiState; picked: readonly PickedFile[] }): JSX.Element {
  const [worlds, setWorlds] = useState<readonly MarkedWorld[]>([]);
  const [isDone, setDone] = useState(false);
  useEffect(() => {
    const lifetime = new AbortController();
    const add = (world: MarkedWorld): void => setWorlds((before) => [...before, world]);
    void ui.attempt(() => mark(picked, lifetime.signal, add)).then(() => setDone(true));
    return () => lifetime.abort();
  }, [ui, picked]);
  const checked = counted(worlds.length, "world");
  return (
    <Dialog ui={ui} kind="marking" heading="Check worlds">
      <p class="aside" role="status">
        {isDone ? `${checked} checked. Choose one for its report.` : `Checking… ${checked} so far.`}
      </p>
      <ReadingPane label="Results" first>
        <table>
          <thead>
            <tr>
              {TABLE_HEADINGS.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worlds.map((world) => (
              <Row key={world.path} ui={ui} world={world} />
            ))}
          </tbody>
        </table>
      </ReadingPane>
    </Dialog>
  );
}
