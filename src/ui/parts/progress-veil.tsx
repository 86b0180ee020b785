import type { JSX } from "preact";
import type { TaskProgress } from "../ui-state.ts";

export function ProgressVeil({ progress: { label, share } }: { progress: TaskProgress }): JSX.Element {
  return (
    <div class="veil">
      <div class="lantern" />
      <p role="status">{label}</p>
      <progress aria-label={label} value={share} max={1} />
    </div>
  );
}
