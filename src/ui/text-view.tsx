import type { JSX } from "preact";
import { capitalised, listed } from "../world/wording.ts";
import { menus } from "./lazy-menus.ts";
import { Button } from "./parts/button.tsx";
import type { RunProps, ScreenProps } from "./parts/run-props.ts";

/** Above the transcript: where the player is, how it goes, and the way to the other screens. */
export function StatusLine({ ui, run }: RunProps): JSX.Element {
  const textReason = ui.textReason.value;
  const { world, state } = run.game;
  const { region } = state.room.spec;

  return (
    <header class="status-line" inert={ui.screen.value !== undefined}>
      <div class="whereabouts">
        <p class="eyebrow">{region ?? world.spec.title}</p>
        <h1>{capitalised(state.room.name)}</h1>
      </div>
      <p class="tally">
        {state.player !== world.hero && <span>Playing as {state.player.name}</span>}{" "}
        {world.maxScore > 0 && (
          <span>
            <b>{state.score}</b> of {world.maxScore} points
          </span>
        )}{" "}
        <span>Turn {state.turn}</span> {run.race && <span>{capitalised(run.race.standing)}</span>}
      </p>
      <nav class="row" aria-label="Screens">
        <Button onPress={() => ui.press("map")}>Map</Button>
        {!textReason && <Button onPress={() => ui.settings.change({ view: "3d" })}>3D view</Button>}
        <Button onPress={() => ui.press("pause")}>Menu</Button>
      </nav>
      {textReason && <p class="text-reason">{textReason}</p>}
    </header>
  );
}

/** Beside the transcript, where there is room: the goal, the map and the satchel. */
export function Margin({ ui, run, services }: ScreenProps): JSX.Element {
  const { game } = run;
  const { state } = game;
  const { SideMap, ReplayBar } = menus.value ?? {};
  const goal = game.goal();
  const carried = state.itemsIn(state.player.id).map(({ name }) => name);
  const names = [...new Set(carried)].map((name) => {
    const count = carried.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return (
    <>
      <section class="margin" aria-label="Map, goal and satchel">
        {SideMap ? <SideMap ui={ui} run={run} /> : <div class="side-map" />}
        {goal && (
          <div>
            <h2 class="eyebrow">Goal</h2>
            <p class="goal">{goal}</p>
          </div>
        )}
        <div class="carried">
          <h2 class="eyebrow">Satchel</h2>
          <p>{names.length > 0 ? `${capitalised(listed(names))}.` : "Nothing yet."}</p>
        </div>
      </section>
      {run.mode === "replay" && ReplayBar && (
        <div class="text-replay" inert={ui.screen.value !== undefined}>
          <ReplayBar ui={ui} run={run} services={services} />
        </div>
      )}
    </>
  );
}
