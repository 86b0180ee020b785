curator:
  name: Miss Thimbleby
  aliases: [thimbleby, woman]
  in: museum
  pronoun: she
  model: woman
  colour: violet
  description: The curator wears white cotton gloves, and has worried a hole in one of them.
  topics:
    quilt, squares, square, show:
      - if: { awarded: find:quilt }
        text: All six, and in one piece. I may sit down next week.
      - >-
        Six squares. When you have them all together, assemble them. I should do it myself, but my hands are
        shaking.
    gold, gold square, columbia:
      - if: { awarded: find:gold-square }
        text: Found, I hear, and thoroughly dry.
      - It was washed and hung out in Columbia, on the windiest day of the year. Try north of there.
    red, red square, manheim, sexton:
      - if: { awarded: rent }
        text: The sexton telephoned to say that he has parted with it, and is solvent.
      - The sexton at Manheim can think of nothing but his rent.
    green, green square, mill, miller:
      - if: { awarded: mill-run }
        text: Down from the loft at last. We shall have to beat the flour out.
      - It is in the loft at Mascot Mill, north of Bird-in-Hand. I gather that it is a job for two.
    violet, violet square, lovina, farm:
      - if: { awarded: horse-home }
        text: Lovina has finished it. I never had any doubt of that one.
      - Lovina was going to drive it in, but one needs a horse for that.
    blue, blue square, conductor, strasburg:
      - if: { awarded: train-away }
        text: He has handed it over. I heard the whistle from here.
      - The conductor at Strasburg has lost his lantern again.
    grey, gray, grey square, herr house:
      - if: { awarded: find:grey-square }
        text: You found the safe place? They will want to know where it was.
      - They put it somewhere safe at the Herr House, and naturally it has not been seen since.
    amish, antique quilt: >-
      They made them for use, out of the same plain cloth as their clothes. It was other people who noticed
      that they were masterpieces.
  machine:
    states:
      fretting:
        presence: Miss Thimbleby, the curator, is straightening a label that is already straight.
        transitions:
          - on: give
            item: quilt
            if: [{ it: nell, in: museum }, { it: toby, in: museum }]
            do: { signal: spread, to: curator }
          - on: give
            item: quilt
            refuse: >-
              "Oh, it's lovely! But it takes two to spread, and I dare not, with these hands. Do fetch your
              cousin."
          - on: signal
            words: spread
            to: delighted
            do:
              - { move: quilt, to: bed }
              - tell: >-
                  Nell takes two corners and Toby takes two. The quilt fills with air, hangs there a moment,
                  and settles on the bed as though it had always lived there.
              - say: >-
                  Oh. Oh, well done. Now run along home over the bridge, both of you, before I embarrass
                  myself.
          - on: talk
            do:
              say:
                - if: { awarded: find:quilt }
                  text: It is finished? Then let me have it, with both of you here. It takes two to spread.
                - >-
                  You came! Six squares, all over the county, and we open at seven. It is all on the postcard.
                - >-
                  Columbia, Manheim, Mascot Mill, Lapwing Farm, Strasburg, the Herr House. I say them over at
                  night.
                - >-
                  When you have all six, assemble them and bring the quilt here. Both of you, mind. It takes
                  two to spread.
      delighted:
        presence: Miss Thimbleby is gazing at the quilt and has forgotten to worry.
        description: She has taken off her gloves, and looks years younger.
        transitions:
          - on: talk
            do:
              say:
                - I never doubted it for a moment. It was more of a continuous thing.
                - Home is west, over the bridge. Take each other.

stallholder:
  name: Mrs Pickering
  aliases: [pickering, woman]
  in: market
  pronoun: she
  model: woman
  colour: green
  description: >-
    Her family has had this stall for five generations, and she can guess the weight of anything, including
    you.
  topics:
    tomatoes, washington boro: South of Columbia, by the river. It's the warm bank that does it.
    chow-chow, jar, sours, sweets, ephrata: >-
      Seven sweets and seven sours on a proper table. My chow-chow comes from Ephrata, when it comes.
    market, stall: There's been a market on this spot since the 1730s. Some of the customers are the same.
    quilt, museum:
      - if: { deposited: pie }
        text: Next door. I hear that the poor woman has been fed.
      - Next door. Take that poor woman something to eat.
  machine:
    states:
      short:
        presence: Mrs Pickering is rearranging her stall to hide the gaps.
        transitions:
          - on: turn
            if: [{ it: tomatoes, in: $self }, { it: jar, in: $self }]
            to: stocked
            do: { tell: "Mrs Pickering stands back from a full stall and rings a small bell." }
          - on: talk
            if: { deposited: tomatoes }
            do: { say: "Now if only I had my chow-chow. They put it out at the Cloister gate in Ephrata." }
          - on: talk
            if: { deposited: jar }
            do: { say: "That leaves the tomatoes. Washington Boro, just south of Columbia." }
          - on: talk
            do:
              say: >-
                My tomatoes are at Washington Boro and my chow-chow's at Ephrata, and here's me in the middle.
                If you're going that way.
      stocked:
        presence: Mrs Pickering is selling things with both hands.
        transitions:
          - { on: talk, do: { say: "Can't stop, dear. Who's next?" } }

