import type { JSX } from "preact";
import type { Intent } from "../../input/bindings.ts";
import type { HudProps } from "../parts/run-props.ts";
import type { UiState } from "../ui-state.ts";
import { lessonDue } from "./lessons.ts";
import { promptFor } from "./prompt-for.ts";

function Key({ ui, intent }: { ui: UiState; intent: Intent }): JSX.Element | null {
  const name = promptFor(ui, intent);
  return name ? <kbd>{name}</kbd> : null;
}

/** What `use` would do. */
export function UsePrompt({ ui, hud }: HudProps): JSX.Element | null {
  const [best, ...others] = hud.offers.value;
  if (!best && !ui.settings.value.stepMode) return null;
  return (
    <p class="prompt">
      <Key ui={ui} intent="use" />
      <span class="prompt-label">{best?.label ?? "Choose what to do"}</span>
      {others.length > 0 && <small>+{others.length}</small>}
    </p>
  );
}

export function LessonPrompt({ ui, run, hud }: HudProps): JSX.Element | null {
  const settings = ui.settings.value;
  const occasion = { canUse: hud.offers.value.length > 0, isWritten: "level" in run.game.source };
  const lesson = lessonDue(run.game.state, settings.learned, occasion);
  if (!lesson || (lesson.skill === "look" && settings.stepMode)) return null;
  return (
    <p key={lesson.skill} class="lesson">
      {lesson.intents.map((intent) => (
        <Key key={intent} ui={ui} intent={intent} />
      ))}{" "}
      {lesson.words[ui.device.value]}
    </p>
  );
}
