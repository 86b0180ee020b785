import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { RANGES, type Settings } from "../../storage/settings.ts";
import { Button } from "../parts/button.tsx";
import type { UiState } from "../ui-state.ts";

interface SettingProps<Name extends keyof Settings> {
  readonly ui: UiState;
  readonly name: Name;
  readonly label: string;
}

export function Slider({ ui, name, label }: SettingProps<keyof typeof RANGES>): JSX.Element {
  const value = ui.settings.value[name];
  const shown = name === "fieldOfView" ? `${value}°` : `${Math.round(value * 100)}%`;
  const change = ({ currentTarget }: Event): void =>
    ui.settings.change({ [name]: (currentTarget as HTMLInputElement).valueAsNumber });
  return (
    <label class="setting">
      {label}
      <span aria-hidden="true">{shown}</span>
      <input
        type="range"
        {...RANGES[name]}
        value={value}
        aria-valuetext={shown}
        onChange={change}
        // Resizing the text would move its slider from under the pointer, so that waits for the release.
        onInput={name === "textSize" ? undefined : change}
      />
    </label>
  );
}

interface OneOfProps<Value extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Value, string>>;
  readonly chosen: Value;
  readonly choose: (value: Value) => void;
}

export function OneOf<Value extends string>({
  label,
  options,
  chosen,
  choose,
}: OneOfProps<Value>): JSX.Element {
  return (
    <fieldset class="setting">
      <legend>{label}</legend>
      <div class="row">
        {(Object.keys(options) as Value[]).map((value) => (
          <Button key={value} pressed={value === chosen} onPress={() => choose(value)}>
            {options[value]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Options<Name extends "view" | "quality" | "motion">({
  ui,
  name,
  ...rest
}: SettingProps<Name> & { options: Readonly<Record<Settings[Name], string>> }): JSX.Element {
  return (
    <OneOf
      {...rest}
      chosen={ui.settings.value[name]}
      choose={(value) => ui.settings.change({ [name]: value })}
    />
  );
}

export function Switch({
  ui,
  name,
  label,
  note,
}: SettingProps<"muted" | "invertLook" | "stepMode"> & { note?: string }): JSX.Element {
  const isOn = ui.settings.value[name];
  const noteId = useId();
  return (
    <div>
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={isOn}
        aria-describedby={note && noteId}
        onClick={() => ui.settings.change({ [name]: !isOn })}
      >
        {label}
      </button>
      {note && (
        <p id={noteId} class="aside">
          {note}
        </p>
      )}
    </div>
  );
}
