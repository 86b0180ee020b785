import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--lamp)" },
  { tag: tags.comment, color: "#a8b79a", fontStyle: "italic" },
  { tag: [tags.separator, tags.punctuation, tags.bracket], color: "var(--faded)" },
  { tag: [tags.labelName, tags.typeName, tags.meta], color: "#b9c4f0" },
]);

const FRAME = EditorView.theme(
  {
    "&": { height: "100%", color: "var(--cream)" },
    "&.cm-focused": { outline: "0.11em solid var(--lamp)", outlineOffset: "-0.11em" },
    ".cm-scroller": { font: '0.84em / 1.5 ui-monospace, "DejaVu Sans Mono", monospace' },
    ".cm-content": { caretColor: "var(--lamp)" },
    ".cm-gutters": { border: "0", backgroundColor: "var(--night)", color: "#968c7e" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#f4b86014", color: "var(--cream)" },
    ".cm-tooltip, .cm-panels": { border: "1px solid var(--gilt)", backgroundColor: "var(--panel)" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      backgroundColor: "var(--lamp)",
      color: "var(--night)",
    },
    ".cm-diagnostic, .cm-completionInfo": { maxWidth: "24em" },
  },
  { dark: true },
);

export const THEME: Extension = [FRAME, syntaxHighlighting(COLOURS)];
