import type { JSX } from "preact";
import { describeRoom } from "../../language/description.ts";
import { queryOf, worldName } from "../../session/origin.ts";
import { MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Paragraphs } from "../parts/paragraphs.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { linkTo } from "../services/link.ts";
import { exportReplay, offerRace, pickReplayToWatch, watchRun } from "../services/replays.ts";
import { copyLink, shareRun } from "../services/sharing.ts";
import { clockFace } from "./clock-face.ts";
import { ViewItem } from "./view-item.tsx";

export function Pause({ ui, run, services }: ScreenProps): JSX.Element {
  const { game, mode } = run;
  const { report } = run.origin;
  const query = queryOf(game);
  const again = `Play this ${"recipe" in game.source ? "maze" : "world"} again`;
  const { state } = game;
  const { room } = state;
  const { maxScore } = game.world;
  return (
    <Dialog ui={ui} kind="pause" heading="Paused">
      <div class="body spread">
        <div class="menu">
          <MenuItem onPress={() => ui.leave()}>Resume</MenuItem>
          {mode === "replay" && <MenuItem onPress={() => services.leaveReplay()}>Leave replay</MenuItem>}
          <MenuItem onPress={() => ui.enter("saves")}>Saved games</MenuItem>
          <MenuItem onPress={() => services.confirmLeaving(again, () => services.playAgain(run))}>
            {again}
          </MenuItem>
          <MenuItem onPress={() => ui.attempt(() => offerRace(ui, run))}>Race a ghost</MenuItem>
          <MenuItem onPress={() => services.confirmLeaving("New maze", () => services.newMaze(run))}>
            New maze
          </MenuItem>
          <MenuItem onPress={() => ui.enter("worlds")}>Worlds</MenuItem>
          <hr />
          {report && report.problems.length > 0 && (
            <MenuItem onPress={() => ui.enter({ name: "report", report })}>Check report</MenuItem>
          )}
          {query && (
            <MenuItem
              onPress={() =>
                copyLink(ui, Promise.resolve(linkTo(query)), "It opens this same place for anyone.")
              }
            >
              Copy link
            </MenuItem>
          )}
          <MenuItem onPress={() => ui.attempt(() => shareRun(ui, run))}>Share this run</MenuItem>
          <MenuItem onPress={() => ui.attempt(() => exportReplay(run))}>Export replay</MenuItem>
          {mode === "play" && (
            <MenuItem onPress={() => ui.attempt(() => watchRun(ui, run))}>Watch this run</MenuItem>
          )}
          <MenuItem onPress={() => pickReplayToWatch(ui)}>Watch a replay file</MenuItem>
          <hr />
          <ViewItem ui={ui} />
          <MenuItem onPress={() => ui.enter("settings")}>Settings</MenuItem>
          <MenuItem onPress={() => ui.enter("help")}>Help</MenuItem>
          <MenuItem onPress={() => services.showTitle()}>Title screen</MenuItem>
        </div>
        <article class="page">
          {room.spec.region && <p class="eyebrow">{room.spec.region}</p>}
          <Paragraphs paragraphs={describeRoom(state, { full: true })} />
          <p class="page-goal">{game.goal()}</p>
          <p class="folio">
            {worldName(game)} · turn {state.turn} · {clockFace(game.counts.seconds)}
            {maxScore > 0 && ` · ${state.score} of ${maxScore} points`}
          </p>
        </article>
      </div>
    </Dialog>
  );
}
