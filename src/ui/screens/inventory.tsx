import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { belongingsOf, offersWith } from "../../game/offers.ts";
import { conditionOf } from "../../language/description.ts";
import { inOrOn, the } from "../../language/names.ts";
import { choose } from "../../rules/conditions.ts";
import type { State } from "../../rules/state.ts";
import type { Item } from "../../world/thing.ts";
import { capitalised } from "../../world/wording.ts";
import { MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import type { UiState } from "../ui-state.ts";

/** Items that cannot be told apart, such as coins, share a slot. */
interface Pile {
  readonly item: Item;
  readonly label: string;
  readonly count: number;
}

function labelOf(state: State, item: Item): string {
  const holder = state.place.get(item.id) ?? "";
  const bag = holder === state.player.id ? "" : `, ${inOrOn(state, holder)} ${the(state, holder)}`;
  return capitalised(item.name) + conditionOf(state, item) + bag;
}

function pilesOf(state: State): Pile[] {
  const piles = new Map<string, Pile>();
  for (const item of belongingsOf(state)) {
    const label = labelOf(state, item);
    piles.set(label, { item, label, count: (piles.get(label)?.count ?? 0) + 1 });
  }
  return [...piles.values()];
}

export function Inventory({ ui, run }: RunProps): JSX.Element {
  const { state } = run.game;
  const piles = pilesOf(state);
  const more = choose(state, state.world.spec.inventory);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = (piles.find(({ item }) => item.id === chosenId) ?? piles[0])?.item;
  const satchel = useRef<HTMLDivElement>(null);
  /** The arrows browse the items, and pressing one steps across to what can be done with it. */
  const act = (item: Item): void => {
    setChosenId(item.id);
    satchel.current?.querySelector<HTMLElement>(".menu-item")?.focus();
  };
  return (
    <Dialog ui={ui} kind="inventory" heading="Inventory" toggle="inventory">
      {chosen ? (
        <div ref={satchel} class="satchel">
          <div class="slots body">
            {piles.map(({ item, label, count }) => (
              <button
                key={item.id}
                type="button"
                class="slot"
                aria-pressed={item === chosen}
                onFocus={() => setChosenId(item.id)}
                onClick={() => act(item)}
              >
                <Picture ui={ui} item={item} />
                {label} {count > 1 && <b>×{count}</b>}
              </button>
            ))}
          </div>
          <Particulars ui={ui} run={run} item={chosen} />
        </div>
      ) : (
        <p class="aside">{state.player.name}’s satchel is empty. Whatever glints is worth picking up.</p>
      )}
      {more && <p class="aside">{more}</p>}
    </Dialog>
  );
}

function Particulars({ ui, run, item }: RunProps & { item: Item }): JSX.Element {
  const { state } = run.game;
  const offers = run.mode === "play" ? offersWith(state, item.id) : [];
  return (
    <div class="particulars body">
      <h2>{capitalised(item.name)}</h2>
      <p>{choose(state, item.spec.description, item.id)}</p>
      <div class="menu">
        {offers.map((offer) => (
          <MenuItem key={offer.label} onPress={() => ui.take(offer)}>
            {offer.label}
          </MenuItem>
        ))}
      </div>
    </div>
  );
}

function Picture({ ui, item }: { ui: UiState; item: Item }): JSX.Element {
  const picture = ui.viewfinder.value?.pictureOf(item.id);
  return picture ? (
    <img src={picture} alt="" />
  ) : (
    <span class="initial" data-letter={item.name.charAt(0)} aria-hidden="true" />
  );
}
