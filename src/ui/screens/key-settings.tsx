import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { canBind, DEFAULT_BINDINGS, INTENTS, type Intent, KEYS_PER_INTENT } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { isChord } from "../../input/keystroke.ts";
import { Button } from "../parts/button.tsx";
import type { UiState } from "../ui-state.ts";
import { INTENT_LABELS } from "./intent-labels.ts";
import { type KeySlot, pressFor, UNCHANGED } from "./rebinding.ts";

const PLACES = Array.from({ length: KEYS_PER_INTENT }, (_, place) => place);

export function KeySettings({ ui }: { ui: UiState }): JSX.Element {
  const { bindings } = ui.settings.value;
  const [awaited, setAwaited] = useState<KeySlot>();
  const [news, setNews] = useState("Choose a key to change it.");
  const cancel = (): void => {
    if (awaited) setNews(UNCHANGED);
    setAwaited(undefined);
  };

  useLayoutEffect(() => {
    if (!awaited) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.repeat || isChord(event) || !canBind(event.code)) return;
      event.preventDefault();
      // Firefox presses a button when Space comes up, whatever became of its going down.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true, capture: true });
      const outcome = pressFor(ui.settings.value.bindings, awaited, event.code);
      if (outcome.bindings) ui.settings.change({ bindings: outcome.bindings });
      setNews(outcome.news);
      setAwaited(undefined);
    };
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, [ui, awaited]);

  const slot = (intent: Intent, place: number): JSX.Element => {
    const code = bindings[intent][place];
    const isAwaited = awaited?.intent === intent && awaited.place === place;
    return (
      <button
        key={place}
        type="button"
        class={isAwaited ? "key-slot awaited" : "key-slot"}
        aria-label={`${INTENT_LABELS[intent]}, key ${place + 1}: ${code ? keyName(code) : "none"}`}
        onBlur={cancel}
        onClick={() => {
          setAwaited({ intent, place });
          setNews(`Press a key for “${INTENT_LABELS[intent]}”, Delete for none, or Tab to leave it.`);
        }}
      >
        {isAwaited ? "…" : code && keyName(code)}
      </button>
    );
  };

  return (
    <>
      <p class="aside key-news" role="status">
        {news}
      </p>
      <div class="body">
        <ul class="key-table">
          {INTENTS.map((intent) => (
            <li key={intent}>
              <span>{INTENT_LABELS[intent]}</span>
              {PLACES.map((place) => slot(intent, place))}
            </li>
          ))}
        </ul>
        <div class="row">
          <Button
            onPress={() => {
              ui.settings.change({ bindings: DEFAULT_BINDINGS });
              setNews("Every key is back as it began.");
            }}
          >
            Reset keys
          </Button>
        </div>
      </div>
    </>
  );
}
