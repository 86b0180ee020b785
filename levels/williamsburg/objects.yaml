paper:
  name: ream of paper
  in: prentis
  model: bundle
  tags: quest
  presence: A ream of paper is waiting on the step, marked for the Printing Office.
  description: It is made of old linen shirts, and is better than they were.
  deposit: { in: printer, points: 10, thanks: "Paper! Now we have somewhere to put it." }

ink:
  name: pot of ink
  in: smith
  model: jar
  description: Soot and boiled linseed oil. It is as thick as treacle, and some of it is already on you.
  deposit:
    in: printer
    points: 10
    thanks: Ink, and a good half of it still in the pot. You have a gift.

type:
  name: bag of type
  aliases: [letters, "e's"]
  in: strongbox
  model: bundle
  colour: silver
  points: 5
  description: >-
    Nine hundred small lead e's, all backward. When you shake it, it sounds like a mouse on a slide.
  deposit:
    in: printer
    points: 10
    thanks: My e's! I had got as far as 'W hold ths truths', and it lacked dignity.

strongbox:
  aliases: box
  in: gaol
  model: coffer
  container: { key: key }
  presence: An iron strongbox has been put out in the yard for exercise.
  description: It has a large keyhole, and rattles in a small, literary way.

key:
  name: gaoler's key
  in: wythe
  model: key
  tags: quest
  presence: A big key, stamped GAOL, has been untied from the kite string.
  description: It has not been struck by lightning, and seems to feel the anticlimax.

press:
  name: printing press
  aliases: bar
  in: pressroom
  fixed: true
  model: printing-press
  verbs: [pull, work, print]
  machine:
    states:
      idle:
        presence: The printing press takes up the rest of the room, with its bar stuck out to be pulled.
        description: >-
          Oak, iron and a great screw. It needs paper, ink, a full set of type, and somebody to pull it.
        transitions:
          - on: use
            if: { deposited: [paper, ink, type] }
            to: done
            do:
              - tell: >-
                  Mrs Quoin beats on the ink and lays the sheet. You hang on the bar with your feet off the
                  floor. There is a creak, and a kiss, and she peels away the broadside and gives it to you by
                  the corners.
              - { move: broadside, to: $actor }
              - award: printed
          - on: use
            do:
              tell: >-
                It prints nothing, very firmly. Mrs Quoin must have her paper, her ink and her type first.
      done:
        pose: active
        presence: The printing press is ticking to itself.
        description: It has said what it had to say.

broadside:
  aliases: [declaration, sheet]
  model: scroll
  description: One sheet, still damp, with every e in its place.
  writing: We hold these truths to be self-evident, that all men are created equal.

drum:
  in: maze
  model: drum
  colour: red
  tags: quest
  verbs: [beat, play]
  presence: A red drum has been left here, by someone who needed both hands to climb out.
  description: Painted on the rim is PATIENCE, AT THE MAGAZINE.
  machine:
    transitions:
      - on: use
        if: { has: drum }
        do: { tell: "It sounds like someone dropping potatoes. This needs a professional." }

cake:
  name: ginger cake
  in: apollo
  model: bun
  tags: quest
  presence: One ginger cake is left on a plate marked FOR THE TRADES.
  description: Flat, soft and floury, and about the size of a blacksmith's palm.
  responses:
    eat: It says FOR THE TRADES, and you have only been one since breakfast.

lozenges:
  name: bottle of lozenges
  aliases: [lozenge, horehound]
  in: apothecary
  model: bottle
  tags: quest
  presence: A bottle of lozenges has been put out, labelled "The Crier, one every speech."
  description: Horehound. They taste so bad that the throat gets better to avoid another.
  responses:
    eat: You smell the cork, and your throat promises to be good.
  deposit: { in: crier, thanks: "Ugh. Ah. AH. THAT IS VERY MUCH BETTER, THANK YOU." }

primer:
  name: child's primer
  aliases: [book, slip]
  writing: For the Bray School, south of the church.
  in: wren
  model: book
  tags: quest
  presence: >-
    A child's primer lies on the step, with a slip in it that says "For the Bray School, south of the church."
  description: A copy of a very old spelling book, small enough for a very small pocket.
  deposit:
    in: teacher
    points: 10
    thanks: >-
      Thank you. They were given books like this to teach them to obey. But you cannot teach a child to read
      only one thing.
