import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { belongsToTarget } from "../../input/keystroke.ts";
import { isPartOfPlay, type MenuChoice } from "../screen.ts";
import type { UiState } from "../ui-state.ts";
import { MenuItem } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ChoicesProps {
  readonly ui: UiState;
  readonly heading: string;
  readonly choices: readonly MenuChoice[];
}

export function Choices({ ui, heading, choices }: ChoicesProps): JSX.Element {
  /** The key that opened the menu also chooses from it, as Space and Enter do of themselves. */
  const chooseOnUse = useCallback(
    (event: KeyboardEvent): boolean => {
      if (belongsToTarget(event) || !ui.settings.value.bindings.use.includes(event.code)) return false;
      if (!event.repeat && event.target instanceof HTMLButtonElement) event.target.click();
      return true;
    },
    [ui],
  );
  return (
    <Dialog
      ui={ui}
      kind={ui.screens.value.every(isPartOfPlay) ? "choices" : "question"}
      heading={heading}
      onKey={chooseOnUse}
    >
      <div class="menu body">
        {choices.map((choice) => (
          <MenuItem key={choice} onPress={choice.choose}>
            {choice.label}
          </MenuItem>
        ))}
      </div>
    </Dialog>
  );
}
