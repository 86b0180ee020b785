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
];
