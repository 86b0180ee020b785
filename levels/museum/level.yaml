# The museum, its founder and all its labels are invented.
format: 1
title: Please Do Not Touch
author: the Lampwalk contributors
intro: >-
  The Fanshawe Museum of Practically Everything shuts at five, and at midnight it stops pretending. Your Uncle
  Wilf has been night attendant for thirty years and takes no notice. But all this week something has been
  sighing in the Great Hall, hard enough to lift the slates, and Wilf has a bad foot. So he has brought you.
goal:
  - if: { awarded: hatched }
    text: Put right any labels that you care to, then climb Doris and see the sun come up.
  - if: { awarded: find:egg }
    text: Warm the egg, and put it back in Doris's nest.
  - if: { awarded: asked }
    text: Find Doris's egg. It is somewhere in the museum, under the wrong label.
  - Find out who is sighing in the Great Hall, and why.
start: lodge
facing: east
time: night
carryLimit: 3
counters: { pence: 1 }
inventory: You have {pence}d in your pocket.

onStart:
  after: 12
  tell: All over the museum the clocks strike one, in their own time. It takes about five minutes.

onTurn:
  if: [{ not: { awarded: hatched } }, { not: { it: $player, in: hall } }]
  chance: 8
  random: true
  tell:
    - A long sigh goes through the building, and all the labels flutter.
    - Somebody very large sighs. A slate lets go, and is heard from later.
    - There is a sigh like a church organ being sat on.

journeys:
  tour:
    visit:
      [
        lodge,
        foyer,
        tea-room,
        hall,
        tomb,
        armoury,
        machines,
        ice-age,
        minerals,
        palms,
        stores,
        gallery,
        study,
        planetarium,
      ]
    points: 10
    title: seeing practically everything

awards:
  asked: { points: 5, title: asking a dinosaur what the matter is }
  power: { points: 5, title: throwing the main switch }
  catalogued: { points: 5, title: looking it up }
  scratched: { points: 5, title: reaching the place that a mammoth cannot }
  breakfast: { points: 10, title: serving a very late breakfast }
  slid: { points: 10, title: disobeying a notice }
  warmed: { points: 5, title: warming the egg }
  hatched: { points: 25, title: hatching the youngest fossil in the world }
  wished: { points: 5, title: catching a shooting star }

endings:
  sunrise:
    text:
      - if: { deposited: all }
        text: >-
          Doris has a rib for every step. At the top she lifts you, and the small one with you, up through the
          skylight into the cold pink morning, and the three of you watch the milk being delivered. At ten the
          doors open. Every label in the building is true, for the first time since 1887, and there is a new
          one, in Wilf's capitals, by a very small skeleton that is trying not to giggle. It says PLEASE DO
          TOUCH.
      - >-
        Doris has a rib for every step. At the top she lifts you, and the small one with you, up through the
        skylight into the cold pink morning, and the three of you watch the milk being delivered. At ten the
        doors open. Nobody can account for the very small skeleton in the Great Hall, and Wilf, who is asked,
        says that he was doing the crossword.
  famous:
    verdict: ended
    text: >-
      The Director comes in his pyjamas, and the newspapers in a bus. By Friday the egg has a glass case, a
      guard and a tea towel, and your picture is on the front page with your name nearly right. The money pays
      for a new roof, with much heavier slates. You can hardly hear the sighing at all.

ranks:
  Visitor: 0
  Season Ticket: 25
  Attendant: 55
  Curator: 85
  Keeper of Practically Everything: 100

synonyms:
  flashlight: torch
  armor: armour
  bannister: banister

hints:
  - if: [{ awarded: hatched }, { not: { deposited: coconut } }]
    needs: coconut
    text: >-
      Climb Doris when you are ready. If you have time, the coconut would like to be in the Palm Court's tub.
  - if: [{ awarded: hatched }, { not: { deposited: meteorite } }]
    text: >-
      Climb Doris when you are ready. If you have time, the Tea Room's rock cake belongs on the pedestal among
      the minerals.
  - if: [{ awarded: hatched }, { not: { awarded: wished } }]
    text: Climb Doris when you are ready. If you have time, light the Planetarium and wish until it works.
  - if: { awarded: hatched }
    text: Climb Doris, in the Great Hall. For every last point, see every room and read the catalogue first.
  - if: { awarded: warmed }
    needs: egg
    text: Put the egg in the nest, in the Great Hall.
  - if: [{ it: egg, in: boiler }, { on: boiler }]
    text: Eggs cannot be hurried. Wait by the boiler.
  - if: { awarded: find:egg }
    needs: egg
    text: The cat knows the warmest place. Put the egg on the boiler, in the Hall of Machines, and switch that on.
  - if: { not: { awarded: asked } }
    text: The Great Hall is east of the lodge and then north. Talk to the dinosaur.
  - if: { not: { awarded: power } }
    text: >-
      Nothing electric will work until you throw the main switch. It is down from the Hall of Machines, and
      can be found in the dark.
  - if: [{ not: { awarded: catalogued } }, { not: { awarded: slid } }, { not: { awarded: find:key } }]
    text: Lady Fanshawe's catalogue is locked in her study, upstairs. Take a close look at her portrait.
  - if: [{ not: { awarded: catalogued } }, { not: { awarded: slid } }]
    needs: key
    text: The key opens the study, west of the gallery. Read the catalogue.
  - if: { not: { awarded: slid } }
    text: >-
      The lever in the gallery frees the Armoury door, but the stairs are too slow. Pull it, and then slide
      down the banister.
  - if: { it: cannonball, in: plinth }
    text: Sir Pelham has his cannonball. Take the egg.
  - if: { awarded: find:cannonball }
    needs: cannonball
    text: Put the real cannonball on the plinth in the Armoury. Then Sir Pelham will let you take the egg.
  - if: [{ counter: dug }, { not: { counter: meals } }]
    text: You need something inside you to lift a cannonball. Eat Wilf's sandwich, from the lodge.
  - if: { counter: dug }
    text: Take the cannonball from the Palm Court. If your hands are full, the satchel in the lodge holds anything.
  - if: { awarded: breakfast }
    needs: trowel
    text: Whatever is planted in the Palm Court's tub has never come up. Dig there, with the trowel.
  - if: { machine: bun, is: sold }
    needs: bun
    text: Give the bun to the Princess, west of the Great Hall. You will need the torch, switched on.
  - if: { counter: pence, atLeast: 3 }
    text: The Princess, in the tomb, has a trowel and no breakfast. Buy a bun in the Tea Room.
  - >-
    You need a trowel, so you need a bun, so you need threepence. Wear the coat from the lodge, and scratch
    the mammoth, west of the Hall of Machines.

walkthrough: |
  wear satchel
  wear coat
  eat sandwich
  take torch
  east
  north
  talk to Doris
  take coconut
  put coconut in satchel
  north
  down
  switch on main switch
  up
  west
  scratch mammoth
  east
  south
  south
  east
  buy bun
  take rock cake
  put rock cake in satchel
  west
  north
  switch on torch
  west
  give bun to Princess
  east
  north
  east
  put rock cake on pedestal
  west
  north
  dig tub with trowel
  put coconut in tub
  take cannonball
  south
  south
  up
  examine portrait
  put trowel in satchel
  take key
  west
  read catalogue
  east
  east
  switch on projector
  wish
  west
  pull lever
  slide down banister
  put cannonball on plinth
  take egg
  west
  north
  put egg on boiler
  switch on boiler
  wait
  wait
  take egg
  south
  put egg in nest
  climb Doris
