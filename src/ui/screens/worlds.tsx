import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { WorldCard } from "../../storage/world-store.ts";
import { Button, MenuItem, Tool } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { keptWorlds, type ShippedCard, Worlds } from "../services/worlds.ts";
import { dateOf } from "./clock-face.ts";
import { pick } from "./file-picking.ts";

type EntryProps = Pick<WorldCard, "title" | "facts" | "blurb"> & { readonly onPress: () => void };

function Entry({ title, facts, blurb, onPress }: EntryProps): JSX.Element {
  return (
    <MenuItem onPress={onPress}>
      <span class="world-name">{title}</span> <small>{facts}</small> <span class="world-blurb">{blurb}</span>
    </MenuItem>
  );
}

/** Two students' worlds may differ in little but where they came from. */
function factsOf({ facts, from, keptAt }: WorldCard): string {
  return [facts, from, keptAt && dateOf(keptAt)].filter(Boolean).join(" · ");
}

export function WorldsScreen({ ui, run }: RunProps): JSX.Element {
  const worlds = useMemo(() => new Worlds(ui), [ui]);
  const [cards, setCards] = useState<readonly ShippedCard[]>();
  useEffect(() => {
    void worlds.refresh();
    void ui.attempt(() => worlds.listShipped()).then((shipped) => setCards(shipped ?? []));
  }, [ui, worlds]);
  const open = (what: "files" | "folder"): void =>
    pick(what, (files) => ui.attempt(() => worlds.openFiles(files)));
  const check = (what: "files" | "folder") => () =>
    pick(what, (picked) => ui.enter({ name: "marking", picked }));
  const checks = [
    { label: "A folder of worlds", choose: check("folder") },
    { label: "Files or a zip", choose: check("files") },
  ];
  const kept = keptWorlds.value;
  const { report } = run.origin;
  return (
    <Dialog busy={!cards} ui={ui} kind="worlds" heading="Worlds">
      <div class="menu body">
        {!cards && <p class="aside">Fetching them…</p>}
        {cards?.map((card) => (
          <Entry key={card.id} {...card} onPress={() => ui.attempt(() => worlds.openShipped(card.id))} />
        ))}
        {kept.length > 0 && <h2 class="eyebrow">Your own</h2>}
        {kept.map((card) => (
          <div key={card.id} class="kept-world">
            <Entry {...card} facts={factsOf(card)} onPress={() => ui.attempt(() => worlds.openKept(card))} />
            <Tool
              icon="close"
              label={`Forget ${card.title}`}
              onPress={() => ui.attempt(() => worlds.forget(card))}
            />
          </div>
        ))}
      </div>
      <div class="row foot">
        <p class="aside for-keys">
          To play a world of your own, open it here or drop it anywhere on the page.
        </p>
        <Button onPress={() => open("files")}>Open files or a zip</Button>
        <Button onPress={() => open("folder")}>Open a folder</Button>
        <Button onPress={() => ui.ask("Check whether worlds can be won", checks)}>Check worlds</Button>
        {report && report.problems.length > 0 && (
          <Button onPress={() => ui.enter({ name: "report", report })}>Check report</Button>
        )}
      </div>
    </Dialog>
  );
}
