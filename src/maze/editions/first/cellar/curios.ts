import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "sticky note",
    aliases: ["note", "paper"],
    presence: "A sticky note has been pinned up, though it would have stayed by itself.",
    description: "The Lamplighter's writing, with a thumbprint in plum.",
    writing: "To whoever has been at the jam: it is no use hiding. I shall find you out. Later: it was me.",
  },
  {
    model: "note",
    name: "shopping list",
    aliases: ["list", "note", "paper"],
    presence: "The Lamplighter has left a shopping list on the wall.",
    description: "It is pinned here so that he could not lose it on the way to the shops.",
    writing:
      "Wicks. Oil. More wicks. The thing for doing the thing with. Something to remind me to take this list.",
  },
  {
    model: "note",
    name: "floury note",
    aliases: ["note", "paper", "recipe"],
    presence: "A floury note curls on its pin.",
    description: "A recipe, in the Lamplighter's hand. One corner is scorched.",
    writing:
      "Baked apple. Take one apple. Put it in the oven. Go and see to a lamp. On Thursday, open all the windows.",
    details: [detail("pin", "It is doing its job.")],
  },
  {
    model: "plaque",
    name: "mason's plaque",
    aliases: ["plaque", "brass"],
    presence: "A mason's plaque is screwed to the sandstone.",
    description: "Brass, going green to match the moss.",
    writing:
      "THIS STONE WAS LAID BY THE MAYOR. It was laid again, properly, by Agnes Trowel, when he had gone.",
  },
  {
    model: "plaque",
    name: "tiny plaque",
    aliases: ["plaque", "brass"],
    presence: "A tiny plaque glints among the stones.",
    description: "The lettering is so fine that it might have been done with a whisker.",
    writing: "In memory of the Great Cheese, which was left here overnight. We shall not see its like again.",
  },
  {
    model: "drawing",
    name: "worm drawing",
    aliases: ["drawing", "slate", "chalk drawing", "worm", "picture"],
    presence: "There is a chalk drawing of a worm, on a slate.",
    description:
      "A child has drawn a worm at home in its apple, with a bed, a stove and a worried expression.",
    writing: "HE HAS ETEN THE STAIRS",
  },
  {
    model: "drawing",
    name: "family drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate shows a child's drawing of the apple picking.",
    description:
      "Everyone is up a ladder except Grandad, who is drawn lying down with lines coming out of his nose.",
    writing: "GRANDAD IS IN CHARJ",
  },
  {
    model: "banner",
    name: "harvest banner",
    aliases: ["banner", "cloth"],
    presence: "A harvest banner hangs here between harvests.",
    description: "A lantern, stitched on heavy cloth. The motto was begun in large letters by an optimist.",
    writing: "MANY HANDS MAKE LIGHT wrk",
  },
];
