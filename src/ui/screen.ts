import type { CheckReport } from "../session/origin.ts";

export interface MenuChoice {
  readonly label: string;
  readonly choose: () => unknown;
}

export type ScreenName =
  | "title"
  | "new-maze"
  | "worlds"
  | "saves"
  | "records"
  | "share"
  | "print"
  | "settings"
  | "help"
  | "pause"
  | "map"
  | "inventory"
  | "ending"
  | "command";

/** Something that takes the keyboard from the walker. */
export type Screen =
  | { readonly name: Exclude<ScreenName, "command"> }
  | { readonly name: "command" }
  | { readonly name: "report"; readonly report: CheckReport }
  | { readonly name: "marking"; readonly picked: readonly { readonly path: string; readonly file: File }[] }
  | { readonly name: "link"; readonly link: string; readonly purpose: string }
  | { readonly name: "choices"; readonly heading: string; readonly choices: readonly MenuChoice[] };

/** The run's clock goes on while the player types, chooses or consults the map, and stops for anything else. */
export function isPartOfPlay({ name }: Screen): boolean {
  return ["command", "choices", "map", "inventory"].includes(name);
}

/** The title and the ending have no game behind them to go back to. */
export function canLeave({ name }: Screen): boolean {
  return name !== "title" && name !== "ending";
}
