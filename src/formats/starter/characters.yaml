# yaml-language-server: $schema=level.schema.json
characters:
  cat:
    name: grey cat
    description: She has the look of one who has seen many storms, all from indoors.
    in: kitchen
    model: cat
    talk: [Mrrp., Mrrrow.] # Several lines take turns.
