import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface ScrimProps {
  readonly kind: string;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

/**
 * What lies between a screen and the game. It acts only on a whole click that began on it: were it to go as a
 * finger lands, the rest of that tap would press whatever lies beneath.
 */
export function Scrim({ kind, onPress, children }: ScrimProps): JSX.Element {
  const beganOn = useRef<EventTarget | null>(null);
  return (
    // biome-ignore lint/a11y: Esc does the same for the keyboard.
    <div
      class={`scrim scrim-${kind}`}
      onPointerDown={({ target }) => {
        beganOn.current = target;
      }}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && beganOn.current === target && onPress()
      }
    >
      {children}
    </div>
  );
}
