import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Intent, intentOf } from "../../input/bindings.ts";
import { belongsToTarget, heldKeyTest, isChord, isComposing } from "../../input/keystroke.ts";
import type { UiState } from "../ui-state.ts";
import { CloseButton } from "./button.tsx";
import { focusFirst, moveFocus } from "./focus.ts";
import { Scrim } from "./scrim.tsx";

interface DialogProps {
  readonly ui: UiState;
  readonly heading: string;
  /** Picks the dialog's layout in the style sheets. */
  readonly kind: string;
  /** A bare dialog has no close button. */
  readonly bare?: boolean;
  /** Its contents are still on their way. The first of them takes the focus when they come. */
  readonly busy?: boolean;
  /** The game key that opened it, which also closes it. */
  readonly toggle?: Intent;
  /** Sees each key first, and returns true for one that it has dealt with. */
  readonly onKey?: (event: KeyboardEvent) => boolean;
  readonly children: ComponentChildren;
}

/** Not a `<dialog>`, whose top layer would silence the transcript and cover messages. */
export function Dialog({ ui, heading, kind, bare, busy, toggle, onKey, children }: DialogProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);
  const isStillHeld = useMemo(heldKeyTest, []);
  const headingId = useId();
  const screen = ui.screen.value;

  useLayoutEffect(() => {
    const dialog = box.current;
    if (!dialog || dialog.closest("[hidden]")) return;
    if (lastFocused.current?.isConnected) lastFocused.current.focus();
    else focusFirst(dialog);

    const respondTo = (event: KeyboardEvent): boolean => {
      // A key still held from walking, or from opening this, must not choose anything.
      if (isStillHeld(event)) return true;
      const intent = belongsToTarget(event) ? undefined : intentOf(ui.settings.value.bindings, event.code);
      const closes = event.code === "Escape" || intent === "pause" || (toggle && intent === toggle);
      if (!closes) return onKey?.(event) || moveFocus(dialog, event);
      if (!event.repeat) ui.leave();
      return true;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isChord(event) || isComposing(event)) return;
      if (respondTo(event)) event.preventDefault();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [ui, screen, busy, toggle, onKey]);

  return (
    <Scrim kind={kind} onPress={() => ui.leave()}>
      <div
        ref={box}
        class={`dialog dialog-${kind}`}
        role="dialog"
        aria-busy={busy}
        aria-modal="true"
        aria-labelledby={headingId}
        tabIndex={-1}
        onFocusIn={({ target }) => {
          if (!busy) lastFocused.current = target as HTMLElement;
        }}
      >
        <h1 id={headingId}>{heading}</h1>
        {children}
        {!bare && <CloseButton label="Close" onPress={() => ui.leave()} />}
      </div>
    </Scrim>
  );
}
