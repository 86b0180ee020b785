import type { Token } from "marked";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Bindings, INTENTS } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { HELP } from "../../language/help.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { INTENT_LABELS } from "./intent-labels.ts";
import { CHAPTERS, type Chapter, htmlOf } from "./manual.ts";
import { ReadingPane } from "./reading-pane.tsx";

const DEVICE_CHAPTERS = { keys: "#keys", touch: "#touch", pad: "#gamepad" };

/** From a game, help opens at the controls in hand. */
function firstAnchor({ ui, run }: RunProps): string {
  if (run.mode === "backdrop") return "#basics";
  return ui.view.value === "text" ? "#typing" : DEVICE_CHAPTERS[ui.device.value];
}

export function Help(props: RunProps): JSX.Element {
  const { ui } = props;
  const [anchor, setAnchor] = useState(firstAnchor(props));
  const chapter = CHAPTERS.find((one) => one.anchor === anchor);
  const tabs = useRef<HTMLElement>(null);
  // A link that is followed goes with its chapter, and must not take the focus with it.
  useLayoutEffect(() => tabs.current?.querySelector<HTMLElement>("[aria-pressed='true']")?.focus(), [anchor]);
  return (
    <Dialog ui={ui} kind="help" heading="Help">
      <nav ref={tabs} class="row tabs" aria-label="Chapters">
        {CHAPTERS.map((one) => (
          <Button key={one} pressed={one === chapter} onPress={() => setAnchor(one.anchor)}>
            {one.title}
          </Button>
        ))}
      </nav>
      {chapter && (
        <ReadingPane key={chapter} label={chapter.title}>
          <ChapterText chapter={chapter} bindings={ui.settings.value.bindings} onLink={setAnchor} />
        </ReadingPane>
      )}
    </Dialog>
  );
}

interface ChapterTextProps {
  readonly chapter: Chapter;
  readonly bindings: Bindings;
  readonly onLink: (anchor: string) => void;
}

/** The player's own keys take the place of the manual's table of them, and the parser lists its commands. */
function ChapterText({ chapter: { anchor, tokens }, bindings, onLink }: ChapterTextProps): JSX.Element {
  if (anchor === "#keys") {
    const table = tokens.findIndex(({ type }) => type === "table");
    return (
      <>
        <ManualText tokens={tokens.slice(0, table)} onLink={onLink} />
        <Keys bindings={bindings} />
        <ManualText tokens={tokens.slice(table + 1)} onLink={onLink} />
      </>
    );
  }
  return (
    <>
      <ManualText tokens={tokens} onLink={onLink} />
      {anchor === "#typing" && <Commands />}
    </>
  );
}

/** The markup is made from the manual alone, and never from anything that a player wrote. */
function ManualText({ tokens, onLink }: { tokens: Token[] } & Pick<ChapterTextProps, "onLink">): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    onLink(event.target.hash);
  };
  return <div class="manual" onClickCapture={follow} dangerouslySetInnerHTML={{ __html: htmlOf(tokens) }} />;
}

function Keys({ bindings }: { bindings: Bindings }): JSX.Element {
  return (
    <dl class="reference keys">
      {INTENTS.map((intent) => (
        <div key={intent}>
          <dt>
            {bindings[intent].map((code) => (
              <kbd key={code}>{keyName(code)}</kbd>
            ))}
          </dt>
          <dd>{INTENT_LABELS[intent]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Commands(): JSX.Element {
  return (
    <>
      {HELP.map(({ title, rows }) => (
        <div key={title}>
          <h2 class="eyebrow">{title}</h2>
          <dl class="reference">
            {rows.map(({ usage, meaning }) => (
              <div key={usage}>
                <dt>{usage}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </>
  );
}
