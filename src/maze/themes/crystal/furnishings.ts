import type { Furnishing } from "../theme.ts";

export const FURNISHINGS: readonly Furnishing[] = [
  {
    model: "crystals",
    name: "crystal cluster",
    aliases: ["cluster", "crystals", "crystal", "clump"],
    responses: {
      lick: "It tastes of nothing at all, very clearly.",
      "knock, touch": "Ting. The others pass it along.",
    },
  },
  {
    model: "stalagmites",
    name: "stalagmites",
    article: "some",
    aliases: ["stalagmite"],
    responses: {
      "climb, sit": "They are not the shape for it.",
      "push, bowl": "It took them a long time to stand up, and you have not the heart.",
    },
  },
  {
    model: "mushrooms",
    name: "mushrooms",
    article: "some",
    aliases: ["mushroom", "toadstools", "toadstool", "fungus"],
    responses: {
      "eat, take": "Never pick a mushroom that you have not been introduced to.",
    },
  },
  {
    model: "mine-cart",
    name: "mine cart",
    aliases: ["cart", "ore", "wagon", "truck", "minecart"],
    responses: {
      "push, pull": "The cart does not so much as notice.",
      "take ore": "You choose a lump. Away from the others it is only a stone, so you put it back.",
    },
  },
  {
    model: "fossil",
    name: "fossil",
    aliases: ["ammonite", "shell", "spiral"],
    responses: {
      listen: "A very old sea says shush.",
      wake: "It has a few million years to go.",
    },
  },
];
