import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface CardOption {
  readonly name: string;
  readonly facts: string;
  /** Shown under the group while this one is chosen. */
  readonly blurb: string;
  readonly picture?: ComponentChildren;
}

interface CardGroupProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly onChoose: (option: Option) => void;
}

/** One choice among a few, each on a card. */
export function CardGroup<Option extends CardOption>(props: CardGroupProps<Option>): JSX.Element {
  const { label, options, chosen, onChoose } = props;
  const blurbId = useId();
  return (
    <fieldset class="card-group">
      <legend class="eyebrow">{label}</legend>
      <div>
        {options.map((option) => (
          <button
            key={option.name}
            type="button"
            aria-pressed={option === chosen}
            aria-describedby={option === chosen ? blurbId : undefined}
            onClick={() => onChoose(option)}
          >
            {option.picture}
            <b>{option.name}</b> <small>{option.facts}</small>
          </button>
        ))}
      </div>
      <p id={blurbId} class="aside">
        {chosen.blurb}
      </p>
    </fieldset>
  );
}
