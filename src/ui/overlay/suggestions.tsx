import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../game/offer.ts";
import { actionOffers } from "../../game/offers.ts";
import { canSwitch, offersFor, thingsInSight, waysOut } from "../../game/surroundings.ts";
import type { Id } from "../../world/script.ts";
import type { RunProps } from "../parts/run-props.ts";

const VERBS = ["look", "inventory", "hint", "wait", "undo", "score"];
const MOST_COMPLETIONS = 8;

/** A tap leaves the focus where it was, so that a phone's keyboard neither rises nor falls. */
function Chip({ onPress, children }: { onPress: () => void; children: string }): JSX.Element {
  return (
    <button
      type="button"
      class="chip"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onPress()}
    >
      {children}
    </button>
  );
}

function ChipRow({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="chip-row" aria-label={label} data-label={label}>
      <div>{children}</div>
    </fieldset>
  );
}

interface CompletionsProps {
  readonly lines: readonly string[];
  readonly onPick: (line: string) => void;
}

/** The ways that the line in the field could go on. */
export function Completions({ lines, onPick }: CompletionsProps): JSX.Element {
  return (
    <div class="suggestions">
      <ChipRow label="Finish">
        {lines.slice(0, MOST_COMPLETIONS).map((line) => (
          <Chip key={line} onPress={() => onPick(`${line} `)}>
            {line}
          </Chip>
        ))}
      </ChipRow>
    </div>
  );
}

/** Exits, things and verbs, with which the whole game can be played without a key. A thing opens its own verbs. */
export function Suggestions({ ui, run }: RunProps): JSX.Element {
  const { state } = run.game;
  const latest = ui.log.entries.value.at(-1);
  const [chosen, setChosen] = useState<{ readonly id: Id; readonly entry: unknown }>();
  const things = thingsInSight(state);
  const thing = chosen?.entry === latest ? things.find(({ id }) => id === chosen?.id) : undefined;
  const answers = latest?.reply.question?.choices ?? [];
  // Over the scene, a player with keys has the scene itself to say what is there.
  const isBrief = ui.device.value === "keys" && ui.view.value === "3d";
  const ways = isBrief ? [] : waysOut(state);
  const actions = actionOffers(state);

  const box = useRef<HTMLDivElement>(null);
  const focusedRow = box.current?.contains(document.activeElement) && document.activeElement?.parentElement;
  // A chip that is pressed may be gone with the reply, and must not take the focus with it.
  useLayoutEffect(() => {
    if (!focusedRow || document.activeElement !== document.body) return;
    const row = focusedRow.isConnected ? focusedRow : box.current;
    row?.querySelector("button")?.focus();
  });

  const saying = (line: string): JSX.Element => (
    <Chip key={line} onPress={() => ui.session.send(line)}>
      {line}
    </Chip>
  );
  const offering = (offer: Offer): JSX.Element => (
    <Chip key={offer.label} onPress={() => ui.session.take(offer)}>
      {offer.label}
    </Chip>
  );
  const rows = thing ? (
    <ChipRow key="offers" label="Do">
      {offersFor(state, thing.id).map(offering)}
      <Chip onPress={() => setChosen(undefined)}>Never mind</Chip>
    </ChipRow>
  ) : (
    <>
      {answers.length > 0 && <ChipRow label="Answer">{answers.map(saying)}</ChipRow>}
      {ways.length > 0 && (
        <ChipRow label="Exits">
          {ways.map(({ word, offer }) => (
            <Chip key={word} onPress={() => ui.session.take(offer)}>
              {word}
            </Chip>
          ))}
        </ChipRow>
      )}
      {things.length > 0 && !isBrief && (
        <ChipRow label="Things">
          {things.map(({ id, name }) => (
            <Chip key={id} onPress={() => setChosen({ id, entry: latest })}>
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      {actions.length > 0 && <ChipRow label="Here">{actions.map(offering)}</ChipRow>}
      {!isBrief && (
        <ChipRow label="Verbs">{(canSwitch(state) ? ["switch", ...VERBS] : VERBS).map(saying)}</ChipRow>
      )}
    </>
  );
  return (
    <div ref={box} class={thing ? "suggestions of-one" : "suggestions"}>
      {rows}
    </div>
  );
}
