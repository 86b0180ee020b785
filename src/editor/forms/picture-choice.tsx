import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CatalogueKind, pictureOf } from "../parts/catalogue.ts";
import { Modal } from "../parts/modal.tsx";

/** Some scenes or models that belong together. */
export interface Gallery {
  readonly heading?: string;
  readonly kind: CatalogueKind;
  readonly names: readonly string[];
}

interface PictureChoiceProps {
  /** Says what is being chosen. */
  readonly label: string;
  readonly galleries: readonly Gallery[];
  /** What is chosen now. Without it, the button is one that adds. */
  readonly present?: {
    readonly kind: CatalogueKind;
    readonly name: string | undefined;
    readonly isInferred: boolean;
  };
  /** Without a name, the choice is left to Lampwalk. */
  readonly choose: (name: string | undefined, kind?: CatalogueKind) => unknown;
}

export function spoken(name: string): string {
  return name.replaceAll("-", " ");
}

export function CataloguePicture({
  kind,
  name,
}: {
  kind: CatalogueKind;
  name: string | undefined;
}): JSX.Element {
  const address = pictureOf(kind, name);
  return address ? (
    <img class={`picture ${kind}`} src={address} alt="" loading="lazy" />
  ) : (
    <span class="picture" />
  );
}

/** A button that shows the present picture, and opens all the others to pick from. */
export function PictureChoice({ label, galleries, present, choose }: PictureChoiceProps): JSX.Element {
  const [sought, setSought] = useState<string>();
  const close = (): void => setSought(undefined);
  const pick = (name?: string, kind?: CatalogueKind): void => {
    close();
    choose(name, kind);
  };
  const found = galleries
    .map((gallery) => ({
      ...gallery,
      names: gallery.names.filter((name) => spoken(name).includes(sought ?? "")),
    }))
    .filter(({ names }) => names.length > 0);
  return (
    <>
      <button
        type="button"
        class={present ? "pictured" : "button"}
        aria-haspopup="dialog"
        onClick={() => setSought("")}
      >
        {present && <CataloguePicture {...present} />}
        <span>
          {label}
          {present && `: ${spoken(present.name ?? "none")}`}{" "}
          {present?.isInferred && <small>guessed from its words</small>}
        </span>
      </button>
      {sought !== undefined && (
        <Modal heading={label} onClose={close} wide>
          <label class="field beside">
            <span>Find</span>
            <input
              type="search"
              onInput={({ currentTarget }) => setSought(currentTarget.value.trim().toLowerCase())}
            />
          </label>
          {found.length === 0 && <p role="status">Nothing has that name.</p>}
          {found.map(({ heading, kind, names }) => (
            <div key={heading}>
              {heading && <h3 class="eyebrow">{heading}</h3>}
              <div class={`gallery ${kind}`}>
                {names.map((name) => (
                  <button
                    key={name}
                    type="button"
                    aria-current={kind === present?.kind && name === present.name}
                    onClick={() => pick(name, kind)}
                  >
                    <CataloguePicture kind={kind} name={name} />
                    {spoken(name)}
                  </button>
                ))}
              </div>
            </div>
          ))}
          {present && !present.isInferred && (
            <button type="button" class="button" onClick={() => pick()}>
              Guess it from the words
            </button>
          )}
        </Modal>
      )}
    </>
  );
}
