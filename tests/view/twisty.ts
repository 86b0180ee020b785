/**
 * A level of portals. `ring` leads north into its own south wall. `hub` has two ways side by side, one of which
 * a lever sends elsewhere, and a one-way passage to `end`.
 */
export const TWISTY = `title: Twisty
start: hub
facing: north
rooms:
  hub:
    scene: cellar
    plan: square
    size: medium
    exits:
      north: study
      northeast: [{ to: ring, if: { machine: lever, is: down } }, { to: hall }]
      west: end
  study: { scene: library, plan: square, size: medium, exits: { east: hub } }
  hall: { scene: clockwork, plan: square, size: medium, exits: { up: hub } }
  ring: { scene: cellar, plan: square, size: small, exits: { north: ring, south: ring, west: hub } }
  end: { scene: crystal, plan: square, size: medium, exits: { down: study } }
objects:
  apple: { in: hub }
  lever:
    in: hub
    fixed: true
    machine: { states: { up: { transitions: [{ on: use, to: down }] }, down: {} } }
adventurers:
  robin: { in: hub }
  wren: { in: hub }
`;
