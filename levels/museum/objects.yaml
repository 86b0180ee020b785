# The lodge

table:
  in: lodge
  model: table
  supporter: true
  description: It is the only thing in the building without a label, and Wilf is not sure that it is a table.

torch:
  in: table
  model: torch
  switchable: true
  tags: light
  description: Rubber, regulation, and long enough to row with.

sandwich:
  name: fish-paste sandwich
  in: table
  model: bun
  edible: true
  description: Wilf has the same every night, and has been hoping for years that somebody would take it.
  machine:
    transitions:
      - on: eat
        do:
          - tell: You eat it, crusts and all. It sits inside you like ballast, and you feel you could lift anything.
          - count: meals

coat:
  name: attendant's coat
  aliases: [overcoat, buttons]
  in: lodge
  model: coat
  wearable: true
  presence: Wilf's coat is standing up by itself in the corner.
  description: Navy blue, with brass buttons, and as thick as a door.
  machine:
    transitions:
      - { on: wear, once: true, do: { tell: "You put it on, and take two steps before it starts to move." } }
      - on: take-off
        if: { it: $self, in: ice-age }
        refuse: Not in here. You would be found by archaeologists.

satchel:
  aliases: bag
  in: lodge
  model: bag
  container: true
  fixed: false
  wearable: true
  presence: A satchel has been waiting to be claimed since 1962.
  description: Wear it, and whatever you put in it leaves your hands free. It smells of arithmetic.
  machine:
    transitions:
      - { on: drop, if: { it: $self, in: tomb }, refuse: Whatever is left in a tomb stays there for ages. }

# The Tea Room

bun:
  name: currant bun
  aliases: [buns, card]
  in: counter
  model: bun
  edible: true
  machine:
    states:
      for-sale:
        description: "Shiny on top, with seven currants. A card says that you may BUY it for 3d. You have {pence}d."
        transitions:
          - on: use
            verb: [buy, pay for]
            if: { counter: pence, atLeast: 3 }
            to: sold
            do:
              - { count: pence, by: -3 }
              - tell: You put three pennies in the till, which bites each of them, and then rings. The bun is yours.
              - { move: $self, to: $actor }
          - { on: use, verb: [buy, pay for], refuse: "Buns are 3d, and you have {pence}d. The till sniffs." }
          - { on: take, refuse: "The till coughs. Buns are 3d, and you must buy one like anybody else." }
      sold:
        description: Shiny on top, with seven currants, evenly spaced, like a small diagram of something.
        transitions:
          - on: eat
            to: for-sale
            do:
              - tell: You eat the bun. It is fit for a princess, as it happens. Luckily the Tea Room has more.
              - { move: $self, to: counter }
              - count: meals

counter:
  in: tea-room
  model: counter
  supporter: true
  description: There is a dent in it, of the kind that is made from a very long way up.

meteorite:
  name: rock cake
  aliases: [meteorite, cake]
  in: counter
  model: nugget
  colour: silver
  description: >-
    Black, pitted, and four and a half thousand million years old. It has been sold twice, and brought back
    both times.
  responses:
    eat: You try a corner. It tastes of outer space.
  deposit: { in: pedestal, points: 10, title: taking the meteorite off the menu }

# The Great Hall

doris:
  name: Doris
  article: ""
  aliases: [dinosaur, skeleton, diplodocus, bones, ribs, neck, head, feet]
  in: hall
  fixed: true
  model: skeleton
  topics:
    egg:
      - { if: { awarded: hatched }, text: "Not any more, dear." }
      - Round and grey and about so big. It had my eyes, or it was going to.
    coconut: I did think that it was hairy. But one doesn't like to compare.
    label, labels, draught: I was a HAT STAND until 1904.
    wilf: A nice boy. He dusts where it tickles.
  responses:
    give: '"In the nest, dear," says Doris. "I haven''t the hands."'
  machine:
    states:
      sighing:
        pose: active
        presence: Doris the dinosaur takes up most of the room, all bones, with her head hung low over a nest.
        description: >-
          Three hundred bones, and every one of them drooping. You would not think that a skull could look as
          if it had been crying. She might like to be talked to.
        transitions:
          - on: talk
            once: true
            do:
              - say: >-
                  Oh, don't mind me, dear. Only I've been sitting on that egg since 1887, and on Monday I gave
                  it a little shake, and it sloshed. It's a coconut. I have been singing to a coconut. So
                  where's mine?
              - award: asked
          - on: talk
            do:
              say:
                - { if: { awarded: warmed }, text: "I can hear it ticking. Oh, put it in the nest, do." }
                - if: { awarded: find:egg }
                  text: "That's it! But it's stone cold, and I've nothing to warm it with. I'm mostly draught."
                - It'll be under some other label. Her ladyship wrote everything down, upstairs.
                - Round, grey, rather heavy. Anybody might take it for something else.
          - on: use
            verb: [climb, climb up, climb on, ride]
            refuse: '"Not now, dear," says Doris. "I haven''t the heart."'
          - { on: signal, words: hatched, to: proud }
      proud:
        pose: active
        presence: >-
          Doris the dinosaur has her head up among the rafters, and a very small skeleton is galloping round
          her feet.
        description: The same three hundred bones, all going up at the ends.
        transitions:
          - on: talk
            do: { say: "I shall call her Coconut. It's nearly sunrise, dear. Climb up, when you're ready." }
          - { on: use, verb: [climb, climb up, climb on, ride], do: { end: sunrise } }

