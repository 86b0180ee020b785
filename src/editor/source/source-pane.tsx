import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { tallyOf } from "../../library/summary.ts";
import { Button } from "../../ui/parts/button.tsx";
import type { Editor } from "../editor.ts";
import { type Enlarged, Pane } from "../parts/pane.tsx";
import { SourceView } from "./source-view.ts";

const MOST_LISTED = 100;

function Problems({ editor }: { editor: Editor }): JSX.Element {
  const { problems, summary } = editor.findings.value;
  const worstFirst = problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no button.
    <div class="problems" tabIndex={0}>
      <h3 class="eyebrow">Problems</h3>
      <p class="aside">
        {summary?.replace(/^Format \w+: /, "") ??
          (problems.length > 0 ? `${tallyOf({ problems })}. Checking…` : "Checking…")}
      </p>
      <ul>
        {worstFirst.slice(0, MOST_LISTED).map(({ severity, file, line, message }) => (
          <li key={`${file} ${line} ${message}`}>
            <button
              type="button"
              class={severity}
              onClick={() => (editor.shown.value = { file, line, takesFocus: true })}
            >
              <b>{severity}</b> <span>{`${file}:${line}`}</span> {message}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SourcePane({ editor, enlarged }: { editor: Editor; enlarged: Enlarged }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const { texts } = editor.work;
  const [wanted, names, file] = useMemo(() => {
    const wanted = signal("rooms.yaml");
    // As one text, so that the pane is not drawn again for a keystroke.
    const names = computed(() => [...texts.value.keys()].sort().join("/"));
    return [
      wanted,
      names,
      computed(() => (texts.value.has(wanted.value) ? wanted.value : (names.value.split("/")[0] ?? ""))),
    ];
  }, [texts]);

  useLayoutEffect(() => {
    if (!host.current) return;
    const view = new SourceView(host.current, editor);
    const show = (): void => view.show(file.value, texts.value.get(file.value) ?? "");
    const stops = [
      effect(show),
      effect(() => {
        void file.value;
        untracked(show);
        view.mark(editor.findings.value.problems);
      }),
      effect(() => {
        const place = editor.shown.value;
        if (!place || !texts.peek().has(place.file)) return;
        wanted.value = place.file;
        untracked(show);
        view.turnTo(place.line, place.takesFocus);
      }),
      // The file that an edit, an undo or a redo has changed comes to the front.
      editor.work.lastChanged.subscribe((changed) => {
        if (changed.length > 0 && !changed.includes(file.peek())) wanted.value = changed[0] ?? "";
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.close();
    };
  }, [editor]);

  const tabs = names.value.split("/").map((name) => (
    <Button key={name} pressed={name === file.value} onPress={() => (wanted.value = name)}>
      {name}
    </Button>
  ));
  return (
    <Pane name="source" heading="Files" tools={tabs} enlarged={enlarged}>
      <div ref={host} class="source" />
      <Problems editor={editor} />
    </Pane>
  );
}
