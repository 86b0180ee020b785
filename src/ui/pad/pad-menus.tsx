import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PadButton } from "../../input/pad.ts";
import { meaningOf } from "../../input/pad-layout.ts";
import { canLeave } from "../screen.ts";
import type { UiState } from "../ui-state.ts";
import { LetterBoard } from "./letter-board.tsx";
import { rove } from "./roving.ts";

/** Whatever is uppermost: the last dialog on show, or else all that is not behind one. */
function scopeOnShow(): HTMLElement {
  const dialogs = [...document.querySelectorAll<HTMLElement>("[role='dialog']")];
  return dialogs.findLast((dialog) => !dialog.closest("[hidden]")) ?? document.body;
}

function sendKey(target: Element | null, key: string): void {
  target?.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true, cancelable: true }));
}

/** Works every screen with a pad, by moving the focus and pressing what has it. */
export function PadMenus({ ui }: { ui: UiState }): JSX.Element | null {
  const [field, setField] = useState<HTMLInputElement>();
  const stopSpelling = (): void => {
    field?.focus();
    setField(undefined);
  };

  const choose = (scope: HTMLElement): void => {
    const { activeElement: focused } = document;
    if (!(focused instanceof HTMLElement) || focused === document.body) rove(scope, "down");
    else if (focused instanceof HTMLInputElement && focused.type === "text") setField(focused);
    else focused.click();
  };
  const respondTo = (button: PadButton): void => {
    const scope = scopeOnShow();
    const meaning = meaningOf(button);
    if (button === "up" || button === "down" || button === "left" || button === "right") rove(scope, button);
    else if (meaning === "use") choose(scope);
    else if (field && button === "B") stopSpelling();
    else if (field) scope.querySelector<HTMLElement>(`[data-pad='${button}'] button`)?.click();
    else if (button === "B" || (meaning && meaning === ui.screen.value?.name)) ui.leave();
    else if (meaning && !ui.screen.value) ui.press(meaning);
    // The focus cannot leave a dialog, so a message's button has one of the pad's to itself.
    else if (meaning === "hint" && ui.offering.value) ui.accept(ui.offering.value);
  };
  useLayoutEffect(() => {
    ui.padListener = respondTo;
  });

  const [device, screen] = [ui.device.value, ui.screen.value];
  const isWanted = field?.isConnected && device === "pad";
  useLayoutEffect(() => {
    if (field && !isWanted) stopSpelling();
  });
  if (field && isWanted) {
    const finish = (): void => {
      stopSpelling();
      sendKey(field, "Enter");
    };
    return <LetterBoard field={field} onDone={finish} />;
  }
  if (device !== "pad" || !screen || screen.name === "command") return null;
  return (
    <p class="pad-legend" aria-hidden="true">
      <kbd>A</kbd> Choose{" "}
      {canLeave(screen) && (
        <>
          <kbd>B</kbd> Back
        </>
      )}
    </p>
  );
}
