import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { KeyCap } from "../hud/key-cap.tsx";
import { readingMs } from "../reading-time.ts";
import type { PageMessage, UiState } from "../ui-state.ts";
import { Button, CloseButton } from "./button.tsx";

/** A message comes unasked for, so it is given time to be read more than once. */
const READINGS = 2.5;

interface MessagesProps {
  readonly ui: UiState;
  /** Whatever the `use` key would press. */
  readonly keyed?: unknown;
}

/** Words from the page itself: in the strip during play, and otherwise over whatever is on show. */
export function Messages({ ui, keyed }: MessagesProps): JSX.Element {
  return (
    <div class="messages">
      {ui.messages.value.map((message) => (
        <Message key={message} ui={ui} message={message} keyed={keyed} />
      ))}
    </div>
  );
}

function Message({ ui, message, keyed }: MessagesProps & { message: PageMessage }): JSX.Element {
  const { text, action, lasts } = message;
  useEffect(() => {
    if (lasts) return;
    const timer = setTimeout(() => ui.withdraw(message), READINGS * readingMs(text));
    return () => clearTimeout(timer);
  }, [ui, message]);
  const isPadsOwn = ui.device.value === "pad" && ui.screen.value && message === ui.offering.value;
  const key = (keyed === message || isPadsOwn) && <KeyCap ui={ui} intent={isPadsOwn ? "hint" : "use"} />;
  return (
    <div class="message">
      <p role="alert">{text}</p>
      {action ? (
        <Button onPress={() => ui.accept(message)}>
          {key}
          {action.label}
        </Button>
      ) : (
        key
      )}
      <CloseButton label="Dismiss" onPress={() => ui.withdraw(message)} />
    </div>
  );
}
