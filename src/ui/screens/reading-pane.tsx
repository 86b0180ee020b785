import type { ComponentChildren, JSX } from "preact";

interface ReadingPaneProps {
  readonly label: string;
  /** It has the focus when its dialog opens. */
  readonly first?: true;
  readonly children: ComponentChildren;
}

/** The body of a screen that is read and not pressed. */
export function ReadingPane({ label, first, children }: ReadingPaneProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    <section class="body" tabIndex={0} aria-label={label} data-first={first}>
      {children}
    </section>
  );
}