sexton:
  name: Mr Tolliver
  aliases: [tolliver, man]
  in: manheim
  pronoun: he
  model: man
  colour: silver
  description: The sexton is long, mild and dusty, like a bell rope.
  topics:
    rose, roses, rent, wheatland:
      - if: { awarded: rent }
        text: Paid until next June. I mean to have a word with the beetles before then.
      - >-
        One red rose a year. Ours have all been eaten by beetles. They have plenty at Wheatland, just west of
        the city.
    baron, stiegel, glass: >-
      He had a cannon fired whenever he came home. He ran out of money, of course, but people remember the
      rose.
    quilt, square, red square: I sewed it myself. It is a rose. I seem to have them on the brain.
  machine:
    states:
      owing:
        presence: Mr Tolliver, the sexton, is searching a flower bed for the third time.
        transitions:
          - on: give
            item: rose
            to: paid
            do:
              - say: >-
                  Paid in full! We can stay another year. And here is your square, which I have been using to
                  mop my brow. It has been washed.
              - { move: red-square, to: $actor }
              - tell: He hands you the red square.
              - award: rent
          - on: talk
            do:
              say:
                - { if: { has: rose }, text: "Is that a red rose? I hardly like to ask." }
                - >-
                  The quilt square? Presently, presently. The rent is due, and I have not one red rose. They
                  grow them at Wheatland, just west of Penn Square. I cannot leave, in case the landlord calls.
      paid:
        pose: sitting
        presence: Mr Tolliver sits in the sun, owing nothing to anybody.
        transitions:
          - { on: talk, do: { say: "Two and a half centuries, and they have never once put it up." } }

miller:
  name: Mr Groats
  aliases: [groats, man]
  in: mill-floor
  pronoun: he
  model: man
  colour: gold
  description: The miller may be any age or colour underneath. One arm is in a sling.
  topics:
    wheel, gate, water, ratchet: >-
      The ratchet's gone, so the gate drops as soon as it's left. One of you stays out there and holds it.
    hoist, loft, square, green square, quilt:
      - if: { awarded: mill-run }
        text: What goes up comes down, given two cousins.
      - I put it down on a sack, and the sack went up. It's the sort of thing sacks do here.
    arm, sling: I tried to hold the wheel and get to the hoist before it noticed.
    pretzel, flour, lititz:
      - if: { deposited: pretzel }
        text: Now that I know, I shall grind it a bit longer. For the knot.
      - I send flour to Lititz every week, and I've never been told what for.
  machine:
    states:
      stuck:
        presence: Mr Groats, the miller, is looking up at the loft with his arm in a sling.
        transitions:
          - on: turn
            if: { awarded: mill-run }
            to: grinding
            do: { say: "That's the way. Two heads, and more to the point, four arms." }
          - on: talk
            do:
              say: >-
                Your square's gone up with the hoist. It needs one to hold the gate wheel outside and one to
                work the hoist in here, and I'm not half of one just now. Have you a cousin or anything? Turn
                the wheel, leave them beside it, and come in to the hoist.
      grinding:
        presence: Mr Groats is whistling, in small white puffs.
        transitions:
          - { on: talk, do: { say: "I'll mend that ratchet tomorrow. I'll make a note." } }

lovina:
  name: Lovina
  aliases: [woman, quilter]
  in: farm
  pronoun: she
  model: woman
  colour: blue
  description: >-
    An Amish grandmother in a blue dress and a white cap. She has made forty quilts, and can tell you who is
    under each.
  topics:
    horse, molasses:
      - if: { awarded: horse-home }
        text: He is home, and thinking about the latch.
      - He is a good horse, with one idea. Look where the clover is deepest, and take an apple.
    quilt, square, violet square, stitches: >-
      My mother showed me, and hers showed her. It goes quicker with six round the frame and something to talk
      about.
    amish, electricity, buggy, cars: >-
      We ask what a thing will do to the family and the church before we take it in. Some things we are still
      thinking about.
    horseshoe, shoe:
      - if: { deposited: horseshoe }
        text: It will go on tomorrow, and be off again by harvest.
      - The farrier at New Holland has one ready, if you are going that way.
  machine:
    states:
      waiting:
        presence: Lovina is shelling peas on the step, with one eye on the lane.
        transitions:
          - on: turn
            if: [{ it: horse, in: farm }, { near: $player }]
            to: content
            do:
              - say: >-
                  So, there you are. And you have brought a friend home, who has had to walk. Here is the
                  square, child, and thank you.
              - { move: violet-square, to: $player }
              - tell: >-
                  She puts the violet square into your hands. Molasses looks at the barn as if he had been
                  searching for it everywhere.
              - { signal: home, to: horse }
              - award: horse-home
          - on: talk
            do:
              say: >-
                The square wants only its last row, and I cannot settle to it with Molasses gone. He has let
                himself out again. He will be at Paradise, south and then east. He will follow anyone for an
                apple, and they have windfalls at Ronks.
      content:
        pose: sitting
        presence: Lovina has finished the peas and started on the beans.
        transitions:
          - on: talk
            do:
              say:
                - There is no need to put my name on it. It will be just as warm.
                - Come again when the corn is in. Bring the other one.

