# yaml-language-server: $schema=level.schema.json
objects:
  key:
    name: an iron key
    description: It is as long as your hand.
    in: kitchen
    model: key

  oil:
    name: a can of oil
    description: It sloshes. There is enough for one night.
    in: kitchen
    deposit: { in: lamp-room, points: 10 } # Points for leaving it there.
