import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Replay } from "../../game/replay.ts";
import { Button } from "../parts/button.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { race } from "../services/races.ts";

/** Moments closer than this share of the bar would be drawn on top of each other. */
const MOMENT_SPACING = 0.006;

function toggling(flag: Signal<boolean>): { pressed: boolean; onPress: () => void } {
  return {
    pressed: flag.value,
    onPress: () => {
      flag.value = !flag.value;
    },
  };
}

export function ReplayBar({ ui, run, services }: ScreenProps): JSX.Element | null {
  const { playback } = run;
  const marks = useMemo(() => playback && marksOf(playback.replay), [playback]);
  if (!playback) return null;
  const { replay, isPlaying, speed } = playback;
  const [turn, turns] = [run.game.journal.length, replay.commands.length];
  return (
    <section class="replay-bar" aria-label="Replay">
      <p>
        Move {turn} of {turns}
        {run.game.edited && ", edited"}
      </p>
      <div class="scrubber">
        <div class="moments" aria-hidden="true">
          {marks}
        </div>
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={turns}
          value={turn}
          onInput={({ currentTarget }) => ui.session.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <Button primary onPress={() => ui.session.togglePlayback()}>
          {isPlaying.value ? "Pause" : "Play"}
        </Button>
        <Button onPress={() => playback.step()}>Step</Button>
        <Button onPress={() => playback.changeSpeed()}>Speed ×{speed.value}</Button>
        {ui.view.value === "3d" && (
          <>
            <Button {...toggling(ui.viewing.overhead)}>Overhead</Button>
            <Button {...toggling(ui.viewing.transcript)}>Transcript</Button>
          </>
        )}
        <Button onPress={() => ui.session.takeOver()}>Take over from here</Button>
        {!run.game.edited && (
          <Button onPress={() => ui.attempt(() => race(ui, replay, "the ghost"))}>Race this run</Button>
        )}
        <Button onPress={() => services.leaveReplay()}>Leave replay</Button>
      </div>
    </section>
  );
}

function marksOf({ marks: moments, commands }: Replay): JSX.Element[] {
  const marks: JSX.Element[] = [];
  let last = -1;
  for (const { turn, kind, text } of moments) {
    const share = turn / Math.max(1, commands.length);
    if (share - last < MOMENT_SPACING) continue;
    last = share;
    marks.push(
      <span key={turn} class={`moment moment-${kind}`} title={text} style={{ left: `${share * 100}%` }} />,
    );
  }
  return marks;
}