horse:
  name: Molasses
  aliases: [bay horse, bay]
  in: paradise
  pronoun: he
  gait: clops
  model: horse
  description: >-
    A big bay carriage horse with three shoes and a clear conscience. His halter says LAPWING FARM,
    BIRD-IN-HAND.
  responses:
    ride, climb: He is a carriage horse, and looks round to see where you have left the carriage.
  machine:
    states:
      grazing:
        pose: sniffing
        presence: >-
          A bay horse called Molasses is up to his knees in the clover, and clearly not supposed to be.
        transitions:
          - on: give
            item: apple
            to: led
            do:
              - remove: apple
              - tell: >-
                  The apple goes in one crunch. Molasses decides that you are a place where apples come from.
              - command: follow $actor
          - { on: show, item: apple, do: { tell: "Both ears swing round and point at it." } }
          - on: talk
            do:
              tell: >-
                He inspects your pockets for an apple, and goes back to the clover. It would take a lot to get
                him out of Paradise.
      led:
        obeys: [follow, stay]
        presence: Molasses is waiting to be shown the way to Lapwing Farm, which he knows perfectly well.
        transitions:
          - { on: signal, words: home, to: stabled, do: { command: stay } }
          - { on: talk, do: { tell: "He breathes down your neck. His farm is just east of Bird-in-Hand." } }
      stabled:
        presence: Molasses stands by the barn, studying the latch.
        transitions:
          - { on: talk, do: { tell: "He has never been anywhere, and does not know what you mean." } }
    transitions:
      - { on: ask, do: { tell: "You have it from the horse's mouth, but it is mostly clover." } }

conductor:
  name: Mr Punchard
  aliases: [punchard, man]
  in: strasburg
  pronoun: he
  model: man
  colour: blue
  description: >-
    The conductor has eleven brass buttons, a watch like an onion, and the look of a man who had it a minute
    ago.
  topics:
    lantern, columbia:
      - if: { awarded: train-away }
        text: Tied to my wrist. If it goes now, I go with it.
      - I went to Columbia on my day off, to look at trains. I remember putting it down by a bench.
    train, engine, railroad, paradise: >-
      Four and a half miles to Paradise. People are surprised that it is so near.
    quilt, square, blue square: I did it between stations. There are only two, so it took a while.
  machine:
    states:
      delayed:
        presence: Mr Punchard, the conductor, is patting all his pockets in turn.
        transitions:
          - on: give
            item: lantern
            to: running
            do:
              - tell: >-
                  He swings the lantern. The engine shrieks with relief, and he tears the blue square from
                  under his cap and presses it on you.
              - say: All aboard! Not you. You have a quilt to see to.
              - { move: blue-square, to: $actor }
              - award: train-away
          - on: talk
            do:
              say:
                - if: { has: lantern }
                  text: That is railway property, and I could kiss it. Hand it over.
                - >-
                  No business of any kind until the train has gone, and it cannot go until I wave my lantern.
                  It is in the rules. I had it in Columbia, right over by the river. I have not had it since.
      running:
        presence: Mr Punchard has tied the lantern to his wrist.
        transitions:
          - { on: talk, do: { say: "Only three hours late. Now, where did I put my watch?" } }

dog:
  name: Scrapple
  aliases: [beagle, dog]
  in: smoketown
  pronoun: he
  gait: trots
  model: dog
  wanders: 30
  haunts: [smoketown, bird-in-hand, ronks]
  description: >-
    A beagle, made of odds and ends. He belongs to three farms, none of which knows about the others.
  machine:
    states:
      rounds:
        presence: A beagle called Scrapple is here on his rounds.
    transitions:
      - { on: talk, if: { has: pie }, do: { tell: "He listens closely, to the pie." } }
      - on: talk
        do:
          tell: ["He wags from the shoulders back.", "He offers a paw, and sees if anything comes of it."]
      - { on: ask, do: { tell: "He has smelled it, whatever it is, but cannot say where." } }
