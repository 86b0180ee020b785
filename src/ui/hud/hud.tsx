import type { JSX } from "preact";
import type { Race } from "../../session/race.ts";
import { Minimap } from "../map/minimap.tsx";
import type { HudProps, ScreenProps } from "../parts/run-props.ts";
import { ReplayBar } from "../screens/replay-bar.tsx";
import { Compass } from "./compass.tsx";
import { Fade } from "./fade.tsx";
import { Notices, PlaceName } from "./notices.tsx";
import { LessonPrompt, UsePrompt } from "./prompts.tsx";
import { Score } from "./score.tsx";
import { ThumbStick } from "./thumb-stick.tsx";
import { Toolbar } from "./toolbar.tsx";

const MINIMAP_ROOMS = 5;
const OVERHEAD_ROOMS = 7;

/** All that lies over the 3D picture. The title's backdrop has only the fade. */
export function Hud(props: HudProps & ScreenProps): JSX.Element {
  return (
    <>
      <Fade ui={props.ui} />
      {props.run.mode !== "backdrop" && <Instruments {...props} />}
    </>
  );
}

function Instruments(props: HudProps & ScreenProps): JSX.Element {
  const { ui, run, hud } = props;
  const { world, state } = run.game;
  const goal = run.game.goal();
  const playing = run.mode === "play";
  const overhead = !playing && ui.viewing.overhead.value;
  const rooms = overhead ? OVERHEAD_ROOMS : MINIMAP_ROOMS;

  return (
    <div class={overhead ? "hud overhead" : "hud"} inert={ui.screen.value !== undefined}>
      <h1 class="unseen">{world.spec.title}</h1>
      <button type="button" class="button to-text-view" onClick={() => ui.settings.change({ view: "text" })}>
        Switch to the text view
      </button>
      <div class="quest">
        {goal && <p class="goal">{goal}</p>}
        {world.maxScore > 0 && <Score key={run.game} score={state.score} maxScore={world.maxScore} />}
        {state.player !== world.hero && <p class="score">Playing as {state.player.name}</p>}
        {run.race && <Standing race={run.race} />}
      </div>
      <Compass ui={ui} />
      <Minimap key={rooms} ui={ui} run={run} rooms={rooms} />
      <PlaceName hud={hud} />
      {playing && ui.device.value === "touch" && <ThumbStick ui={ui} />}
      {playing && !ui.settings.value.stepMode && (
        <div class={hud.offers.value.length > 0 ? "crosshair aimed" : "crosshair"} />
      )}
      <div class="lower-half">
        {playing && <UsePrompt {...props} />}
        <Notices {...props} />
        {playing && <LessonPrompt {...props} />}
        {playing && <Toolbar {...props} />}
        {!playing && <ReplayBar {...props} />}
      </div>
    </div>
  );
}

function Standing({ race: { gap, rival } }: { race: Race }): JSX.Element {
  const seconds = Math.abs(gap.value).toFixed(1);
  const standing = seconds === "0.0" ? "Level with" : `${seconds} s ${gap.value > 0 ? "behind" : "ahead of"}`;
  return <p class="score race">{`${standing} ${rival.name}`}</p>;
}
