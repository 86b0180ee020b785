import type { JSX } from "preact";
import { describeRoom } from "../../language/description.ts";
import { worldName, worldNoun } from "../../session/origin.ts";
import { IS_PUBLISHED } from "../../storage/published.ts";
import { MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Paragraphs } from "../parts/paragraphs.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { clockFace } from "./clock-face.ts";

/** A game that is under way is left only by a second, deliberate choice. */
function offerNewGame({ ui, run, services }: ScreenProps): void {
  const again = { label: `Play this ${worldNoun(run.game)} again`, choose: () => services.playAgain(run) };
  const starts = IS_PUBLISHED
    ? [again]
    : [
        { label: "New maze", choose: () => ui.enter("new-maze") },
        again,
        { label: "Daily maze", choose: () => services.dailyMaze() },
        { label: "Worlds", choose: () => ui.enter("worlds") },
      ];
  const stay = { label: "Keep playing", choose: () => ui.leaveAll() };
  if (ui.session.playing?.game.journal.length)
    ui.ask("Leave this game, and start another?", [stay, ...starts]);
  else ui.ask("Start which game?", starts);
}

export function Pause(props: ScreenProps): JSX.Element {
  const { ui, run, services } = props;
  const { game } = run;
  const { state } = game;
  const { room } = state;
  const { maxScore } = game.world;
  return (
    <Dialog ui={ui} kind="pause" heading="Paused" bare>
      <div class="body spread">
        <div class="menu">
          <MenuItem onPress={() => ui.leave()}>Resume</MenuItem>
          <MenuItem onPress={() => offerNewGame(props)}>New game</MenuItem>
          <MenuItem onPress={() => ui.enter("saves")}>Saved games</MenuItem>
          <MenuItem onPress={() => ui.enter("share")}>Share, watch or race</MenuItem>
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
