import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { readingMs } from "../reading-time.ts";
import type { PageMessage, UiState } from "../ui-state.ts";
import { Button, CloseButton } from "./button.tsx";

/** A message comes unasked for, so it is given time to be read more than once. */
const READINGS = 2.5;

/** Words from the page itself, over whatever else is on show. */
export function Messages({ ui }: { ui: UiState }): JSX.Element {
  return (
    <div class="messages">
      {ui.messages.value.map((message) => (
        <Message key={message} ui={ui} message={message} />
      ))}
    </div>
  );
}

function Message({ ui, message }: { ui: UiState; message: PageMessage }): JSX.Element {
  const { text, action, lasts } = message;
  useEffect(() => {
    if (lasts) return;
    const timer = setTimeout(() => ui.withdraw(message), READINGS * readingMs(text));
    return () => clearTimeout(timer);
  }, [ui, message]);
  const act = (): void => {
    ui.withdraw(message);
    action?.choose();
  };
  return (
    <div class="message">
      <p role="alert">{text}</p>
      {action && <Button onPress={act}>{action.label}</Button>}
      <CloseButton label="Dismiss" onPress={() => ui.withdraw(message)} />
    </div>
  );
}
