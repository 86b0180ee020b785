import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { summarise } from "../../game/summary.ts";
import { textOf } from "../../language/paragraph.ts";
import { capitalised, counted } from "../../language/text.ts";
import { RouteMap } from "../map/route-map.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { exportReplay, offerRace, race, watchRun } from "../services/replays.ts";
import { shareRun } from "../services/sharing.ts";
import { clockFace } from "./clock-face.ts";
import { ReadingPane } from "./reading-pane.tsx";

export function Ending({ ui, run, services }: ScreenProps): JSX.Element {
  const { game, mode, playback } = run;
  const isMaze = "recipe" in game.source;
  const summary = useMemo(() => summarise(game), [game]);
  const { closing, rank, score, maxScore, awards, route, solverRoute, moves, solverMoves } = summary;
  const rooms = useMemo(() => [...new Set([...route, ...solverRoute])], [route, solverRoute]);
  const isLost = !run.isFinished && mode === "play";
  const facts = [
    maxScore > 0 && `${score} of ${counted(maxScore, "point")}`,
    clockFace(game.counts.seconds),
    mode === "play" && `${counted(summary.undos, "undo")} · ${counted(summary.hints, "hint")}`,
    game.edited && "from an edited save",
  ];
  const maps = { world: game.world, rooms };
  return (
    <Dialog ui={ui} kind="ending" heading={isLost ? "The End, for Now" : "The End"} bare>
      <ReadingPane label="How it went">
        <p class="epilogue">{textOf(closing)}</p>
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
      <div class="row">
        {isMaze ? (
          <Button primary onPress={() => services.newMaze(run)}>
            New maze
          </Button>
        ) : (
          <Button primary={!isLost} onPress={() => ui.enter("worlds")}>
            Worlds
          </Button>
        )}
        <Button onPress={() => services.playAgain(run)}>Play this {isMaze ? "maze" : "world"} again</Button>
        {!playback ? (
          <>
            <Button onPress={() => ui.attempt(() => offerRace(ui, run))}>Race a ghost</Button>
            <Button onPress={() => ui.attempt(() => shareRun(ui, run))}>Share this run</Button>
            <Button onPress={() => ui.attempt(() => watchRun(ui, run))}>Watch this run</Button>
            <Button onPress={() => ui.attempt(() => exportReplay(run))}>Export replay</Button>
            <Button primary={isLost} onPress={() => ui.session.send("undo")}>
              Undo
            </Button>
          </>
        ) : (
          <>
            {!game.edited && (
              <Button onPress={() => ui.attempt(() => race(ui, playback.replay, "the ghost"))}>
                Race this run
              </Button>
            )}
            <Button onPress={() => ui.jumped(run)}>Back to the replay</Button>
            <Button onPress={() => services.leaveReplay()}>Leave replay</Button>
          </>
        )}
        <Button onPress={() => services.showTitle()}>Title screen</Button>
      </div>
    </Dialog>
  );
}
