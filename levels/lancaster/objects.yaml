postcard:
  in: nell
  model: letter
  aliases: [card, list, journeys]
  description: It is from Miss Thimbleby at the museum, and the writing gets smaller as it goes.
  writing: >-
    Gold square, Columbia. Red, Manheim. Green, Mascot Mill. Violet, the farm past Bird-in-Hand. Blue,
    Strasburg. Grey, the Herr House. Do hurry. But do see the river from Chickies Rock and Washington Boro,
    and the Lincoln Highway as far as Gap, and our railways (Columbia, Lancaster, Strasburg, Paradise), and
    our old houses (Wheatland, Rock Ford, Herr, Ephrata). But hurry.

# The quilt

gold-square:
  name: gold square
  in: chickies-rock
  model: quilt-square
  colour: gold
  tags: quest
  points: 5
  presence: A gold square of patchwork is caught on the lowest thorn.
  description: The pattern is Sunshine and Shadow. It has been very thoroughly aired.
red-square:
  name: red square
  in: sexton
  model: quilt-square
  colour: red
  description: A Rose of Sharon, sewn during long sermons.
green-square:
  name: green square
  model: quilt-square
  colour: green
  tags: quest
  description: A Nine Patch. It puffs a little when you pat it.
violet-square:
  name: violet square
  in: lovina
  model: quilt-square
  colour: violet
  description: A Centre Diamond in plain wool, with the smallest stitches of the six.
blue-square:
  name: blue square
  in: conductor
  model: quilt-square
  colour: blue
  description: The pattern is Bars, which run side by side and never meet. You can see why he chose it.
grey-square:
  name: grey square
  aliases: gray square
  in: chest
  model: quilt-square
  colour: silver
  points: 5
  description: A Log Cabin, built strip by strip round a small red hearth. It smells of cedar.

quilt:
  name: county quilt
  aliases: [new quilt, patchwork]
  model: quilt
  parts: [gold-square, red-square, green-square, violet-square, blue-square, grey-square]
  points: 20
  description: Six squares by six people who did not consult each other. It ought not to work, and it does.
  deposit: { in: bed, points: 30, title: spreading the quilt in the museum }
  machine:
    transitions:
      - { on: take, if: { it: quilt, in: bed }, refuse: "Miss Thimbleby coughs. It is an exhibit now." }

bed:
  name: display bed
  in: museum
  model: bed
  container: true
  presence:
    - if: { deposited: quilt }
      text: The display bed has the place of honour, and at last deserves it.
    - In the place of honour stands a display bed, with nothing on it but a label.
  aliases: label
  description: The label says THE COUNTY QUILT, BY MANY HANDS.
  machine:
    transitions:
      - on: put
        item: quilt
        if: [{ it: nell, in: museum }, { it: toby, in: museum }]
        do: { signal: spread, to: curator }
      - { on: put, item: quilt, refuse: "It takes two to spread a quilt. Fetch your cousin." }
      - { on: put, refuse: "That bed is spoken for." }

chest:
  name: painted chest
  aliases: [tulips, lid]
  in: herr-house
  model: coffer
  container: { lid: true }
  presence: A painted chest has been carried out into the sun.
  description: It is covered in tulips, and is just where a person would put something so as not to lose it.

# The mill takes two: the gate stays up only while somebody is outside to hold it.

wheel:
  name: gate wheel
  aliases: [gate, iron wheel, ratchet]
  in: mascot
  fixed: true
  model: wheel
  verbs: [turn, hold]
  machine:
    states:
      shut:
        presence: An iron gate wheel stands at the head of the race.
        description: >-
          It lifts the gate that lets the water in. Its ratchet is broken, so somebody would have to stay and
          hold it.
        transitions:
          - on: use
            to: held
            do:
              tell: >-
                The gate comes up, and water shoulders down the race. Inside the mill something begins to
                rumble. The wheel pulls like a dog, and will stay put only while one of you is here to hold
                it.
      held:
        pose: active
        presence: The gate wheel is being held open, and the race is roaring.
        description: One cousin can hold it here while the other goes in.
        transitions:
          - on: turn
            if: { not: { occupied: mascot } }
            to: shut
            do:
              tell: >-
                Behind you the gate wheel spins back, with nobody to hold it, and the mill sighs and stops.
              afar: true
          - on: use
            refuse: It is as far open as it goes. Leave one cousin here, and send the other in.

