import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Glyph } from "./glyph.tsx";

export type PaneName = "map" | "form" | "source" | "walk";
/** The pane that has the whole page, if one has. */
export type Enlarged = Signal<PaneName | undefined>;

interface PaneProps {
  readonly name: PaneName;
  readonly heading: string;
  readonly tools?: ComponentChildren;
  readonly enlarged?: Enlarged;
  readonly children: ComponentChildren;
}

export function Pane({ name, heading, tools, enlarged, children }: PaneProps): JSX.Element {
  const isEnlarged = enlarged?.value === name;
  return (
    <section class={`pane pane-${name}`}>
      <div class="pane-head">
        <h2 class="eyebrow">{heading}</h2>
        <div class="row">{tools}</div>
        {enlarged && (
          <Glyph
            shape={isEnlarged ? "shrink" : "enlarge"}
            label={isEnlarged ? "Show all panes" : `Enlarge the ${heading.toLowerCase()} pane`}
            onPress={() => (enlarged.value = isEnlarged ? undefined : name)}
          />
        )}
      </div>
      {children}
    </section>
  );
}
