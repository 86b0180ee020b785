import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { belongsToTarget, heldKeyTest, isChord, isComposing } from "../../input/keystroke.ts";
import { Tool } from "../parts/button.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { extended } from "./completion.ts";
import type { History } from "./history.ts";
import { Completions, Suggestions } from "./suggestions.tsx";

/** Beside the characters themselves: an accent or an input method's key, and those that edit and send a line. */
const TYPING_KEYS = ["Dead", "Process", "Backspace", "Enter"];

export function CommandField({ ui, run, history }: RunProps & { history: History }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [completions, setCompletions] = useState<readonly string[]>([]);
  const box = useRef<HTMLDivElement>(null);
  const [isReading, device, view] = [ui.isReading.value, ui.device.value, ui.view.value];

  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    input.value = history.unsent;
    return () => {
      history.unsent = input.value;
    };
  }, [history]);

  // A pad starts on the suggestions. A phone's keyboard would hide half of the text view, so there it waits for a tap.
  useLayoutEffect(() => {
    if (!isReading) return;
    if (device === "pad") box.current?.querySelector("button")?.focus();
    else if (device === "keys" || view === "3d") field.current?.focus();
  }, [isReading]);

  /** Without a Tab key to ask for them, completions come by themselves. */
  const offerFor = (line: string): void =>
    setCompletions(device === "keys" || line.trim() === "" ? [] : run.game.complete(line));
  const fill = (line: string): void => {
    if (!field.current) return;
    field.current.value = line;
    field.current.focus();
    offerFor(line);
  };
  const send = (line: string): void => {
    fill("");
    if (line.trim() === "") return;
    history.add(line);
    ui.session.send(line);
  };
  /** Tab is taken only while it has something new to show, so a second press moves the focus on. */
  const complete = (line: string): boolean => {
    const found = line.trim() === "" ? [] : run.game.complete(line);
    const longer = extended(line, found);
    if (longer !== undefined) fill(longer);
    if (found.length > 1) setCompletions(found);
    return longer !== undefined || (found.length > 1 && completions.length === 0);
  };
  const respondTo = ({ key, shiftKey }: KeyboardEvent, line: string): boolean => {
    if (key === "Tab") return !shiftKey && complete(line);
    if (key === "Enter") send(line);
    else if (key === "ArrowUp") fill(history.step(-1, line));
    else if (key === "ArrowDown") fill(history.step(1, line));
    else return false;
    return true;
  };

  /** Typing reaches the field wherever a click has left the focus, and a key still held from walking types nothing. */
  useLayoutEffect(() => {
    if (!isReading) return;
    const isStillHeld = heldKeyTest();
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = [...event.key].length === 1 || TYPING_KEYS.includes(event.key);
      if (isStillHeld(event)) event.preventDefault();
      else if (isTyping && !isChord(event) && !belongsToTarget(event)) {
        field.current?.focus();
        if (event.key === "Enter") send(field.current?.value ?? "");
      }
    };
    document.addEventListener("keydown", onKeyDown, { capture: true });
    return () => document.removeEventListener("keydown", onKeyDown, { capture: true });
  }, [isReading]);

  return (
    <div ref={box} class="composing" inert={!isReading}>
      {completions.length > 0 && <Completions lines={completions} onPick={fill} />}
      {completions.length === 0 && <Suggestions ui={ui} run={run} />}
      <div class="command-line">
        <input
          ref={field}
          type="text"
          aria-label="Command"
          placeholder="What next? Try look, go north or help"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={({ currentTarget }) => offerFor(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.defaultPrevented || isComposing(event) || isChord(event)) return;
            if (respondTo(event, event.currentTarget.value)) event.preventDefault();
          }}
        />
        <Tool icon="send" label="Send" onPress={() => send(field.current?.value ?? "")} />
      </div>
    </div>
  );
}
