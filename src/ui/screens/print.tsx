import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PAPERS, type Paper } from "../../plan/paper/papers.ts";
import { worldNoun } from "../../session/origin.ts";
import { PageError } from "../../session/page-error.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { download, fileName } from "../services/download.ts";
import { drawSheet, layOnPrinter } from "../services/printing.ts";
import { OneOf } from "./setting-controls.tsx";

const LETTER_COUNTRIES = /-(US|CA|MX)\b/;
const PAPER_NAMES = { a4: PAPERS.a4.name, letter: PAPERS.letter.name };

interface Preview {
  /** The choices that it was drawn for. */
  readonly choices?: string;
  readonly svg?: string;
  readonly address?: string;
  readonly refusal?: string;
}

function usePreview({ game }: RunProps["run"], paper: Paper, isAnswer: boolean): Preview {
  const [preview, setPreview] = useState<Preview>({});
  const choices = `${paper} ${isAnswer}`;
  useEffect(() => {
    let isWanted = true;
    let clear = (): void => undefined;
    const show = (svg: string): void => {
      const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      const lift = layOnPrinter(svg, address);
      clear = (): void => {
        lift();
        URL.revokeObjectURL(address);
      };
      setPreview({ choices, svg, address });
    };
    drawSheet(game, paper, isAnswer).then(
      (svg) => isWanted && show(svg),
      (error: unknown) => {
        if (!(error instanceof PageError)) throw error;
        if (isWanted) setPreview({ choices, refusal: error.message });
      },
    );
    return () => {
      isWanted = false;
      clear();
      setPreview({});
    };
  }, [game, paper, isAnswer, choices]);
  // The effect runs a frame late, and until then the last sheet could be saved under this one's name.
  return preview.choices === choices ? preview : {};
}

/** A maze as a pencil puzzle, or a written world's map, to print or to keep. */
export function PrintScreen({ ui, run }: RunProps): JSX.Element {
  const [paper, setPaper] = useState<Paper>(LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  const [side, setSide] = useState<"plain" | "answer">("plain");
  const { svg, address, refusal } = usePreview(run, paper, side === "answer");
  const sides = { plain: worldNoun(run.game) === "maze" ? "Puzzle" : "Map", answer: "Answer" };
  const name = fileName(run.game, side === "answer" ? "answer.svg" : "svg");
  return (
    <Dialog ui={ui} kind="print" heading="Print">
      <div class="body print" aria-busy={!svg && !refusal}>
        <div class="print-choices">
          <OneOf label="Sheet" options={sides} chosen={side} choose={setSide} />
          <OneOf label="Paper" options={PAPER_NAMES} chosen={paper} choose={setPaper} />
          {svg && (
            <div class="row">
              <Button onPress={() => window.print()}>Print this sheet</Button>
              <Button onPress={() => download(name, svg, "image/svg+xml")}>Save as SVG</Button>
            </div>
          )}
          <p class="aside" role="status">
            {refusal ?? (svg ? "" : "Drawing…")}
          </p>
        </div>
        {address && <img src={address} alt={`${sides[side]}, on ${PAPER_NAMES[paper]} paper`} />}
      </div>
    </Dialog>
  );
}