nest:
  in: hall
  model: nest
  container: true
  presence: ""
  description: Plaster twigs, worn smooth with hoping. The label says EGG.
  machine:
    transitions:
      - on: put
        item: egg
        if: { not: { awarded: warmed } }
        refuse: '"That''s the one!" says Doris. "But it''s stone cold, and so am I. Could you warm it first, dear?"'
      - on: put
        item: egg
        do:
          - tell: >-
              You settle the egg among the twigs. It rocks. It ticks. The top comes off like a hat, and out
              climbs a skeleton the size of a kitten, with a noise like a dropped box of dominoes. Doris
              brings her great head down, and down, until their noses click.
          - { remove: egg }
          - { move: baby, to: hall }
          - { signal: hatched, to: doris }
          - award: hatched

baby:
  name: very small skeleton
  aliases: [baby, hatchling, small one]
  fixed: true
  model: hatchling
  presence: ""
  description: She is a hundred and fifty million years old, and has just found out about corners.
  talk: Eep.
  responses:
    take: She goes through your hands like a set of spoons.

coconut:
  in: nest
  model: ball
  description: It sloshes. It has been kept beautifully, and knows a great many lullabies.
  responses:
    eat, drink, open: After all that singing, it would be like eating a nephew.
  deposit: { in: tub, points: 10, title: planting the coconut at last }

# The Armoury

knight:
  name: Sir Pelham
  article: ""
  aliases: [armour, suit of armour, knight, visor, halberd]
  in: armoury
  fixed: true
  model: armour
  presence: Sir Pelham, a suit of armour with nobody in it, stands guard over a plinth.
  description: You look in at the visor. It is very tidy in there.
  talk:
    - if: { it: cannonball, in: plinth }
      text: "One cannonball, present and correct. The other object is no concern of mine."
    - >-
      My orders are to guard one cannonball, on that plinth. I don't say that it has never ticked. But bring
      me another and put it there, and you may have this one.
  topics:
    cannonball, ball: I had a blacker one, before the Draught. I believe it went into gardening.
    egg: It says CANNONBALL. I am not paid to read between the lines.
  responses:
    give: '"On the plinth, if you please," says Sir Pelham. "I cannot sign for things."'
    salute: He returns it, with a noise like a kitchen falling downstairs.

plinth:
  in: armoury
  model: plinth
  supporter: true
  presence: ""
  description: The label says CANNONBALL, 12 LB. DO NOT SHAKE.

egg:
  name: speckled egg
  in: plinth
  model: egg
  points: 15
  description:
    - { if: { awarded: warmed }, text: "It is as warm as toast, and something inside is knocking politely." }
    - Round, grey and as cold as a doorstep. Far down inside, something is fast asleep.
  responses:
    eat: You are ashamed of yourself.
  machine:
    transitions:
      - on: take
        if:
          [
            { it: $self, in: armoury },
            { not: { awarded: find:egg } },
            { not: { it: cannonball, in: plinth } },
          ]
        refuse: >-
          A halberd comes down in front of your nose. "One cannonball on that plinth at all times," says Sir
          Pelham. "Put another there, and we'll say no more."
      - { on: take, do: { set: warmth, to: 0 } }
      - on: turn
        if: [{ it: $self, in: boiler }, { on: boiler }, { not: { awarded: warmed } }]
        do:
          - count: warmth
          - { if: { counter: warmth, exactly: 1 }, tell: The frost goes off the egg. }
          - if: { counter: warmth, exactly: 2 }
            tell: "The egg turns over, like somebody who has five more minutes."
          - if: { counter: warmth, atLeast: 3 }
            do: [{ tell: The egg begins to tick. It is done. }, { award: warmed }]

