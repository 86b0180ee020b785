import type { JSX } from "preact";

/** Strokes on a grid of 24, as the game's icons are. */
const SHAPES = {
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  "zoom-in": "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M7.5 10h5M10 7.5v5",
  "zoom-out": "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M7.5 10h5",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
} as const;

interface GlyphProps {
  readonly shape: keyof typeof SHAPES;
  readonly label: string;
  readonly onPress: () => void;
}

/** A button that is only a picture. */
export function Glyph({ shape, label, onPress }: GlyphProps): JSX.Element {
  return (
    <button type="button" class="glyph" aria-label={label} title={label} onClick={() => onPress()}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[shape]} />
      </svg>
    </button>
  );
}
