import type { JSX } from "preact";
import { Paragraphs } from "../parts/paragraphs.tsx";
import type { HudProps } from "../parts/run-props.ts";
import type { HudState } from "./hud-state.ts";
import type { Posted } from "./notice-board.ts";
import { Speech } from "./speech.tsx";

/** The style sheets fade a notice out as its life ends. */
function lifeStyle({ lifeMs }: Posted): string {
  return `--life: ${lifeMs}ms`;
}

export function PlaceName({ hud }: { hud: HudState }): JSX.Element | null {
  const posted = hud.board.posted.value.find(({ notice }) => notice.type === "place");
  if (posted?.notice.type !== "place") return null;
  const { text, region, grand } = posted.notice;
  return (
    <p key={posted.id} class={grand ? "place grand" : "place"} style={lifeStyle(posted)} aria-hidden="true">
      {region && <small>{region}</small>}
      {text}
    </p>
  );
}

/** Hidden from screen readers, which hear the same words from the transcript. */
export function Notices({ ui, hud }: HudProps): JSX.Element {
  const posted = hud.board.posted.value;
  const latestSpeech = posted.findLast(({ notice }) => notice.type === "speech");
  return (
    <div class="notices" aria-hidden="true">
      {posted.map((one) => {
        const { id, notice } = one;
        return (
          <div key={id} class={`notice notice-${notice.type}`} style={lifeStyle(one)}>
            {notice.type === "toast" && <p class={`toast toast-${notice.tone}`}>{notice.text}</p>}
            {notice.type === "speech" && <Speech ui={ui} {...notice} latest={one === latestSpeech} />}
            {notice.type === "card" && (
              <div class="card">
                {notice.heading && <h2>{notice.heading}</h2>}
                <Paragraphs paragraphs={notice.paragraphs} />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
