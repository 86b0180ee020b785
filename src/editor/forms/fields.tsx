import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EditOf } from "../../formats/editing/edit.ts";
import { asWritten } from "../../formats/editing/entries.ts";
import { isSame } from "../../formats/editing/values.ts";
import type { Editor } from "../editor.ts";

interface TextFieldProps {
  readonly editor: Editor;
  readonly label: string;
  /** Without one, it is a field of the level itself. */
  readonly entry?: EditOf<"set">["entry"];
  readonly field: string;
  /** As the level has it: some text, or a list of wordings. */
  readonly value: unknown;
  readonly example?: string;
  readonly lines?: number;
}

/** Each keystroke is an edit. Of several wordings it shows the last, which is the one for when no other applies. */
export function TextField({
  editor,
  label,
  entry,
  field,
  value,
  example,
  lines,
}: TextFieldProps): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  /** What the level should hold for what the box shows, and the wordings that come before that. */
  const shown = useRef<{ readonly value: unknown; readonly others: unknown[]; readonly rewinds: number }>(
    undefined,
  );
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, rewinds] = [editor.isBusy.value, editor.rewinds.value];
  const wordings = Array.isArray(value) ? value : [value];
  // While edits are under way the level lags behind the box, and what it drops, such as a last space, must stay.
  useLayoutEffect(() => {
    const { current } = shown;
    const isUndone = current?.rewinds !== rewinds;
    if (!box.current || (current && (isBusy || (!isUndone && (refusal || isSame(current.value, value))))))
      return;
    const last = wordings.at(-1);
    const [text, others] =
      typeof last === "object" ? ["", wordings] : [String(last ?? ""), wordings.slice(0, -1)];
    shown.current = { value, others, rewinds };
    box.current.value = text;
    setRefusal(undefined);
  });
  const onInput = async (): Promise<void> => {
    const { others = [] } = shown.current ?? {};
    const typed = box.current?.value ?? "";
    const whole = others.length > 0 ? [...others, typed] : typed;
    shown.current = { value: asWritten(whole), others, rewinds };
    const edit = { kind: "set", entry, fields: { [field]: whole } } as const;
    setRefusal((await editor.attempt(edit, JSON.stringify([entry, field]))).refusal);
  };
  const props = { ref: box, placeholder: example, onInput };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it has one or the other.
    <label class="field">
      <span>{label}</span>
      {lines ? <textarea rows={lines} {...props} /> : <input autocomplete="off" {...props} />}
      {wordings.length > 1 && <small>The source has other wordings of this too.</small>}
      {refusal && (
        <span class="caution" role="alert">
          These words are not kept. {refusal}
        </span>
      )}
    </label>
  );
}

/** Shows the author's choice at once, and the level's as soon as that has caught up. */
function useLagging<Control extends HTMLElement>(
  editor: Editor,
  fill: (control: Control) => void,
): { current: Control | null } {
  const control = useRef<Control>(null);
  const isNew = useRef(true);
  const isBusy = editor.isBusy.value;
  useLayoutEffect(() => {
    if (control.current && (isNew.current || !isBusy)) fill(control.current);
    isNew.current = false;
  });
  return control;
}

interface TickProps {
  readonly editor: Editor;
  readonly label: string;
  readonly isTicked: boolean;
  readonly isFixed?: boolean;
  readonly change: (isTicked: boolean) => unknown;
}

export function Tick({ editor, label, isTicked, isFixed, change }: TickProps): JSX.Element {
  const box = useLagging<HTMLInputElement>(editor, (control) => {
    control.checked = isTicked;
  });
  return (
    <label class="tick">
      <input
        ref={box}
        type="checkbox"
        disabled={isFixed}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ChoiceProps {
  readonly editor: Editor;
  readonly label: string;
  /** Shown in place of the label, where the place says the rest. */
  readonly caption?: string;
  readonly value: string;
  readonly change: (value: string) => unknown;
  readonly children: ComponentChildren;
}

export function Choice({ editor, label, caption, value, change, children }: ChoiceProps): JSX.Element {
  const list = useLagging<HTMLSelectElement>(editor, (control) => {
    control.value = value;
  });
  return (
    <label class="field beside">
      <span>{caption ?? label}</span>
      <select ref={list} aria-label={label} onChange={({ currentTarget }) => change(currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}
