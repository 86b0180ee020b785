/** scripts/catalogue.mjs draws these with the game's own renderer. */
const PICTURES = import.meta.glob<string>("../../../assets/catalogue/*/*.webp", {
  query: "?no-inline",
  import: "default",
  eager: true,
});

export type CatalogueKind = "scene" | "prop" | "item" | "figure";

/** The address of a picture of a scene or a model. */
export function pictureOf(kind: CatalogueKind, name: string | undefined): string | undefined {
  return PICTURES[`../../../assets/catalogue/${kind}/${name}.webp`];
}
