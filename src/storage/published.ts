import { SetHash } from "../rules/hash.ts";
import { withLocalStorage } from "./local-storage.ts";

/** This page is one file with a world in it, as `formats/published-page.ts` writes it. */
export const IS_PUBLISHED: boolean = import.meta.env.PUBLISHED === true;

export function worldElement(): HTMLScriptElement {
  return document.querySelector("script[data-world]") as HTMLScriptElement;
}

/**
 * A browser may give all the files on a disk one storage, so each published world keeps to names of its own. It finds
 * them again by its text, wherever the file has been moved, and else by its place and title, when it has been revised.
 */
function ownPrefix(): string {
  const digest = new SetHash();
  digest.toggle(worldElement().text);
  const signs = [digest, `${location.pathname} ${document.title}`].map(
    (sign) => `lampwalk.published ${sign}`,
  );
  const known = withLocalStorage((local) => signs.map((sign) => local.getItem(sign)).find(Boolean));
  const prefix = known ?? `published-${digest} `;
  for (const sign of signs) withLocalStorage((local) => local.setItem(sign, prefix));
  return prefix;
}

/** Starts the name of all that is stored of a player's runs. */
export const STORAGE_PREFIX: string = IS_PUBLISHED ? ownPrefix() : "";
