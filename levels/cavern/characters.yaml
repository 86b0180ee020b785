aunt:
  name: Aunt Perpetua
  aliases: [perpetua, great-aunt, woman]
  in: hut
  pronoun: she
  model: woman
  colour: green
  description: >-
    Eighty-one, and made of the same stuff as the rope. She would go herself, but her knees have been down
    there already.
  topics:
    stream, water, hill, grumbling, cave:
      - if: { awarded: dragon-up }
        text: Running again. I hope that you were polite.
      - Follow the old stream bed north, and then down. If it's what I think it is, be polite.
    dragon, slugabed: >-
      Nice old thing. Sleeps from November until he hears a cuckoo. He generally does it nearer the door.
    cuckoo, bird, hat:
      - if: { awarded: cuckoo-caught }
        text: Straight into the hat, was it? They have no shame.
      - >-
        You'll never get one into a cage. Offer it a nest that somebody else is using. Or anything that looks
        like one.
    treasures, treasure, cabinet, labels:
      - if: { deposited: all }
        text: All five. I shall have to think of something else to mean to do.
      - Ring, nugget, amethyst, pearl, crown. I always meant to go back for them.
    ring, magpie:
      - if: { awarded: find:ring }
        text: So she swapped. She always did prefer ready money.
      - That magpie on the knoll has it. She'll swap for anything shinier.
    nugget, muddle, maze, mine: I left directions on a slate. Read the big letters, and start from the mine.
    amethyst, ear, word, geode: >-
      I wrote the word down by the deer paintings, so as not to say it by accident.
    humdudgeon: Not so loud. Why do you think I keep a tea towel over it?
    pearl, crown, mussel:
      - if: [{ awarded: find:pearl }, { awarded: find:crown }]
        text: Both found. They were never lost, only a long way down.
      - Right at the bottom, behind whatever is stopping the stream.
    moss, yawn, "1974": I am told that it was quite an interesting year.
    lamp, dark: Never put it down.
  machine:
    states:
      expecting:
        pose: sitting
        presence: Aunt Perpetua is sitting by the fire, twirling a key and waiting for you to say hello.
        transitions:
          - on: talk
            to: waiting
            do:
              - say: >-
                  There you are. Something's stuck in the hill, and you're the right size. Here's the key to
                  the grate. Take the lamp. And I left five things about the place, so you may as well pick
                  them up.
              - { move: key, to: $actor }
              - tell: She tosses you the iron key.
          - on: ask
            words: [key, grate]
            refuse: '"Say hello first," says your aunt. "Talk to me. We are not bats."'
      waiting:
        pose: sitting
        presence: Aunt Perpetua is making toast, and not worrying about you at all.
        transitions:
          - on: turn
            if:
              - { it: ring, in: $self }
              - { it: nugget, in: $self }
              - { it: amethyst, in: $self }
              - { it: pearl, in: $self }
              - { it: crown, in: $self }
            to: satisfied
            do:
              tell: >-
                Aunt Perpetua shuts the cabinet, puts on the tin crown, and blows her nose like a foghorn.
          - on: talk
            if: { awarded: dragon-up }
            do:
              say: >-
                I heard. So did the next county. Now, my treasures. I left the ring with the magpie, and the
                nugget in the Muddle. The amethyst was by ear. The pearl and the crown were behind the dragon.
          - on: talk
            if: { visited: bedroom }
            do:
              say:
                - if: { awarded: cuckoo-caught }
                  text: You've caught his cuckoo. Now take it down to him.
                - >-
                  Waiting for a cuckoo, is he? Down there? Then you'll have to take him one. Try the wood, and
                  borrow the scarecrow's hat.
          - on: talk
            do:
              say: >-
                North to the wood, east to the grate, and then follow the old stream bed. Don't lie down on
                any moss.
      satisfied:
        pose: sitting
        presence: Aunt Perpetua is wearing a tin crown, and daring you to mention it.
        transitions:
          - { on: talk, do: { say: "You'll do. Keep the lamp. Now go down the lane and let them cheer." } }

