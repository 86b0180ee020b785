import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { summarise } from "../../game/summary.ts";
import { counted } from "../../language/text.ts";
import { worldNoun } from "../../session/origin.ts";
import { startRace } from "../../session/reruns.ts";
import { IS_PUBLISHED } from "../../storage/published.ts";
import { capitalised } from "../../world/wording.ts";
import { RouteMap } from "../map/route-map.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Paragraphs } from "../parts/paragraphs.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { clockFace } from "./clock-face.ts";
import { ReadingPane } from "./reading-pane.tsx";

/** A Space that was meant for the game must not scroll the closing words away. */
function isStraySpace({ code, target }: KeyboardEvent): boolean {
  return code === "Space" && !(target instanceof HTMLButtonElement);
}

/** It comes unasked for, perhaps amid presses, so its words have the focus and its buttons come a moment later. */
export function Ending(props: ScreenProps): JSX.Element {
  const { ui, run } = props;
  const { game, mode } = run;
  const summary = useMemo(() => summarise(game), [game]);
  const { closing, rank, score, maxScore, awards, route, solverRoute, moves, solverMoves } = summary;
  const rooms = useMemo(() => [...new Set([...route, ...solverRoute])], [route, solverRoute]);
  const result = run.race?.result;
  const wasLeft = useRef(false);
  wasLeft.current ||= ui.screen.value?.name !== "ending";
  const isLost = !run.isFinished && mode === "play";
  const facts = [
    maxScore > 0 && `${score} of ${counted(maxScore, "point")}`,
    clockFace(game.counts.seconds),
    mode === "play" && `${counted(summary.undos, "undo")} · ${counted(summary.hints, "hint")}`,
    game.edited && "from an edited save",
  ];
  const maps = { world: game.world, rooms };
  return (
    <Dialog ui={ui} kind="ending" heading={isLost ? "The End, for Now" : "The End"} onKey={isStraySpace} bare>
      <ReadingPane label="How it went" first>
        {result && (
          <p class={`race-result race-${result.outcome}`}>
            <Icon name="flag" /> {result.text}
          </p>
        )}
        <div class="epilogue">
          <Paragraphs paragraphs={closing} />
        </div>
        <p class="rank">
          {rank && <b>{capitalised(rank)}</b>} {facts.filter(Boolean).join(" · ")}
        </p>
        <div class="routes">
          <RouteMap {...maps} route={route} caption={`Your route: ${counted(moves, "move")}`} />
          {solverMoves !== undefined && (
            <RouteMap
              {...maps}
              route={solverRoute}
              caption={`The solver’s: ${counted(solverMoves, "move")}`}
            />
          )}
        </div>
        <ul class="awards" aria-label="Score">
          {awards.map((award) => (
            <li key={award} class={award.earned ? "earned" : "missed"}>
              <span>{capitalised(award.title)}</span>{" "}
              <b>{award.earned ? award.points : `0 of ${award.points}`}</b>
            </li>
          ))}
        </ul>
      </ReadingPane>
      <div class={wasLeft.current ? "row foot" : "row foot arriving"}>
        <NextSteps {...props} isLost={isLost} />
      </div>
    </Dialog>
  );
}

function NextSteps({ ui, run, services, isLost }: ScreenProps & { isLost: boolean }): JSX.Element {
  const { game, origin, playback, race } = run;
  const noun = worldNoun(game);
  return (
    <>
      {!IS_PUBLISHED && (
        <Button primary={!isLost} onPress={() => ui.enter(noun === "maze" ? "new-maze" : "worlds")}>
          {noun === "maze" ? "New maze" : "Worlds"}
        </Button>
      )}
      {race && <Button onPress={() => startRace(ui.session, game, origin, race.rival)}>Race again</Button>}
      <Button primary={IS_PUBLISHED && !isLost} onPress={() => services.playAgain(run)}>
        Play this {noun} again
      </Button>
      <Button onPress={() => ui.enter("share")}>Share, watch or race</Button>
      {playback ? (
        <>
          <Button onPress={() => ui.jumped(run)}>Back to the replay</Button>
          <Button onPress={() => services.leaveReplay()}>Leave replay</Button>
        </>
      ) : (
        <Button primary={isLost} onPress={() => ui.session.send("undo")}>
          Undo
        </Button>
      )}
      <Button onPress={() => services.showTitle()}>Title screen</Button>
    </>
  );
}
