import { gatekeeper } from "./models/figures/gatekeeper.ts";
import { nest, slideWarning, vendingMachine } from "./models/props/quest/stroll-wayside.ts";
import { vault } from "./models/props/quest/vault.ts";
import { basin, wheel } from "./models/props/quest/waterworks.ts";

/** The models that generator 1 uses, and no later one. */
export const STROLL_KIT = {
  props: { "vending-machine": vendingMachine, vault, wheel, basin, nest, "slide-warning": slideWarning },
  figures: { gatekeeper },
};
