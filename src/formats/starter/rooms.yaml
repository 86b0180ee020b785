# yaml-language-server: $schema=level.schema.json
#
# Play starts in the first room. Indent with spaces, and put text that holds a colon in quotes.
rooms:
  garden:
    name: Cottage Garden
    description: >
      Sea pinks grow between the stones. A white tower stands to the north,
      and the kitchen is to the east.
    scene: garden # Without a scene, Lampwalk picks one from the room's words.
    props: [bench, sundial]
    details: # These can be examined.
      sea pinks, pinks: They nod in the wind.
    exits: # Each exit goes one way, so give the other room the way back.
      east: kitchen
      north: { to: stairs, door: tower-door }

  kitchen:
    description: A kettle mutters on the stove. The garden is to the west.
    exits:
      west: garden

  stairs:
    name: Foot of the Tower
    description: Worn steps wind up into the gloom. The garden is to the south.
    exits:
      south: garden
      up: lamp-room

  lamp-room:
    name: Lamp Room
    description: The great lamp stands cold behind its rings of glass.
    points: 5 # For the first visit.
    exits:
      down: stairs

doors:
  tower-door:
    name: blue door
    key: key