hoist:
  name: sack hoist
  aliases: [lever, gears, chain]
  in: mill-floor
  fixed: true
  model: gears
  verbs: [work, pull]
  machine:
    states:
      up:
        presence: >-
          The chain of the sack hoist goes up through the trapdoor, and a corner of something green shows
          beside it.
        description: One lever brings it down, if the water is running.
        transitions:
          - on: use
            if: { machine: wheel, is: held }
            to: down
            do:
              - tell: >-
                  The belts slap, the gears take hold, and a sack sails down out of the loft with a green
                  square riding on top. It slides off at your feet. From outside comes a faint shout of "Can I
                  let go yet?"
              - { move: green-square, to: mill-floor }
              - award: mill-run
          - on: use
            do:
              tell: >-
                The lever flops over and nothing stirs. The hoist needs water, and the water needs somebody
                outside, holding the gate wheel.
      down:
        pose: active
        presence: The sack hoist has come down, and is resting.
        description: It has done enough for one day.

# Things that somebody needs

lantern:
  name: railway lantern
  in: columbia
  model: lamp
  colour: red
  tags: quest
  presence: Someone has left a railway lantern by the bench.
  description: Scratched on the bottom is IF FOUND, RETURN TO THE CONDUCTOR, STRASBURG. AGAIN.
rose:
  name: red rose
  aliases: flower
  in: wheatland
  model: flower
  colour: red
  tags: quest
  presence: The gardener has snipped one red rose and left it for whoever needs it.
  description: Perfect, and in one town to the north, legal tender.
apple:
  name: windfall apple
  in: ronks
  model: apple
  tags: quest
  presence: A windfall apple has rolled out from under the stand.
  description: Bruised on one side. A horse would overlook that.

# Parcels waiting for somebody who is going that way

tomatoes:
  name: basket of tomatoes
  aliases: [basket, tomato]
  in: washington-boro
  model: basket
  colour: red
  tags: quest
  presence: A basket of tomatoes is labelled "Mrs Pickering, Central Market, if anyone is going."
  description: Still warm from the sun, and expected by Mrs Pickering at Central Market.
  deposit:
    in: stallholder
    thanks: Washington Boros! Look at the shoulders on them. They'll be sold before I've put them down.
jar:
  name: jar of chow-chow
  aliases: [chow-chow, chow chow, pickle]
  in: ephrata
  model: jar
  colour: gold
  tags: quest
  presence: A jar of chow-chow waits at the gate, labelled "Central Market, by kindness of the bearer."
  description: Everything left in a garden in September, pickled. It is for Mrs Pickering at Central Market.
  deposit: { in: stallholder, thanks: "My seventh sour! I've been making do with a cross look." }
pretzel:
  name: soft pretzel
  in: lititz
  model: pretzel
  tags: quest
  presence: >-
    A soft pretzel sits on a paper marked "For the miller at Mascot, to show what became of his flour."
  description: It has its arms folded. It is for the miller at Mascot.
  deposit:
    in: miller
    thanks: So that's what they do with it. All that trouble to get it smooth, and they tie it in a knot.
pie:
  name: shoofly pie
  aliases: lunch
  in: bird-in-hand
  model: pie
  tags: quest
  presence: >-
    A shoofly pie is waiting for a lift, with a note. "Miss Thimbleby, quilt museum. She will have forgotten
    lunch."
  description: >-
    Molasses below, crumbs above, and one fly, at a respectful distance. It is for Miss Thimbleby at the
    museum.
  deposit:
    in: curator
    thanks: >-
      Lunch! I knew there was something. I shall eat it in the corridor, a long way from the textiles.
horseshoe:
  name: new horseshoe
  aliases: shoe
  in: new-holland
  model: horseshoe
  tags: quest
  presence: A new horseshoe lies ready, chalked "Lovina, Lapwing Farm, past Bird-in-Hand."
  description: Size enormous. It is for Lovina at Lapwing Farm, or rather for her horse.
  deposit:
    in: lovina
    thanks: >-
      Denki. That is the third this year. I think he leaves them places so as to have a reason to go back.