# Machines, stores and the north galleries

boiler:
  in: machines
  model: boiler
  supporter: true
  switchable: true
  description: An electric boiler, with a ledge just right for a cat, or anything else that wants warming.
  machine:
    transitions:
      - on: switch-on
        if: { not: { on: mains } }
        refuse: "Click. Nothing. The main switch is off, downstairs."
      - { on: switch-on, do: { tell: "It gulps, knocks twice, and begins to purr. So does the cat." } }

mains:
  name: main switch
  aliases: [mains, handle]
  in: stores
  fixed: true
  model: lever
  switchable: true
  presence: The main switch is on the wall.
  description: It has a handle like a spade's, and was made for people who believed in electricity.
  machine:
    transitions:
      - on: switch-on
        do:
          - tell: You heave it over. There is a fat blue spark, and overhead, room by room, the museum begins to hum.
          - award: power
      - { on: switch-off, do: [{ off: boiler }, { off: projector }] }

mammoth:
  aliases: [wool, tusks, trunk, ear]
  in: ice-age
  fixed: true
  model: mammoth
  talk: Hrrrumph.
  responses:
    climb, ride: You get a foot into the wool, and have some trouble getting it back.
  machine:
    states:
      itchy:
        pose: active
        presence: A mammoth stands in the middle, trying to scratch behind one ear with a trunk that will not reach.
        description: >-
          School parties have been throwing pennies at him for a century, and none has ever come out of the
          wool. He clinks, and he badly wants scratching.
        transitions:
          - on: use
            verb: [scratch, rub, pet, stroke, tickle, comb]
            do:
              - if: { counter: pence, atMost: 2 }
                do:
                  - { count: pence, by: 2 }
                  - tell: >-
                      You go in up to the shoulder and scratch. One back leg thumps, he shudders all over, and
                      two pennies drop into your pocket. You have {pence}d.
                else:
                  tell:
                    [
                      You scratch. Out comes a conker.,
                      You scratch. Out comes half a ruler.,
                      You scratch. Out comes a small cap.,
                    ]
                  random: true
              - award: scratched

pedestal:
  in: minerals
  model: plinth
  colour: violet
  supporter: true
  presence: A pedestal has the place of honour.
  description:
    - { if: { it: meteorite, in: $self }, text: "The label says METEORITE, and for once it is right." }
    - >-
      The label says METEORITE. There is nothing under it but a currant. The mice had the rest, and whatever
      should be here must be in the Tea Room.

tub:
  aliases: [soil, earth, hole, leaf]
  in: palms
  model: tub
  container: true
  presence:
    - if: { it: coconut, in: $self }
      text: "In the biggest tub, the coconut is already putting out a leaf."
    - { if: { counter: dug }, text: "The biggest tub has a hole in it, just the size for a coconut." }
    - The biggest tub is labelled COCONUT, and has nothing in it but soil.
  description:
    - { if: { counter: dug }, text: "The soil is rich, damp and very much relieved." }
    - >-
      It has been watered every day since 1887, and all that has come up is rust. Somebody should dig, and see
      why.
  machine:
    transitions:
      - on: use
        verb: [dig, dig up]
        item: trowel
        if: { not: { counter: dug } }
        do:
          - tell: You dig. The trowel goes clang, and you roll out something round and black that was never going to flower.
          - { move: cannonball, to: $here }
          - count: dug
      - { on: put, if: { not: { counter: dug } }, refuse: The soil is packed hard. It wants digging first. }

trowel:
  name: garden trowel
  aliases: sceptre
  in: princess
  model: spade
  description: The label says ROYAL SCEPTRE. There is potting compost on it.

cannonball:
  aliases: ball
  model: ball
  colour: silver
  points: 10
  description: Twelve pounds of iron, very well watered.
  machine:
    transitions:
      - on: take
        if: { not: { counter: meals } }
        refuse: Not on an empty stomach. You had better eat something first.

# Upstairs

portrait:
  aliases: [lady fanshawe, lady, fanshawe, painting, neck]
  in: gallery
  fixed: true
  model: portrait
  presence: Lady Fanshawe looks down from her portrait, with something glinting at her neck.
  description: >-
    She went round the world four times, and brought most of it back. She is painted with one foot on a
    packing case.
  machine:
    transitions:
      - on: examine
        once: true
        do:
          - tell: >-
              The key at her neck is remarkably lifelike. It even casts a shadow. She sees you looking, rolls
              her eyes, and lets it drop.
          - { move: key, to: $here }

