import type { JSX } from "preact";
import type { Intent } from "../../input/bindings.ts";
import type { UiState } from "../ui-state.ts";
import { promptFor } from "./prompt-for.ts";

/** The key or pad button for an intent. A screen reader skips it, so that it is no part of a button's name. */
export function KeyCap({ ui, intent }: { ui: UiState; intent: Intent }): JSX.Element | null {
  const name = promptFor(ui, intent);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd takes no focus.
  return name ? <kbd aria-hidden="true">{name}</kbd> : null;
}
