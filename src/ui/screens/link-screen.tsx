import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import type { UiState } from "../ui-state.ts";

/** For a browser that will not copy a link itself. */
export function LinkScreen({
  ui,
  link,
  purpose,
}: {
  ui: UiState;
  link: string;
  purpose: string;
}): JSX.Element {
  return (
    <Dialog ui={ui} kind="link" heading="Copy this link">
      <p class="aside">{purpose}</p>
      <div class="row">
        <label class="field">
          Link
          <input
            type="text"
            readOnly
            data-first
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      </div>
    </Dialog>
  );
}
