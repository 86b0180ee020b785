format: 1
title: Under Grumble Hill
intro: >-
  The stream that comes out of Grumble Hill stopped last November, and here it is May. The mill is idle, the
  ducks are walking everywhere, and the village has held a meeting. You were not at the meeting, which is how
  you came to be chosen. Your Great-Aunt Perpetua, who used to explore the cave, has asked you to call in
  first.
goal:
  - if: [{ awarded: dragon-up }, { deposited: all }]
    text: Go south from the hut, down the lane to the village, and be made a fuss of.
  - if: { awarded: dragon-up }
    text: Bring Aunt Perpetua her treasures.
    count:
      - { deposited: ring }
      - { deposited: nugget }
      - { deposited: amethyst }
      - { deposited: pearl }
      - { deposited: crown }
  - Get the stream running again, and bring Aunt Perpetua the five treasures that she left behind.
start: yard
facing: north

journeys:
  sights:
    visit: [fossils, organ, bats, pit, frost]
    points: 10
    title: seeing the five sights of Grumble Hill

awards:
  grate-open: { points: 5, title: unlocking the grate, when: { open: grate } }
  cuckoo-caught: { points: 10, title: catching a cuckoo, when: { has: cuckoo } }
  word: { points: 10, title: saying the word }
  dragon-up: { points: 30, title: getting a dragon out of bed }
  surveyor-fed: { points: 5, title: relieving the survey }
  ride: { points: 10, kind: journey, title: coming out with the stream }

endings:
  home: >-
    You walk down the lane with the stream running beside you like a dog. The mill wheel is turning, the ducks
    are afloat and pretending that they never left, and the whole village is on the bridge. They have held
    another meeting, and there is going to be a cake.
  asleep:
    verdict: lost
    text: >-
      The moss is every bit as soft as it looked. You will just rest your eyes. Somebody small tucks you in,
      and somebody else turns down your lamp, and you sleep beautifully until the middle of next April, by
      which time the village has sent someone else. (If you would rather have stayed up, "undo".)

ranks:
  Doorstep Explorer: 0
  Puddle Jumper: 20
  Pot-Holer: 50
  Dragon's Alarm Clock: 80
  Equal of Aunt Perpetua: 100

hints:
  - if: { not: { awarded: find:lamp } }
    text: Go in at the hut, and do not leave without the lamp.
  - if: { machine: aunt, is: expecting }
    text: Talk to Aunt Perpetua. She has the key.
  - if: { not: { awarded: grate-open } }
    needs: key
    text: The grate is north of the sinkhole, which is north and then east of the hut. Take the key.
  - if: { not: { visited: bedroom } }
    text: >-
      Follow the old stream bed north through the cave, and down the great stair. Something at the end of it
      is snoring.
  - if: [{ not: { awarded: cuckoo-caught } }, { has: hat }]
    text: The dragon is waiting for the first cuckoo. The one in the wood would get into that hat.
  - if: { not: { awarded: cuckoo-caught } }
    needs: hat
    text: >-
      The dragon is waiting for the first cuckoo. There is one in the wood, who will get into anything that
      belongs to somebody else, such as the scarecrow's hat.
  - if: { not: { awarded: dragon-up } }
    needs: cuckoo
    text: Carry the cuckoo to the dragon, and release it there.
  - if: { not: { awarded: find:crown } }
    text: Look north of where the dragon lay.
  - if: { not: { awarded: find:pearl } }
    text: Open the great mussel, by the lake east of the dragon's hoard.
  - if: { not: { awarded: find:nugget } }
    text: >-
      The nugget is in the Muddle. From the old mine, Sensible Explorers Never Worry. Look at the first
      letters.
  - if: { not: { visited: paintings } }
    text: There is a word worth knowing at the far west of the upper cave, past the fossils.
  - if: { not: { awarded: find:amethyst } }
    text: Say "humdudgeon" to the stone ear in the Whispering Gallery.
  - if: { has: sixpence }
    text: The magpie on the knoll, west of the wood, will trade for that sixpence.
  - if: { not: { awarded: find:ring } }
    needs: sixpence
    text: The magpie on the knoll, west of the wood, will trade. There is a sixpence by the Wishing Pool.
  - { if: { not: { deposited: ring } }, needs: ring, text: Give the ring to Aunt Perpetua. }
  - { if: { not: { deposited: nugget } }, needs: nugget, text: Give the nugget to Aunt Perpetua. }
  - { if: { not: { deposited: amethyst } }, needs: amethyst, text: Give the amethyst to Aunt Perpetua. }
  - { if: { not: { deposited: pearl } }, needs: pearl, text: Give the pearl to Aunt Perpetua. }
  - { if: { not: { deposited: crown } }, needs: crown, text: Give the crown to Aunt Perpetua. }
  - if: { not: { awarded: ride } }
    text: You have not tried the coracle, east from the lake shore.
  - >-
    Home is south of the hut. For every last point, feed the surveyor and see the five sights on the plaque in
    the cave porch.

walkthrough: |
  in
  talk to aunt
  take lamp
  take bun
  out
  west
  take hat
  north
  east
  take cuckoo
  east
  open grate
  north
  north
  north
  west
  west
  north
  east
  east
  take sixpence
  south
  east
  give bun to surveyor
  east
  south
  east
  north
  west
  take nugget
  up
  north
  west
  west
  east
  east
  east
  east
  west
  west
  north
  north
  release cuckoo
  north
  take crown
  east
  open mussel
  take pearl
  east
  north
  west
  west
  give sixpence to magpie
  south
  east
  in
  say humdudgeon
  say humdudgeon
  take amethyst
  say humdudgeon
  give ring to aunt
  give nugget to aunt
  give pearl to aunt
  give amethyst to aunt
  give crown to aunt
  out
  south
