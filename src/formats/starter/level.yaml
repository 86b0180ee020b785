# yaml-language-server: $schema=level.schema.json
#
# A small world to make your own. A line that starts with # is a comment.
#   lampwalk play --level FOLDER     plays it in the terminal
#   lampwalk serve --level FOLDER    walks it in 3D
#   lampwalk check --level FOLDER    lists its faults, and plays the walkthrough below
format: 1
title: The Keeper's Cottage
intro: The lamp at the top of the tower has gone out, and the boats are due home at dusk.
goal: Bring the oil to the top of the tower.

endings:
  # The game ends as soon as `when` holds. An exit can lead to an ending too.
  lit:
    when: { deposited: all }
    text: The great lamp flares, and one by one the boats turn for home.

# The first hint whose `if` holds is given.
hints:
  - if: { has: key }
    text: The key fits the tower's door. Leave the oil at the top.
  - Try the kitchen.

walkthrough:
  - east
  - take key
  - take oil
  - west
  - north
  - up
  - drop oil
