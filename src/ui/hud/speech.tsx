import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Id } from "../../world/script.ts";
import { useFrame } from "../parts/use-frame.ts";
import type { UiState } from "../ui-state.ts";

const EDGE_PIXELS = 12;
const TAIL_PIXELS = 14;
/** A bubble keeps below the compass, and above the crosshair's prompt and the overlay. */
const HIGHEST_SHARE = 0.08;
const LOWEST_SHARE = 0.47;

interface SpeechProps {
  readonly ui: UiState;
  readonly speaker: Id;
  readonly name: string;
  readonly text: string;
  /** Only the latest speech leaves the subtitles, so that bubbles never cover each other. */
  readonly latest: boolean;
}

/** A bubble over the speaker's head while that is in view, and otherwise a subtitle. */
export function Speech({ ui, speaker, name, text, latest }: SpeechProps): JSX.Element {
  const bubble = useRef<HTMLParagraphElement>(null);
  const size = useRef<{ width: number; height: number }>(undefined);
  const follow = useCallback((): void => {
    const element = bubble.current;
    if (!element) return;
    const point = latest ? ui.viewfinder.peek()?.screenPointOf(speaker) : undefined;
    element.classList.toggle("anchored", point !== undefined);
    if (!point) {
      element.style.transform = "";
      return;
    }
    // Measured once: reading a size on every frame would force a layout on every frame.
    size.current ??= { width: element.offsetWidth, height: element.offsetHeight };
    const { width, height } = size.current;
    const left = within(point.x * innerWidth - width / 2, EDGE_PIXELS, innerWidth - width - EDGE_PIXELS);
    const foot = Math.min(point.y, LOWEST_SHARE) * innerHeight - TAIL_PIXELS;
    const top = Math.max(HIGHEST_SHARE * innerHeight, foot - height);
    element.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
  }, [ui, speaker, latest]);
  useFrame(ui, follow);
  return (
    <p ref={bubble} class="speech">
      <b>{name}</b> {text}
    </p>
  );
}

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
