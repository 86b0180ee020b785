import type { JSX } from "preact";
import type { HudProps } from "../parts/run-props.ts";
import { KeyCap } from "./key-cap.tsx";
import { lessonDue } from "./lessons.ts";

/** What the crosshair offers. While the strip has the key, the middle of the picture is left empty. */
export function UsePrompt({ ui, hud }: HudProps): JSX.Element | null {
  const [best, ...others] = hud.offers.value;
  if (!best && !ui.settings.value.stepMode) return null;
  if (hud.keyed.value && ui.device.value !== "touch") return null;
  return (
    <p class="prompt">
      <KeyCap ui={ui} intent="use" />
      <span class="prompt-label">{best?.label ?? "Choose what to do"}</span>
      {others.length > 0 && <small>+{others.length}</small>}
    </p>
  );
}

export function LessonPrompt({ ui, run, hud }: HudProps): JSX.Element | null {
  const settings = ui.settings.value;
  const occasion = {
    canUse: hud.offers.value.length > 0 && !hud.keyed.value,
    isWritten: "level" in run.game.source,
  };
  const lesson = lessonDue(run.game.state, settings.learned, occasion);
  if (!lesson || (lesson.skill === "look" && settings.stepMode)) return null;
  return (
    <p key={lesson.skill} class="lesson">
      {lesson.intents.map((intent) => (
        <KeyCap key={intent} ui={ui} intent={intent} />
      ))}{" "}
      {lesson.words[ui.device.value]}
    </p>
  );
}
