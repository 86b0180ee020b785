import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type ChangeSpec, EditorState, type Line } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { withLineEndsOf, withLineFeeds } from "../../formats/editing/line-ends.ts";
import type { Problem } from "../../formats/problems.ts";
import type { Editor } from "../editor.ts";
import { hunksBetween, linesIn } from "../storing/merge.ts";
import { complete } from "./completion.ts";
import { THEME } from "./theme.ts";

/** Marks a change that the view is given, and did not make. */
const GIVEN = Annotation.define<true>();

/** Line by line, and no wider than what differs, so that the cursor and the scroll keep their places. */
function splicesBetween(before: string, after: string): ChangeSpec[] {
  const lines = linesIn(before);
  let [line, offset] = [0, 0];
  return hunksBetween(lines, linesIn(after)).map((hunk) => {
    for (; line < hunk.from; line++) offset += lines[line]?.length ?? 0;
    const [old, text] = [lines.slice(hunk.from, hunk.to).join(""), hunk.lines.join("")];
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    return {
      from: offset + head,
      to: offset + old.length - tail,
      insert: text.slice(head, text.length - tail),
    };
  });
}

/** One file at a time in CodeMirror. It has no history of its own: the work's covers it. */
export class SourceView {
  private readonly view: EditorView;
  private file = "";
  private text = "";

  constructor(
    host: HTMLElement,
    private readonly editor: Editor,
  ) {
    // The page's policy forbids inline styles, and only in a shadow root does CodeMirror do without them.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
  }

  close(): void {
    this.view.destroy();
  }

  show(file: string, text: string): void {
    const { view } = this;
    if (file !== this.file) view.setState(this.stateFor(text));
    else if (text !== this.text) {
      const changes = view.state.changes(splicesBetween(view.state.doc.toString(), withLineFeeds(text)));
      let end = 0;
      changes.iterChangedRanges((_from, _to, _start, to) => {
        end ||= to;
      });
      // What a form has changed is brought into view. One who is typing here is left where they are.
      const effects = view.hasFocus ? [] : EditorView.scrollIntoView(end, { yMargin: 40 });
      view.dispatch({ changes, effects, annotations: GIVEN.of(true) });
    }
    this.file = file;
    this.text = text;
  }

  private lineAt(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  turnTo(line: number, takesFocus = false): void {
    const anchor = this.lineAt(line).from;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 40 }),
    });
    if (takesFocus) this.view.focus();
  }

  mark(problems: readonly Problem[]): void {
    const marks = problems
      .filter(({ file }) => file === this.file)
      .map(({ severity, line, message }) => {
        const { from, to, text } = this.lineAt(line);
        return { severity, message, from: from + Math.max(0, text.search(/\S/)), to };
      });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  private changed({ docChanged, transactions, state }: ViewUpdate): void {
    if (!docChanged || transactions.some((one) => one.annotation(GIVEN))) return;
    const { work } = this.editor;
    this.text = withLineEndsOf(this.text, state.doc.toString());
    work.change(new Map(work.texts.peek()).set(this.file, this.text), this.file);
  }

  private stateFor(text: string): EditorState {
    const { editor } = this;
    const rewindOn = (event: InputEvent): boolean => {
      const way = { historyUndo: "undo", historyRedo: "redo" }[event.inputType] as
        | "undo"
        | "redo"
        | undefined;
      if (way) editor.rewind(way);
      return way !== undefined;
    };
    return EditorState.create({
      doc: withLineFeeds(text),
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        yaml(),
        THEME,
        autocompletion({
          override: [(context) => complete(context, this.file, editor.outline.peek())],
          icons: false,
        }),
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
        EditorView.domEventHandlers({ beforeinput: rewindOn }),
        EditorView.updateListener.of((update) => this.changed(update)),
      ],
    });
  }
}
