wilf:
  name: Uncle Wilf
  aliases: [attendant, man, foot, crossword]
  in: lodge
  pronoun: he
  model: man
  colour: blue
  description: >-
    A long, mild man with one foot in a slipper. He has been doing the same crossword since Easter, and does
    not like to rush it.
  talk:
    - if: { awarded: hatched }
      text: It's gone quiet. Is that you? Well done. Eight letters, 'extinct', begins with D. No, don't tell me.
    - if: { awarded: find:egg }
      text: >-
        You could ring the Director about that, from the study. You'd be famous. Or you could think who's been
        missing it.
    - if: { awarded: asked }
      text: >-
        Her egg, is it? It'll be the Great Draught. Look it up in her ladyship's catalogue. And put the mains
        on, it's down in the stores.
    - >-
      Take the torch, and the satchel, and my coat if you're going near the Ice Age. Have the sandwich. Then
      go and ask Doris what's up. She won't tell me, I'm staff.
  topics:
    doris, dinosaur, sighing, sigh: Big lass. East, then north, then look up.
    draught, great draught, labels, label: >-
      Somebody left both doors open, in 1887, and every label in the place blew off. They were put back by the
      boy who did the boots. He did his best.
    egg: Never seen one. But then I'd only know it by the label.
    mains, switch, power, electric, stores: >-
      The Director turns it off at night to save money. Down the steps from the Machines. You'll find it by
      feel.
    money, pence, pennies, penny, bun: >-
      I gave you a penny, didn't I? Try the mammoth. Children will throw things, and it all stays in.
    banister, lever, armoury, door: >-
      It takes two to open that door, one up and one down. I did it by myself once, when I was younger and had
      thicker trousers.
    key, study, catalogue, fanshawe, portrait: She always kept it on her. Still does, in a way.
    foot, slipper: I dropped a label on it. It was attached to an anchor.
    cat: She's not ours. She came with the boiler.
  machine:
    states:
      resting:
        pose: sitting
        presence: Uncle Wilf has his foot up, and is frowning at a crossword.

princess:
  name: Princess Nefertari-Anne
  aliases: [princess, mummy, woman, bandages, sugar, foot]
  in: tomb
  pronoun: she
  model: woman
  colour: gold
  description: >-
    She is three thousand years old and does not look a day over two thousand. Her bandages are done in a bow.
  topics:
    trowel, sceptre:
      - { if: { awarded: breakfast }, text: Keep it. I shall rule by tone of voice. }
      - >-
        The label says that it is my sceptre. It also says SUTTON'S, STAINLESS. I would part with it for
        breakfast.
    breakfast, bun, food:
      - { if: { awarded: breakfast }, text: Adequate. We shall want another in the year 5000. }
      - They buried me with forty jars of lentils and no spoon. I hear that there are buns, in the Tea Room.
    doris, egg, dinosaur: Poor thing. And so much older than I am. One likes to have somebody.
  machine:
    states:
      hungry:
        presence: Princess Nefertari-Anne is up and about, tapping her foot with a garden trowel.
        transitions:
          - on: talk
            do:
              say:
                - >-
                  At last, the maid. We rang for breakfast in the Nineteenth Dynasty. Bring us a bun, and you
                  may have the royal sceptre.
                - A bun, child. Round, with currants. We have drawn it on the wall several times.
          - on: give
            item: bun
            to: fed
            do:
              - { remove: bun }
              - tell: She eats it in small, royal bites, and then chases the currants round her bandages.
              - say: That was worth waiting for. Not that long, but worth it. Kneel. No, don't bother. Here.
              - { move: trowel, to: $actor }
              - tell: She hands you the trowel.
              - award: breakfast
          - on: give
            item: sandwich
            refuse: '"Fish paste," says the Princess, "is what they did to me. A bun."'
          - on: give
            item: meteorite
            refuse: '"We have built pyramids out of softer cake than that," says the Princess.'
      fed:
        pose: sitting
        presence: Princess Nefertari-Anne is sitting down, with sugar on her bandages.
        transitions:
          - { on: talk, do: { say: You may go. Backward is usual. } }

cat:
  name: museum cat
  in: machines
  pronoun: she
  model: cat
  description: A tabby, with a label on her collar that says ROMAN SANDAL. She has come to believe it.
  responses:
    pet: She puts up with it, as a sandal must.
  machine:
    states:
      waiting:
        pose: sitting
        presence: The museum cat sits staring at the boiler, willing it to be warm.
        transitions:
          - on: talk
            do: { tell: "She looks at you, then at the boiler, then at you. She has met quicker people." }
          - { on: turn, if: { on: boiler }, to: basking }
      basking:
        pose: sleeping
        presence: The museum cat has melted, and run along the foot of the boiler.
        transitions:
          - { on: talk, do: { tell: One ear says that she is not at home. } }
          - { on: turn, if: { not: { on: boiler } }, to: waiting }
