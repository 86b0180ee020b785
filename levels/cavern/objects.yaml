lamp:
  name: caving lamp
  aliases: [lantern, light]
  in: hut
  model: lamp
  tags: [light, quest]
  points: 5
  presence: Your aunt's old caving lamp has been filled, lit and left where you would trip over it.
  description: Dented all over, and burning as steadily as a cat stares. It has never been known to go out.
  machine:
    transitions:
      - on: drop
        refuse: >-
          The first rule of caves is never to put down the lamp. Your aunt has not bothered with a second.

key:
  name: iron key
  in: aunt
  model: key
  description: It has a label that says GRATE, and another, older one that says YES, THIS ONE.

bun:
  name: currant bun
  in: hut
  model: bun
  tags: quest
  presence: A currant bun has been put out for emergencies.
  description: It is not your emergency yet, but it may be somebody's.

hat:
  name: scarecrow's hat
  aliases: hat
  in: field
  model: hat
  tags: quest
  presence: The scarecrow's hat lies open side up, looking remarkably like a nest.
  description: Round, deep, lined with straw, and unmistakably somebody else's.
  responses:
    wear: It is full of straw, and you have a feeling that it is wanted for something else.
  machine:
    transitions:
      - { on: drop, if: { has: cuckoo }, refuse: "There is a cuckoo in it." }
      - on: put
        item: cuckoo
        do: { tell: It turns round twice and looks as if it had built the place. }

cuckoo:
  aliases: bird
  in: wood
  model: bird
  colour: silver
  verbs: [release, free]
  presence: A cuckoo is going along a low branch, looking into other people's nests.
  description:
    - if: { has: cuckoo }
      text: It has made itself at home in the hat, and is saving its voice for an audience.
    - >-
      Grey, stripy and shameless. It would never go into a cage, but it cannot pass a nest that belongs to
      somebody else.
  machine:
    transitions:
      - on: take
        if: { not: { has: hat } }
        refuse: >-
          It hops just out of reach. You would need something for it to get into, and a cuckoo will only get
          into what belongs to somebody else.
      - on: take
        do:
          tell: >-
            You hold out the hat and look the other way. The cuckoo makes sure that it is not its own, and
            moves in at once.
      - { on: use, if: { near: dragon }, do: { signal: cuckoo, to: dragon } }
      - { on: drop, if: { near: dragon }, do: { signal: cuckoo, to: dragon } }
      - on: use
        if: { has: cuckoo }
        refuse: It looks out, sees nobody who needs telling that it is spring, and stays where it is.
      - { on: drop, do: { tell: "The cuckoo climbs out and stands about, keeping an eye on the hat." } }
      - { on: talk, do: { tell: "It knows only the one word, and is not going to waste it on you." } }

sixpence:
  aliases: [coin, money]
  in: pool
  model: coin
  colour: silver
  tags: quest
  presence: One bright sixpence has missed.
  description: It is much the shiniest thing that you have ever seen. A magpie would lose its head.

pipes:
  name: stone pipes
  article: some
  aliases: [organ, pipe]
  in: organ
  fixed: true
  model: stone-pipes
  verbs: [play, tap, strike]
  description: They look as though they would ring, if you played them with a knuckle.
  machine:
    transitions:
      - on: use
        do:
          tell:
            - You rap out a scale. It goes away through the hill and comes back as a hymn.
            - >-
              You try two notes, a high one and a low, rather like a bird. Far below, something stops
              grumbling to listen, and is not fooled.
            - You thump the big one. You do not hear anything, but your teeth do.

mussel:
  name: great mussel
  aliases: shell
  in: lake
  model: mussel
  container: { lid: true }
  presence: >-
    A great mussel the size of a trunk sits at the water's edge, with the look of someone who has something in
    their mouth.
  description: It has been uncomfortable for fifty years, and would be obliged if somebody opened it.
  machine:
    transitions:
      - { on: put, refuse: "It has only just got rid of the last thing." }

# The magic word goes round three ears: hut, gallery, geode, hut.

hut-ear:
  <<: &ear
    name: stone ear
    fixed: true
    model: fossil
    description: >-
      It is carved in a spiral, and is quite plainly listening. It seems to be waiting for one word in
      particular.
    listensFor: { words: humdudgeon, if: { visited: paintings } }
  in: hut
  presence: A stone ear is built into the wall, with a tea towel over it.
  machine:
    transitions:
      - on: hear
        words: humdudgeon
        if: { not: { visited: gallery } }
        refuse: The ear twitches, but it cannot send you to a place where you have never been.
      - on: hear
        words: humdudgeon
        do:
          - tell: '"Mind the step," says your aunt, and the hut goes out like a candle.'
          - { move: $actor, to: gallery }

gallery-ear:
  <<: *ear
  in: gallery
  presence: Where all the whispers end up, there is a stone ear in the wall.
  machine:
    transitions:
      - on: hear
        words: humdudgeon
        do:
          - tell: The word runs once round the gallery, comes up behind you, and pushes.
          - { move: $actor, to: geode }
          - award: word

geode-ear:
  <<: *ear
  listensFor: { words: humdudgeon }
  in: geode
  presence: You are very glad to see a stone ear.
  machine:
    transitions:
      - on: hear
        words: humdudgeon
        do:
          - tell: Every crystal says it back at once. You are folded up small, and unfolded on a hearthrug.
          - { move: $actor, to: hut }

# The five treasures

ring:
  name: gold ring
  in: magpie
  model: ring
  colour: gold
  points: 5
  description: Inside it says TO P., IF SHE EVER COMES UP.
  deposit:
    in: aunt
    points: 10
    thanks: >-
      Your great-uncle gave me that. I took it off for one moment, to get my hand back out of a crack.

nugget:
  name: gold nugget
  in: muddle-heart
  model: nugget
  tags: quest
  points: 5
  presence: A gold nugget is being used as a paperweight, though the paper has long since gone.
  description: The size of a potato, and much the same shape.
  deposit:
    in: aunt
    points: 10
    thanks: So you didn't worry. Good. I would have brought it myself, but I was carrying a miner.

amethyst:
  aliases: [gem, jewel]
  in: geode
  model: gem
  colour: violet
  tags: quest
  points: 5
  presence: One perfect amethyst has come loose, like a milk tooth.
  description: It goes on glowing for a little while after you shut your hand.
  deposit:
    in: aunt
    points: 10
    thanks: It wasn't quite loose in my day. I gave it a wiggle every time I passed.

pearl:
  name: black pearl
  in: mussel
  model: pearl
  points: 5
  description: As big as a plum, with a green shine on it like a duck's neck.
  deposit:
    in: aunt
    points: 10
    thanks: I put the grit in myself, you know. It began as a piece of my sandwich.

crown:
  name: tin crown
  in: hoard
  model: crown
  colour: silver
  tags: quest
  points: 5
  presence: On top of everything is a tin crown, labelled "Left by P. Please return."
  description: It says QUEEN OF THE MAY, and has been down a cave.
  deposit:
    in: aunt
    points: 10
    thanks: >-
      I was nine. They were going to make me dance round a pole, so I went and found a cave. Best of the lot,
      this one.