dragon:
  name: Slugabed
  aliases: [green dragon, creature]
  in: bedroom
  post: north
  pronoun: he
  gait: lumbers
  model: dragon
  colour: green
  responses:
    pet, touch: He is as warm as a stove, and about as ticklish.
    ride, climb: You have not been introduced as well as all that.
  machine:
    states:
      hibernating:
        pose: sleeping
        presence: >-
          Slugabed the dragon is fast asleep, plugging the stream and the way north together. He is the
          grumble in Grumble Hill.
        description: >-
          Green, enormous and smiling. One ear is propped open, listening for something that never comes this
          far underground.
        transitions:
          - on: signal
            words: cuckoo
            to: basking
            do:
              - tell: >-
                  The cuckoo steps out on to the brim, fills its chest, and says what it has to say. One eye
                  opens, as big as a dinner plate.
              - say: Spring? Already? Why does nobody tell me these things?
              - tell: >-
                  He comes out of the channel with a noise like the cork of the world, and the stream goes
                  roaring after its own business. The cuckoo has noticed that the space between his horns
                  belongs to somebody else, and rides away in it.
              - remove: cuckoo
              - { move: dragon, to: knoll }
              - award: dragon-up
          - on: show
            item: cuckoo
            do: { tell: "His eyes are shut. He will have to hear it, so let it go." }
          - { on: give, item: cuckoo, do: { signal: cuckoo, to: dragon } }
          - { on: hear, words: cuckoo, do: { say: "Very poor. That was a person." } }
          - on: talk
            do:
              say:
                - Mmf. Five more weeks.
                - Can't be spring. Haven't heard the cuckoo.
                - Go 'way. Winter.
          - { on: ask, do: { say: "Ask me in the spring. After the cuckoo." } }
      basking:
        pose: sitting
        presence: Slugabed the dragon is sunning himself, with a cuckoo on his head.
        description: He is steaming gently, and has a crease down one cheek from the pillow.
        transitions:
          - on: talk
            do:
              say:
                - if: { deposited: crown }
                  text: So Perpetua has her crown. That is a weight off my hoard.
                - >-
                  Was that your stream? I am so sorry. I thought the bed was rather damp. Do take the crown
                  back to Perpetua. I have been meaning to for seventy years.
          - { on: ask, words: [cuckoo, bird], do: { say: "I am keeping him by me for next year." } }
          - on: ask
            words: [hoard, umbrellas, gloves, crown, treasure]
            do: { say: "I only look after things. Anyone may have theirs back, if they can describe it." }
          - { on: ask, do: { say: "I am never much good before June." } }

surveyor:
  name: Mr Plumb
  aliases: [plumb, man]
  in: camp
  pronoun: he
  model: man
  colour: gold
  description: >-
    He was sent by the County to map the cave in an afternoon. He has a pencil behind each ear and a beard
    that he did not bring with him.
  topics:
    muddle, maze, string, map: >-
      I went south, and came back from the east, upside down. It is not a proper way for a place to behave.
    slate, aunt, perpetua: >-
      Sensible Explorers Never Worry, she writes. I have not worried for weeks, and it has made no difference.
    dragon, grumbling, noise, stream:
      - if: { awarded: dragon-up }
        text: The obstruction has gone out. I have had to rub him off the map.
      - I have marked it as a seasonal obstruction. North of the pool, and down the stair.
    moss, yawn: My assistant went to measure it. He is due to wake in August.
    word, ear, paintings: >-
      There is some vandalism in the far west chamber. I read it aloud once, and do not wish to discuss it.
  machine:
    states:
      hungry:
        presence: Mr Plumb, the county surveyor, is looking in an empty biscuit tin in case it has changed.
        transitions:
          - on: give
            item: bun
            to: fed
            do:
              - remove: bun
              - tell: >-
                  He measures the bun, from habit, and then it is gone. A light comes slowly into his face.
              - say: >-
                  Sensible Explorers Never Worry. S, E, N, W. Oh, good heavens. South from the mine, then
                  east, north, west. It was the currants I needed.
              - award: surveyor-fed
          - on: talk
            do:
              say: >-
                I am on the very edge of solving the Muddle, but I cannot think on cocoa. You haven't such a
                thing as a bun? I thought I smelled one at the hut, three weeks ago.
      fed:
        presence: Mr Plumb is drawing a fresh map, with crumbs in his beard.
        transitions:
          - on: talk
            do:
              say: >-
                From the mine it is south, east, north, west. On paper that is a circle. I am going to need
                different paper.
          - on: ask
            words: [muddle, maze, slate]
            do:
              say: South from the mine, east, north, west. It seems so obvious, with a bun inside one.

magpie:
  in: knoll
  pronoun: she
  gait: hops
  model: magpie
  description: Dressed for dinner, with the eye of a dealer.
  machine:
    states:
      dealing:
        presence: A magpie is parading up and down with a gold ring, of which she is getting a little tired.
        transitions:
          - on: give
            item: sixpence
            to: rich
            do:
              - tell: >-
                  She looks at the sixpence with one eye and then the other, drops the ring into your hand,
                  and takes it before you can come to your senses.
              - { move: ring, to: $actor }
          - on: show
            item: sixpence
            do: { tell: "She pretends not to be interested, and falls off the branch." }
          - on: give
            refuse: >-
              She turns it over with one foot. Not shiny enough, or not new enough. What she fancies is small
              change.
          - on: talk
            do:
              tell: >-
                She looks at the ring, and then at your pockets. She might trade, for something small, round
                and brighter.
      rich:
        presence: The magpie is admiring herself in a sixpence.
        transitions:
          - { on: talk, do: { tell: "No refunds." } }
    transitions:
      - { on: ask, do: { tell: "She never discusses where she gets things." } }
