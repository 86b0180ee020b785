export const TOLLS = `title: Two Tolls
rooms:
  quay:
    exits: { east: { to: island, if: { it: penny, in: ferryman } } }
  island:
    exits: { west: quay, east: { to: home, if: { it: penny, in: keeper } } }
objects:
  penny: { in: $player }
  shell: { in: quay }
  pebble: { in: island }
characters:
  ferryman: { in: quay, machine: { transitions: { on: give, item: penny, do: { say: Hop in. } } } }
  keeper: { in: island, machine: { transitions: { on: give, item: penny, do: { say: Pass. } } } }
endings: { home: Home. }
`;

export const CHUTE = `title: The Chute
rooms:
  loft:
    exits: { north: store, down: cellar }
  store:
    exits: { south: loft }
  cellar:
    exits: { east: { to: home, key: bun } }
objects:
  bun: { in: store, edible: true }
endings: { home: Home. }
`;

export const DOME = `title: The Dome
rooms:
  hall: { exits: { down: cellar, up: dome } }
  cellar: { exits: { up: hall } }
  dome:
    onEnter: { after: 3, once: true, end: clouded }
    exits: { down: hall, north: { to: comet, key: lens } }
objects:
  lens: { in: cellar }
endings: { comet: There it is., clouded: { text: Too late., verdict: lost } }
`;

/** A course's files: a pit beside the start, and a prize beyond a gap that the lamp will not go through. */
export const MINE = {
  "MineRooms.txt": [
    "1\nAdit\nThe mine's mouth.\n-----\nDOWN 2\nIN 3/LAMP\nOUT 6/OPAL",
    "2\nSump\nYou fall in.\n-----\nFORCED 0",
    "3\nGallery\nA gallery.\n-----\nBACK 1/LAMP\nNORTH 4/LAMP\nNORTH 5",
    "4\nStuck\nThe lamp will not fit.\n-----\nFORCED 3",
    "5\nPocket\nA pocket in the rock.\n-----\nSOUTH 3",
    "6\nFame\nYou are famous.\n-----\nFORCED 0\n",
  ].join("\n\n"),
  "MineObjects.txt": "LAMP\na lamp\n1\n\nOPAL\nan opal\n5\n",
};
