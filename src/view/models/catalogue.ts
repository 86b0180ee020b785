import type { FigureModel, ItemModel, Look, PropModel } from "../../world/kit.ts";
import type { Closure } from "../../world/thing.ts";
import { fromKit } from "../kit.ts";
import type { Figure } from "./figures/figure.ts";
import { lanternHand } from "./figures/lantern-hand.ts";
import { sizedItem } from "./items/sizing.ts";
import type { Model } from "./model.ts";

const props = new Map<string, Model>();
const figures = new Map<string, Figure>();
const items = new Map<string, Model>();
const hands = new Map<string, Model>();

/** Props that look alike share one model. One with a lid may show how it is locked. */
export function propModel(look: Look<PropModel>, closure?: Closure): Model {
  const marks = (look.marks ?? []).flatMap(({ colour, emblem }) => [colour, emblem]);
  const design = [look.model, look.variant, look.colour, ...marks, ...Object.keys(closure?.lock ?? {})].join(
    " ",
  );
  const model = props.get(design) ?? fromKit("props", look.model)(look, closure);
  props.set(design, model);
  return model;
}

export function figureOf({ model, colour }: Look<FigureModel>): Figure {
  const design = `${model} ${colour}`;
  const figure = figures.get(design) ?? fromKit("figures", model)(colour);
  figures.set(design, figure);
  return figure;
}

export function itemModel(look: Look<ItemModel>): Model {
  const { model: name, colour, marks } = look;
  const design = [name, colour, marks?.[0]?.colour, marks?.[0]?.emblem].join();
  const model = items.get(design) ?? sizedItem(name, (sculpt) => fromKit("items", name)(sculpt, look));
  items.set(design, model);
  return model;
}

/** The hand of whoever the player is, with their own lantern or the great one. */
export function handModel({ colours }: Figure, great: boolean): Model {
  const design = [colours?.skin, colours?.cloth, great].join();
  const model = hands.get(design) ?? lanternHand(colours, great);
  hands.set(design, model);
  return model;
}
