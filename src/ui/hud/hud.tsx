import type { FunctionComponent, JSX } from "preact";
import { capitalised } from "../../world/wording.ts";
import { menus } from "../lazy-menus.ts";
import { Messages } from "../parts/message.tsx";
import type { HudProps, RunProps, ScreenProps } from "../parts/run-props.ts";
import { adoptStyles } from "../styles/adopt.ts";
import styles from "../styles/hud/index.css?inline";
import { Compass } from "./compass.tsx";
import { Fade } from "./fade.tsx";
import type { HudState } from "./hud-state.ts";
import { NoticePages, PlaceBanner } from "./notices.tsx";
import { LessonPrompt, UsePrompt } from "./prompts.tsx";
import { Score } from "./score.tsx";
import { ThumbStick } from "./thumb-stick.tsx";
import { Toolbar } from "./toolbar.tsx";

const MINIMAP_ROOMS = 5;
const OVERHEAD_ROOMS = 7;
const PROGRESS = /(\(\d+ of \d+\))/;

adoptStyles(styles);

/** The component for all that lies over the 3D picture. The title's backdrop has only the fade. */
export function hudFor(hud: HudState): FunctionComponent<ScreenProps> {
  return (props) => (
    <>
      <Fade ui={props.ui} />
      {props.run.mode !== "backdrop" && <Instruments {...props} hud={hud} />}
    </>
  );
}

/** A click leaves the focus where it was, or the next Space would press that button and not use a thing. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

function Instruments(props: HudProps & ScreenProps): JSX.Element {
  const { ui, run, hud } = props;
  const playing = run.mode === "play";
  const overhead = !playing && ui.viewing.overhead.value;
  const { Minimap, ReplayBar } = menus.value ?? {};
  const rooms = overhead ? OVERHEAD_ROOMS : MINIMAP_ROOMS;

  return (
    <div
      class={overhead ? "hud overhead" : "hud"}
      data-mode={run.mode}
      inert={ui.screen.value !== undefined}
      onMouseDownCapture={playing ? keepFocus : undefined}
    >
      <h1 class="unseen">{run.game.world.spec.title}</h1>
      <button type="button" class="button to-text-view" onClick={() => ui.settings.change({ view: "text" })}>
        Switch to the text view
      </button>
      <Quest ui={ui} run={run} />
      <Compass ui={ui} />
      {Minimap && <Minimap key={rooms} ui={ui} run={run} rooms={rooms} />}
      <PlaceBanner hud={hud} />
      {playing && !ui.settings.value.stepMode && (
        <div class={hud.offers.value.length > 0 ? "crosshair aimed" : "crosshair"} />
      )}
      {playing && <UsePrompt {...props} />}
      <div class="hud-foot">
        <Strip {...props} />
        {playing && ui.device.value === "touch" && <ThumbStick ui={ui} />}
        {playing ? <Toolbar {...props} /> : ReplayBar && <ReplayBar {...props} />}
      </div>
    </div>
  );
}

function Quest({ run: { game, race } }: RunProps): JSX.Element {
  const { world, state } = game;
  const goal = game.goal();
  return (
    <div class="quest">
      {goal && (
        // A new goal is a new element, which the style sheet lights up for a moment.
        <p key={goal} class="goal">
          {goal.split(PROGRESS).map((part, index) =>
            index % 2 === 1 ? (
              <b key={part} class="progress">
                {part}
              </b>
            ) : (
              part
            ),
          )}
        </p>
      )}
      {world.maxScore > 0 && <Score key={game} score={state.score} maxScore={world.maxScore} />}
      {state.player !== world.hero && <p class="score">Playing as {state.player.name}</p>}
      {race && <p class="score race">{capitalised(race.standing)}</p>}
    </div>
  );
}

/** Every word that is not the prompt's: the page's messages, then what was said or done, then any lesson. */
function Strip(props: HudProps): JSX.Element {
  const { ui, run, hud } = props;
  const notice = hud.board.top.value;
  return (
    <div class="strip">
      {!ui.hasKeyboard.value && <Messages ui={ui} keyed={hud.keyed.value} />}
      {notice && <NoticePages key={notice} {...props} notice={notice} />}
      {run.mode === "play" && <LessonPrompt {...props} />}
    </div>
  );
}
