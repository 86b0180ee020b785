grate:
  name: iron grate
  aliases: [bars, lock, gate]
  model: portcullis
  key: key
  description: >-
    Thick bars and a lock the size of a loaf. It was put there to keep sheep out, and flatters them.
