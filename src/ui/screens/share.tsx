import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Replay } from "../../game/replay.ts";
import { worldNoun } from "../../session/origin.ts";
import { IS_PUBLISHED } from "../../storage/published.ts";
import { MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { bestRunOf, race, raceSolver } from "../services/races.ts";
import { exportReplay, pickReplay, watchRun } from "../services/replay-files.ts";
import { watch } from "../services/replays.ts";
import { publish, shareRun, shareWorld } from "../services/sharing.ts";

/** All that can be done with a recorded run, and the ways to give its world to others. */
export function ShareScreen({ ui, run }: RunProps): JSX.Element {
  const { game, playback } = run;
  const { errands, walkthrough, fingerprint } = game.world.spec;
  const [best, setBest] = useState<Replay>();
  useEffect(() => void ui.attempt(() => bestRunOf(fingerprint)).then(setBest), [ui, fingerprint]);
  const item = (label: string, task: () => Promise<unknown>): JSX.Element => (
    <MenuItem onPress={() => ui.attempt(task)}>{label}</MenuItem>
  );
  return (
    <Dialog ui={ui} kind="share" heading="Share, watch or race">
      <div class="body panels">
        <Panel icon="link" title="Share" note="By link, by file or on paper.">
          {item("Share this run", () => shareRun(ui, run))}
          {!IS_PUBLISHED && item(`Share this ${worldNoun(game)}`, () => shareWorld(ui, run))}
          {!IS_PUBLISHED && item("Publish as a file", () => publish(ui, run))}
          <MenuItem onPress={() => ui.enter("print")}>
            {worldNoun(game) === "maze" ? "Print as a puzzle" : "Print the map"}
          </MenuItem>
          {item("Export replay", () => exportReplay(run))}
        </Panel>
        <Panel icon="eye" title="Watch" note="Your own game waits as it is.">
          {!playback && item("Watch this run", () => watchRun(ui, run))}
          {item("Watch a replay file", async () => pickReplay(ui, (replay) => watch(ui, replay)))}
        </Panel>
        <Panel icon="flag" title="Race" note="Start afresh, beside a ghost.">
          {playback && !game.edited && item("Race this run", () => race(ui, playback.replay, "the ghost"))}
          {(errands || walkthrough) && item("Race the solver", async () => raceSolver(ui, run))}
          {item("Race a replay file", async () =>
            pickReplay(ui, (replay) => race(ui, replay, "your friend")),
          )}
          {best && item("Race your best run", () => race(ui, best, "your best run"))}
        </Panel>
      </div>
    </Dialog>
  );
}

interface PanelProps {
  readonly icon: IconName;
  readonly title: string;
  readonly note: string;
  readonly children: ComponentChildren;
}

function Panel({ icon, title, note, children }: PanelProps): JSX.Element {
  const noteId = useId();
  return (
    <fieldset class="panel menu" aria-describedby={noteId}>
      <legend>
        <Icon name={icon} /> {title}
      </legend>
      <p id={noteId} class="aside">
        {note}
      </p>
      {children}
    </fieldset>
  );
}
