import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../language/text.ts";
import { doWithout } from "../../session/page-error.ts";
import { listRecords, type RecordCard, type RunResult } from "../../storage/records.ts";
import { Button, MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import type { MenuChoice } from "../screen.ts";
import { readLink } from "../services/link.ts";
import { bestRunOf, race } from "../services/races.ts";
import { pickReplay } from "../services/replay-files.ts";
import { watch } from "../services/replays.ts";
import { clockFace } from "./clock-face.ts";

function describe({ score, maxScore, moves, seconds, undos, hints }: RunResult): string {
  const points = maxScore > 0 ? [`${score} of ${maxScore} points`] : [];
  const parts = [
    ...points,
    counted(moves, "move"),
    clockFace(seconds),
    counted(undos, "undo"),
    counted(hints, "hint"),
  ];
  return `Best: ${parts.join(" · ")}`;
}

export function RecordsScreen({ ui, services }: ScreenProps): JSX.Element {
  const [cards, setCards] = useState<readonly RecordCard[]>();
  useEffect(
    () =>
      void listRecords()
        .catch(doWithout)
        .then((all) => setCards(all ?? [])),
    [],
  );

  const revisit = async ({ id, title, query }: RecordCard): Promise<void> => {
    const best = await bestRunOf(id);
    const choices: MenuChoice[] = [];
    if (query) choices.push({ label: "Play it again", choose: () => services.follow(readLink(query)) });
    if (best) {
      choices.push({
        label: "Race your best run",
        choose: () => ui.attempt(() => race(ui, best, "your best run")),
      });
      choices.push({ label: "Watch your best run", choose: () => watch(ui, best) });
    }
    if (choices.length > 0) ui.ask(title, choices);
    else ui.tell(`${title} came from your own files. Look for it under Worlds.`);
  };
  return (
    <Dialog busy={cards === undefined} ui={ui} kind="records" heading="Mazes played">
      <div class="menu body">
        {cards?.length === 0 && (
          <p class="aside">Each maze that you walk will be listed here, with your best run of it.</p>
        )}
        {cards?.map((card) => (
          <MenuItem key={card.id} onPress={() => ui.attempt(() => revisit(card))}>
            <span class="world-name">{card.title}</span> <small>{card.facts}</small>{" "}
            <span class="world-blurb">{card.best ? describe(card.best) : "Not yet finished"}</span>
          </MenuItem>
        ))}
      </div>
      <div class="row foot">
        <Button onPress={() => pickReplay(ui, (replay) => watch(ui, replay))}>Watch a replay file</Button>
      </div>
    </Dialog>
  );
}
