import { fromBase64Url, unpackText } from "../../formats/packed-text.ts";
import type { RecipeFields } from "../../maze/recipe.ts";
import { worldElement } from "../published.ts";
import { readPacked } from "./worlds.ts";
import type { WrittenWorld } from "./written-world.ts";

/** The world that this page was published with. */
export function readPublished(): WrittenWorld | { readonly recipe: RecipeFields } {
  const { dataset, text } = worldElement();
  if (dataset.world === "recipe") return { recipe: JSON.parse(unpackText(text)) };
  const pictures = [...document.querySelectorAll<HTMLScriptElement>("script[data-picture]")].map((one) => ({
    name: one.dataset.picture ?? "",
    bytes: fromBase64Url(one.text),
  }));
  return readPacked(document.title, { level: unpackText(text), pictures });
}
