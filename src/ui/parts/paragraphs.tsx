import type { JSX } from "preact";
import type { Paragraph } from "../../language/paragraph.ts";
import { isTable, type TableParagraph } from "../../language/table.ts";

export function Paragraphs({ paragraphs }: { paragraphs: readonly Paragraph[] }): JSX.Element {
  return (
    <>
      {paragraphs.map((paragraph) =>
        isTable(paragraph) ? (
          <Table key={paragraph} {...paragraph} />
        ) : (
          <p key={paragraph} class={`prose prose-${paragraph.kind}`}>
            {paragraph.text}
          </p>
        ),
      )}
    </>
  );
}

function Table({ heading, rows }: TableParagraph): JSX.Element {
  return (
    <div class="prose prose-table">
      {heading && <p class="eyebrow">{heading}</p>}
      <dl>
        {rows.map((row) => (
          <div key={row}>
            <dt>{row[0].trim()}</dt>
            <dd>{row[1]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
