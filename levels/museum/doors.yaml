study-door:
  name: study door
  key: key
  description: It says PRIVATE, and under that, in smaller letters, ESPECIALLY YOU.

armoury-door:
  name: iron door
  aliases: [bolt, wire, armoury door]
  model: gate
  locked: true
  description: It has no keyhole, only an electric bolt. A wire runs from that, up the wall, to the gallery.
  machine:
    transitions:
      - on: open
        if: { locked: $self }
        refuse:
          - if: { counter: pulls }
            text: "The bolt has shot home again. You would have to be here in no time at all."
          - An electric bolt holds it. The wire runs up to the gallery.
