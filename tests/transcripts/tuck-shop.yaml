title: Tuck Shop
counters: { pence: 9 }
inventory: You have {pence}d.
rooms:
  shop: Jars to the ceiling.
characters:
  keeper: { name: Mrs Pell, in: shop, pronoun: she }
objects:
  duster: { in: shop }
  lens: { in: shop }
  torch: { in: $player, switchable: true, tags: light }
  coat: { in: $player, wearable: true }
  bun:
    in: shop
    edible: true
    machine:
      states:
        for-sale:
          transitions:
            - { on: use, verb: buy, to: sold, do: [{ count: pence, by: -3 }, { move: bun, to: $player }] }
            - { on: take, refuse: You must buy it first. }
        sold: {}
  trophy:
    in: shop
    fixed: true
    machine:
      transitions:
        - { on: use, verb: polish, item: duster, once: true, do: { tell: It comes up well. } }
        - { on: use, verb: polish, refuse: It gleams already. }
  till:
    in: shop
    fixed: true
    machine:
      transitions:
        - { on: use, verb: polish, item: duster, once: true, do: { tell: It rings. } }
        - { on: use, verb: prise, item: lens, do: { tell: It stays shut. } }
        - { on: use, verb: prise, refuse: Not with your nails. }
  lever:
    in: shop
    fixed: true
    responses: { haul: It is not as heavy as that. }
    machine:
      transitions: { on: use, verb: pull, do: { tell: The blind rattles. } }
  telescope:
    in: shop
    fixed: true
    machine:
      states:
        broken:
          transitions: { on: use, verb: mend, item: lens, to: whole }
        whole:
          transitions: { on: use, do: { tell: There is the comet. } }
  curtain:
    in: shop
    fixed: true
    machine:
      transitions: { on: examine, do: { tell: The yard shows through it. } }
