title: Boathouse
carryLimit: 4
counters: { pennies: 3 }
actions:
  whistle: { tell: [You whistle a jig., You whistle a reel., You whistle flat.], random: true }
rooms:
  shed:
    description: Oars, tar and a patch of mud.
    exits: { north: { to: loft, door: hatch }, down: slip }
    actions:
      "kneel, crouch": { tell: You find a button., once: true, else: { tell: Nothing more. } }
  loft:
    description: Sails hang from the rafters.
    dark: { not: { on: switch } }
    exits: { south: shed }
  slip:
    description: Green steps go down into the river.
    dark: true
    exits: { up: shed }
doors:
  hatch: { locked: true }
adventurers:
  you: { name: Tam }
  mate: { name: Bo }
objects:
  spade: { in: shed }
  fork: { in: shed }
  bench: { in: shed, supporter: true }
  coat: { in: bench, wearable: true }
  hat:
    in: $player
    wearable: true
    worn: true
    machine:
      transitions: { on: take-off, if: { it: $self, in: slip }, refuse: It drips down here. }
  apple:
    in: bench
    edible: true
    machine:
      transitions: { on: eat, do: { tell: It was a good one. } }
  torch: { in: bag, switchable: true, tags: light }
  bag: { in: shed, container: { lid: true }, fixed: false }
  tray: { in: shed, supporter: true, fixed: false }
  case: { in: shed, container: { seeThrough: true, lid: true } }
  pear: { in: case, edible: true }
  switch: { name: light switch, in: loft, fixed: true, switchable: true }
  worm: {}
  mud:
    in: shed
    fixed: true
    description: [{ if: { it: worm, in: shed }, text: It has been dug. }, Soft and black.]
    machine:
      transitions:
        - {
            on: use,
            verb: [dig, turn over],
            item: spade,
            once: true,
            do: [{ tell: A worm looks out. }, { move: worm, to: shed }],
          }
  chart:
    in: shed
    fixed: true
    description: [{ if: { counter: pennies, atLeast: 4 }, text: Just a chart. }, One corner bulges.]
    writing: Fare {pennies}d.
    machine:
      transitions:
        {
          on: examine,
          once: true,
          do: [{ count: pennies }, { tell: "A penny drops out: {pennies} in all." }],
        }
  lever:
    in: shed
    fixed: true
    machine:
      transitions:
        - {
            on: use,
            verb: pull,
            do:
              [
                { unlock: hatch },
                { tell: The hatch clicks. },
                { after: 3, do: [{ lock: hatch }, { tell: The hatch clicks again., afar: true }] },
              ],
          }
        - { on: use, verb: push, do: { tell: A bell rings. } }
        - { on: use, item: fork, do: { tell: The fork bends. } }