key:
  name: brass key
  model: key
  points: 5
  description: The label says KEY TO STUDY. You are almost afraid to believe it.

lever:
  aliases: plate
  in: gallery
  fixed: true
  model: lever
  presence: A lever sticks out of the wall.
  description: Its plate says PULL FOR ARMOURY. PUSH FOR CLOSING TIME.
  machine:
    transitions:
      - on: use
        verb: [pull, push, tug, press]
        if: { not: { on: mains } }
        refuse: "It flops. It is electric, and the main switch is off."
      - { on: use, verb: [pull, tug], if: { awarded: slid }, refuse: The Armoury is open for good now. }
      - on: use
        verb: [pull, tug]
        do:
          - tell: Down below, the bolt of the iron door slides back, and starts to buzz like a wasp with a train to catch.
          - { unlock: armoury-door }
          - count: pulls
          - after: 1
            if: { not: { awarded: slid } }
            do:
              - { lock: armoury-door }
              - { tell: "The buzzing stops. Clack, says the iron door.", afar: true }
      - on: use
        verb: [push, press]
        do:
          random: true
          tell:
            - A bell rings. Everything in the museum freezes, looks at the clock, and carries on.
            - A bell rings. "Already?" says somebody in Ancient Egypt.
            - A bell rings, and far away Uncle Wilf stands up out of habit, and says "Ow."

banister:
  aliases: [rail, notice]
  in: gallery
  fixed: true
  model: banister
  presence: The banister has a notice on it.
  description: >-
    Forty feet of mahogany, polished like a conker. It swoops down, levels out, and points straight at the
    iron door. It must be ten times as quick as the stairs.
  writing: DO NOT SLIDE.
  machine:
    transitions:
      - on: use
        verb: [slide down, slide, slide on, ride]
        do:
          - if: { locked: armoury-door }
            do:
              - tell: >-
                  You go down like a dropped tray, shoot across the Great Hall, and arrive at the iron door
                  like a stamp. If only it had been unbolted.
              - { move: $actor, to: hall }
            else:
              - tell: You go down like a dropped tray, shoot between Doris's legs, and hit the iron door feet first. It flies open.
              - { once: true, tell: "The bolt comes off, and rolls away to be mislabelled." }
              - { open: armoury-door }
              - { move: $actor, to: armoury }
              - award: slid

catalogue:
  aliases: [book, desk]
  in: study
  fixed: true
  model: desk
  presence: The catalogue lies open on the desk.
  description: It runs to nine thousand pages, and falls open at the place where she spilled her cocoa.
  writing: >-
    No. 411, EGG. No. 412, CANNONBALL. No. 413, COCONUT. All round, all much of a size. If the labels should
    ever come off, I do hope that nobody moves them each along one.
  machine:
    transitions:
      - { on: examine, once: true, do: { award: catalogued } }

telephone:
  aliases: [phone, director]
  in: study
  fixed: true
  model: telephone
  presence: A telephone on the wall goes straight to the Director's bedside.
  description: A card says FOR GREAT DISCOVERIES ONLY.
  machine:
    transitions:
      - on: use
        verb: &ringing [ring, call, dial, phone]
        if: { not: { has: egg } }
        refuse: He would want to know what you had discovered, and to hear that you had it in your hand.
      - on: use
        verb: *ringing
        once: true
        do:
          tell: >-
            You lift the earpiece, and stop. A real dinosaur's egg would make you famous, and he would put it
            behind glass for ever. Downstairs, somebody sighs. Ring again if you mean it.
      - { on: use, verb: *ringing, do: { end: famous } }

projector:
  name: star projector
  aliases: [planets, orrery]
  in: planetarium
  fixed: true
  model: orrery
  switchable: true
  tags: light
  presence: The star projector stands in the middle, with its planets held out like cups of tea.
  description: It has all the planets that were known in 1880, and one that Lady Fanshawe felt sure of.
  machine:
    transitions:
      - on: switch-on
        if: { not: { on: mains } }
        refuse: "Click. The universe is off at the main switch."
      - on: switch-on
        do:
          tell: >-
            You switch on the universe. It takes a moment to warm up, and then a shooting star goes over, asking
            to be wished on.
