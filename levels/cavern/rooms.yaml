# Above ground

yard:
  name: Lane End
  aliases: yard
  region: Grumble Hill
  scene: road
  description:
    - if: { awarded: dragon-up }
      text: >-
        The lane ends at your aunt's hut, and the air is full of the sound of water. Even the well has cheered
        up. Down to the south, past the signpost, somebody has begun ringing the church bell.
    - >-
      The lane ends at a stone hut with smoke coming out of it. Behind it Grumble Hill goes up into the sky,
      and every half minute or so it grumbles. There is a well, and a signpost that has more arms than most.
  brief: The end of the lane, by the hut.
  exits:
    in: hut
    north: wood
    west: field
    east: ford
    south:
      to: home
      if: { awarded: dragon-up }
      label: the lane home
      mouth: daylight
      refusal: The whole village is down there, holding buckets. You had better not come back dry.
  props:
    - model: cabin
      name: stone hut
      aliases: smoke
      description: Your aunt built it as near to the cave as she could without actually being in it.
    - model: well
      description:
        - { if: { awarded: dragon-up }, text: "Far down, a small round you looks up, rather muddy." }
        - You drop in a pebble, and hear it land on the other pebbles that people have dropped in.
    - model: signpost
      aliases: arms
      description: >-
        West, TURNIPS. North, WOOD. East, FORD. South, HOME. A fifth arm points at the ground and says MOSTLY
        CAVE.
  details:
    hill, grumble hill: It is green, round and, according to your aunt, about nine parts hole.
    lane: It goes down to the village, beside where the stream used to be.

hut:
  name: Aunt Perpetua's Hut
  aliases: hut
  region: Grumble Hill
  landmark: true
  scene: house
  plan: square
  size: medium
  features: [rafters, maps]
  description: >-
    One warm room, smelling of toast and old rope. Beside the fireplace is a glass cabinet with five labels in
    it, each written fifty years ago in a spirit of confidence. The table is laid with maps.
  brief: Toast and old rope.
  exits: { out: yard }
  props:
    - model: fireplace
      aliases: [fire, toast]
      description: A pair of boots is drying there, out of habit.
      responses:
        eat toast, take toast: Your aunt has counted the slices.
    - model: bookcase
      name: glass cabinet
      aliases: labels
      description:
        - { if: { deposited: all }, text: "Five labels and five treasures. It will need dusting now." }
        - The labels say RING, NUGGET, AMETHYST, PEARL and CROWN.
    - model: table
      aliases: [maps, map]
      description: >-
        The maps agree that the old stream bed runs north and then down. One corner is just a scribble, marked
        MUDDLE.
  details:
    rope: It is retired.
    tea towel, towel: A Present from the Seaside. It is there to stop accidents.

field:
  name: Turnip Field
  article: the
  region: Grumble Hill
  scene: field
  description: >-
    Rows of thirsty turnips run up to a stack of hay bales. A scarecrow is in charge, and has fallen over.
    Next door the barley is doing no better. A path climbs north to a knoll.
  brief: Turnips, and the scarecrow lying down on the job.
  exits: { east: yard, north: knoll }
  props:
    - model: hay-bales
      name: hay bales
      description: Last year's. They are the only things here that are meant to be dry.
    - model: cornfield
      name: barley
      article: some
      description: It rustles like someone looking for a glass of water in the night.
  details:
    scarecrow:
      description: He is gazing at the sky, and seems happier in this line of work.
      responses:
        raise, push, pull: You stand him up. He thinks it over, and lies down again.
        talk: He has nothing to add.
    turnips, turnip, rows:
      description: They are the size of buttons, and sulking.
      responses:
        eat, take, pull: It would be like eating a button, and less kind.

knoll:
  name: Magpie Knoll
  region: Grumble Hill
  scene: field
  description: >-
    One pine stands on top of the knoll, with an untidy nest in reach of anybody rude enough. From here you
    can see the village mill, and a flat boulder catches the sun all day. It would suit a very large lizard.
  brief: The pine, the view and the warm boulder.
  exits: { south: field, east: wood }
  props:
    - model: tree
      name: pine
      description: It leans away from the hill, like someone sharing a room with a snorer.
    - model: nest
      name: untidy nest
      description: Sticks, wire and eleven teaspoons.
      responses:
        take: You are not rude enough.
    - model: boulder
      name: flat boulder
      description: Warm as a loaf, with old claw marks along one edge.
    - model: mill
      name: village mill
      description:
        - if: { awarded: dragon-up }
          text: The wheel is going round, and so is the miller, with his hat in the air.
        - A swallow has built on the wheel, and is not worried.

wood:
  name: Bluebell Wood
  region: Grumble Hill
  scene: forest
  description: >-
    It is so thoroughly spring in here that you can hardly get through it. Bluebells lap round a great beech,
    and toadstools are coming up through last year's leaves. The ground falls away to the east.
  brief: Bluebells, up to the knees.
  exits: { south: yard, west: knoll, east: sinkhole }
  props:
    - { model: tree, name: great beech, description: "Its new leaves are still creased from the packet." }
    - { model: mushrooms, name: toadstools, description: "All unoccupied." }
  details:
    bluebells, bluebell, leaves:
      description: Nobody underground would have any idea that this was going on.
      responses:
        smell: It is like having your face washed with May.
        pick: They would be over before you got them home.
    branch, nests: The other birds are all sitting very firmly on their eggs.

ford:
  name: Ford
  article: the
  aliases: stream
  region: Grumble Hill
  scene: stream
  description:
    - if: { awarded: dragon-up }
      text: >-
        The stream comes shouting out of a crack in the cliff and over the stepping stone, six months late and
        full of news. The willow is drinking with both hands.
    - >-
      This is where the stream ought to come out of the cliff. What is left of it lies about in the ford,
      going nowhere. A willow and a stepping stone are waiting with nothing to do.
  exits: { west: yard, north: sinkhole }
  props:
    - model: cliff
      aliases: crack
      description: The crack is a way out, and too steep and slippery to be a way in.
    - model: tree
      name: willow
      description: It has had a good deal to weep about, and nothing to do it with.
    - model: boulder
      name: stepping stone
      description: There is only one. It is not a wide stream, but it is the one they have.
  details:
    stream, water, ford: It comes from under the hill, when it comes.

sinkhole:
  name: Sinkhole
  article: the
  region: Grumble Hill
  landmark: true
  scene: forest
  description: >-
    You are at the bottom of a ferny hollow, where the hill has a mouth. An iron grate is set across it, to
    the north. Warm air comes out between the bars, stops, and goes back in. A mossy boulder and a notice keep
    it company.
  brief: The ferny hollow by the grate.
  exits:
    west: wood
    south: ford
    north: { to: porch, door: grate }
  props:
    - model: boulder
      name: mossy boulder
      description: Generations of people have sat here to change their minds.
    - model: signpost
      name: notice
      description: CAVE. KEY AT HUT. BRING A LAMP. PLEASE LEAVE EVERYTHING AS DARK AS YOU FOUND IT.
  details:
    ferns, fern, hollow, air, mouth: >-
      The ferns all lean out, and then all lean in. It is very like breathing.

# The upper cave

porch:
  name: Cave Porch
  article: the
  region: The Upper Cave
  scene: cave
  plan: gallery
  size: medium
  rock: limestone
  features: [skylight, roots, cobbles]
  description: >-
    Daylight comes in this far, wipes its feet, and goes no further. There is a bench for putting on boots,
    and a plaque from the days of visitors. An old stream bed leads north into the dark.
  brief: The last of the daylight.
  exits: { south: sinkhole, north: boots }
  props:
    - { model: bench, description: "Somebody has carved P. WAS HERE, AND FURTHER." }
    - model: plaque
      description: >-
        SEE THE FIVE SIGHTS! THE STONE SEA. THE ORGAN. THE DORMITORY. THE FROST GARDEN. THE BOTTOMLESS PIT.
        TEAS.
  details:
    stream bed, bed, daylight: Round pebbles, going into the hill in single file.

boots:
  name: Boot Passage
  region: The Upper Cave
  scene: cave
  plan: gallery
  size: small
  rock: clay
  features: [mud, boots]
  dark: true
  description: >-
    Your lamp shows a low passage floored with the stickiest mud in the county. Several boots are standing in
    it, all facing north, where their owners stepped out of them. You go round by the rubble, holding on to
    the stalagmites.
  brief: Mud, and other people's boots.
  exits:
    south: porch
    north:
      to: drips
      key: lamp
      refusal: >-
        You walk into something, apologise, and walk into something else. You will get no further without a
        lamp.
  props:
    - { model: rubble, description: "Loose, but at least it lets go." }
    - { model: stalagmites, description: "Polished on top by anxious hands." }
  details:
    boots, boot, mud:
      description: All left feet. Somewhere there must be a passage with the others.
      responses:
        take, wear, pull: The mud had them first, and is not letting go.

drips:
  name: Hall of Drips
  article: the
  region: The Upper Cave
  landmark: true
  scene: cave
  plan: grotto
  size: large
  rock: slate
  features: [dripstone, drips]
  shape: hall
  dark: true
  description: >-
    The roof leaps up out of sight, and drips come down from it, each on its own note. Stalagmites stand about
    underneath with their mouths open, round a shallow puddle. The stream bed goes on north. There is a
    glimmer of shells to the west, and a smell of cocoa to the east.
  brief: Plink, says the hall. Plonk.
  exits: { south: boots, west: fossils, north: pool, east: camp }
  props:
    - model: stalagmites
      description: >-
        They grow an inch in a century, and the small ones are always being told how much they have shot up.
    - model: pool
      name: shallow puddle
      description: It has been filling since the Ice Age, and is nearly there.
  details:
    drips, drip, roof:
      description: You look up, and get one in the eye.
      responses:
        listen: Plink. Plonk. It is nearly a tune, and has been for ages.
        drink, catch: You open your mouth like a stalagmite, and get one on the nose.
    stream bed: It heads north, slightly downhill.

fossils:
  name: Stone Sea
  article: the
  region: The Upper Cave
  scene: cave
  plan: ell
  size: medium
  rock: sandstone
  features: [shells, sand]
  dark: true
  description: >-
    The walls are made entirely of small shells, which were at the seaside once and stayed too long. A coiled
    fossil as big as a cartwheel is swimming slowly west, above a boulder with ripples on it.
  brief: Shells, from floor to roof.
  exits: { east: drips, west: paintings, north: organ }
  props:
    - model: fossil
      name: coiled fossil
      aliases: ammonite
      description: You put your ear to it, and hear a sea that has not existed for some time.
      responses:
        listen: The tide is going out. It has been for some time.
    - model: boulder
      aliases: ripples
      description: >-
        One afternoon's ripples, three hundred million years old. It looks as if it was a nice day.
  details:
    shells, shell, walls: Millions of them, and not one with anybody at home.

paintings:
  name: Painted Chamber
  article: the
  region: The Upper Cave
  scene: cave
  plan: grotto
  size: medium
  rock: chalk
  features: paintings
  dark: true
  description: >-
    Red deer run round the walls, and move a little when your lamp does. Among them is a drawing of a person
    shouting into an ear, and then not being there. Underneath, a much later note says HUMDUDGEON. The
    painters' hearth is still on the floor.
  brief: Red deer, and the word HUMDUDGEON.
  exits: { east: fossils, north: gallery }
  props:
    - model: drawing
      aliases: [person, ear]
      description: >-
        There are three ears, with arrows going round from each to the next. The person looks surprised every
        time.
    - model: note
      aliases: [word, humdudgeon]
      description: HUMDUDGEON. Say it to any stone ear. Not after a large meal. P.
    - model: rubble
      name: hearth
      description: A ring of stones, and a burnt stick put down for a moment.
  details:
    deer, red deer, walls, paintings: Whoever did them had looked at deer very hard, and liked them.

gallery:
  name: Whispering Gallery
  article: the
  region: The Upper Cave
  landmark: true
  scene: cave
  plan: round
  size: medium
  rock: granite
  features: ripples
  dark: true
  description: >-
    The wall curves round so smoothly that your footsteps go on ahead and come up behind you. A few crystals
    tremble at each sound. A boulder has been placed for those who need to sit down afterward, though it does
    not say after what.
  brief: Your footsteps arrive shortly after you do.
  exits: { south: paintings, east: organ }
  responses:
    shout, sing: It goes off to the left, and shortly taps you on the right shoulder.
  props:
    - { model: crystals, description: "They are still faintly repeating a sneeze." }
    - { model: boulder, description: "It has a dent in it, about the size of your aunt." }
  details:
    wall, footsteps: You whisper your name. It comes back with a slight accent.

organ:
  name: Organ
  article: the
  region: The Upper Cave
  scene: cave
  plan: grotto
  size: large
  rock: limestone
  features: [pipes, dripstone]
  dark: true
  description: >-
    Stone pipes pour down the wall in ranks, from some as thin as a straw to one that you could not get your
    arms round. An audience of stalagmites has been waiting for it to begin, and a few crystals have the best
    seats.
  brief: Stone pipes, and their patient audience.
  exits: { west: gallery, south: fossils, east: pool }
  props:
    - { model: stalagmites, aliases: audience, description: "Not one of them has coughed." }
    - { model: crystals, aliases: seats, description: "Rather overdressed." }

pool:
  name: Wishing Pool
  article: the
  region: The Upper Cave
  scene: cave
  plan: pit
  size: medium
  rock: malachite
  features: [water, glowworms]
  dark: true
  description: >-
    A round pool lies here, so still that you find it with your foot. The visitors used to throw money at it.
    A card is propped against the stalagmites, and the stream bed winds on north toward a deep, slow noise.
  brief: The still, round pool.
  exits: { west: organ, south: drips, north: stair-head, east: mushrooms }
  responses:
    wish: You wish. The pool waits to see the colour of your money.
  props:
    - model: pool
      name: round pool
      aliases: water
      description: You wish that your foot were dry. It is working on it.
      responses:
        throw, put, drop: >-
          You draw back your arm, and think of all the wishes ahead of yours in the queue. Somebody else may have a
          use for a bright thing, so you keep hold of it, and wish for nothing.
    - { model: stalagmites, description: "Each has an upside-down twin in the pool." }
    - model: note
      name: card
      description: WISHES THAT MISS THE WATER ARE VOID, AND MAY BE KEPT BY THE FINDER.
  details:
    stream bed: It creeps round the edge of the pool and goes on north.

camp:
  name: Surveyor's Camp
  article: the
  region: The Upper Cave
  scene: cave
  plan: ell
  size: medium
  rock: limestone
  features: string
  description: >-
    Somebody has made this corner as much like an office as he can. There is a desk, a neat little fire, and a
    pile of crates marked STRING. A great deal of the string leads off east, and comes back in knots.
  brief: The desk, the fire and the string.
  exits: { west: drips, north: mushrooms, east: mine }
  props:
    - model: campfire
      name: little fire
      aliases: cocoa
      description: The cocoa has been watered so often that it is now more of a memory.
      responses:
        drink: You have had stronger rain.
    - model: desk
      description: >-
        On it is a map of the Muddle, which has been rubbed out until you can see the desk through it.
    - model: crates
      aliases: [string, knots]
      description: Eleven miles of string, and no biscuits. He packed in a hurry.
  details:
    tin, biscuit tin: It has not changed.

mine:
  name: Old Mine
  article: the
  aliases: mine
  region: The Upper Cave
  scene: cave
  plan: gallery
  size: medium
  rock: slate
  features: rails
  dark: true
  description: >-
    Miners got this far, and left a cart. To the south several small passages go off together, arguing. Over
    them, on a slate, is chalked SENSIBLE EXPLORERS NEVER WORRY, with the first letters very large. To the
    north the floor tips away in a slope of loose stones.
  brief: The cart, and the slate that says SENSIBLE EXPLORERS NEVER WORRY.
  exits:
    west: camp
    south: muddle-1
    north: { to: scree, label: a slope of loose stones, mouth: chute }
  props:
    - model: mine-cart
      name: cart
      aliases: [gold, fool's gold]
      description: Full of fool's gold. They were not fools, so they left it.
      responses:
        take gold: You are not a fool either.
    - model: drawing
      name: slate
      aliases: letters
      description: >-
        S, E, N, W. It is your aunt's writing, and she never gave advice that was not also directions.
  details:
    passages: They are already crossing over each other, and they have hardly started.

scree:
  name: Scree
  article: the
  scene: cave
  description: >-
    You take one careful step. The slope takes the next forty for you, and you arrive at the bottom sitting
    down, followed for some time by small stones.
  exits: { forced: stair-foot }

mushrooms:
  name: Mushroom Wood
  region: The Upper Cave
  scene: crystal
  plan: cross
  size: large
  rock: slate
  features: fungi
  description: >-
    You walk in under a giant mushroom that glows like a night light. Smaller mushrooms crowd round its foot.
    It is warm here, and very quiet, and something to the north smells of clean sheets.
  brief: The soft glow of the mushrooms.
  exits: { south: camp, west: pool, north: moss }
  props:
    - model: giant-mushroom
      name: giant mushroom
      description: From underneath it is like being a very small thing in a very good umbrella.
    - model: mushrooms
      name: smaller mushrooms
      description: They seem to have been put to bed in rows.

moss:
  name: Yawn
  article: the
  region: The Upper Cave
  scene: crystal
  plan: court
  size: medium
  rock: amethyst
  features: moss
  description: >-
    The cave opens wide here, and so do you. Through an arch to the east lies a bed of the deepest, softest
    moss in the world, lit by drowsy mushrooms. A warning in your aunt's writing says DO NOT GO EAST. NOT EVEN
    FOR A MINUTE. I LOST ALL OF 1974.
  brief: Your eyelids are heavy. The warning still says DO NOT GO EAST.
  exits:
    south: mushrooms
    east: { to: asleep, label: the bed of moss }
  responses:
    yawn: You have not really stopped since you came in.
    sleep, lie: You pinch yourself, and think of 1974.
  props:
    - model: note
      name: warning
      description: The last few letters slope badly, and end in a line that goes down the wall.
    - { model: mushrooms, name: drowsy mushrooms, description: "They are all nodding." }
  details:
    arch: It is shaped exactly like the top of a pillow.

stair-head:
  name: Top of the Great Stair
  article: the
  region: The Upper Cave
  scene: cave
  plan: stair
  size: large
  rock: chalk
  features: dripstone
  dark: true
  description: >-
    Long ago the stream went over the edge here, and wore the rock into steps. They go down further than your
    lamp does. The grumbling is much louder, and shakes a little rubble loose each time. A crooked stalagmite
    serves as a banister.
  brief: Steps going down, and grumbles coming up.
  exits: { south: pool, down: stair-foot }
  props:
    - { model: rubble, description: "It hops, every half minute." }
    - model: stalagmites
      name: crooked stalagmite
      aliases: banister
      description: It has been leaned on by everyone who ever came back up.
  details:
    rock, edge: Worn as smooth as soap, by water that is not here.

geode:
  name: Geode
  article: the
  region: The Upper Cave
  landmark: true
  scene: crystal
  plan: round
  size: small
  rock: amethyst
  features: gems
  description: >-
    You are inside a stone, like the yolk in an egg. There is no door and never has been. Violet crystals
    point at you from every side, and one great crystal in the middle gives off a light like the last five
    minutes of a summer evening.
  brief: Violet light, and no door.
  props:
    - model: great-crystal
      name: great crystal
      description: There are forty of you in it, all wondering how to get out.
    - model: crystals
      name: violet crystals
      description: They grew here in the dark, with no idea that they were beautiful.
  details:
    door: There is not one. You came by ear, and will have to leave the same way.

# The Muddle. Its passages bend, so going back the way that you came is seldom the opposite direction.

muddle-1:
  <<: &muddle
    name: Muddle
    article: the
    region: The Muddle
    scene: cave
    plan: grotto
    size: small
    rock: clay
    features: holes
    dark: true
  description: >-
    You are in a muddle of small passages that all have the same idea. There is a boulder here, and some
    rubble.
  exits: { north: mine, east: muddle-2, south: muddle-4, west: muddle-5 }
  props:
    - &boulder
      model: boulder
      description: You feel sure that you have seen it before. It feels the same about you.
    - { model: rubble, description: "A draught from the north stirs the dust on it." }
  details: &passages
    passages, passage: >-
      They bend as soon as you stop looking. If you dropped something, you would at least know when you were
      back.

muddle-2:
  <<: *muddle
  description: >-
    You are in a small muddle of passages that have all had the same idea. There is a boulder here, and some
    mushrooms.
  exits: { north: muddle-3, east: muddle-4, south: muddle-1, west: muddle-5 }
  props:
    - *boulder
    - { model: mushrooms, description: "They came in for a look round, years ago." }
  details: *passages

muddle-3:
  <<: *muddle
  description: >-
    You are in the same muddle of passages, all with small ideas. There is a boulder here, and some crystals.
  exits: { north: muddle-5, east: muddle-1, south: muddle-4, west: muddle-heart }
  props:
    - *boulder
    - { model: crystals, description: "They point in every direction, trying to help." }
  details: *passages

muddle-4:
  <<: *muddle
  description: >-
    You have an idea that all these small, muddled passages are the same. There is a boulder here, and some
    stalagmites tied up with string.
  exits: { north: muddle-5, east: muddle-1, south: muddle-2 }
  props:
    - *boulder
    - model: stalagmites
      aliases: string
      description: The string goes round them four times, in a tired sort of way, and leaves by the east.
  details: *passages

muddle-5:
  <<: *muddle
  description: >-
    You are in passages, all the same, and have small idea of the muddle. There is a boulder here, and a
    fossil.
  exits: { east: muddle-4, south: muddle-1, west: muddle-2 }
  props:
    - *boulder
    - { model: fossil, description: "It went round and round, too." }
  details: *passages

muddle-heart:
  name: Middle of the Muddle
  article: the
  region: The Muddle
  landmark: true
  scene: cave
  plan: octagon
  size: medium
  rock: basalt
  features: [rails, gems]
  dark: true
  description: >-
    All at once the passages stop fidgeting. The miners' last cart stands here beside their workbench, and
    steps lead up to a hatch, which they were sensible enough to make open from this side.
  brief: The quiet middle of the Muddle.
  exits:
    up: { to: mine, label: the miners' hatch }
  props:
    - model: mine-cart
      name: last cart
      description: Nobody knows how they got it in, least of all the miners.
    - model: workbench
      description: >-
        Someone has scratched a tally on it, headed TIMES WE HAVE FOUND THIS PLACE ON PURPOSE. It stands at
        one.

# The lower cave

stair-foot:
  name: Foot of the Great Stair
  article: the
  region: The Lower Cave
  scene: cave
  plan: stair
  size: large
  rock: sandstone
  features: [flowstone, cobbles]
  dark: true
  description: >-
    Four ways meet beside a heap of small stones, which has a number of seat-shaped dents in it. A rustling
    comes from the west and a cold breath from the east. The stalagmites on the north side are warm.
  brief: The foot of the stair, by the heap of stones.
  exits: { up: stair-head, west: bats, east: squeeze, north: warm }
  props:
    - model: rubble
      name: heap of small stones
      aliases: dents
      description: It is the bottom of the slope from the mine. There is no going up that way.
    - { model: stalagmites, description: "You could dry socks on them." }

bats:
  name: Dormitory
  article: the
  region: The Lower Cave
  scene: cave
  plan: gallery
  size: medium
  rock: chalk
  features: bats
  dark: true
  description: >-
    Two thousand bats hang from the roof, done up like umbrellas. You shade your lamp. One of them looks at
    you, upside down, over a fossil, and you tiptoe on between the stalagmites toward the west.
  brief: Two thousand bats, and one awake.
  exits: { east: stair-foot, west: pit }
  props:
    - { model: fossil, description: "It is the only one here sleeping the right way up." }
    - { model: stalagmites, description: "You decide not to touch these ones." }
  details:
    bats, bat, roof:
      description: They have had six months of that snoring, and some have their wings over their ears.
      responses:
        wake, shout, touch, pet: Two thousand umbrellas, all opening at once? You tiptoe.
        count: You make it two thousand and one, but one may have been a sock.

pit:
  name: Bottomless Pit
  article: the
  region: The Lower Cave
  scene: cave
  plan: pit
  size: small
  rock: granite
  features: boulders
  dark: true
  description: >-
    Here is the famous Bottomless Pit, with a stout grating over it. A plaque gives the particulars. You hold
    out your lamp, a little dizzily, and see the bottom, about four feet down.
  brief: The pit, and its bottom.
  exits: { east: bats, north: echo }
  props:
    - model: grate
      name: stout grating
      aliases: [pit, bottom]
      description: The pit is nearly full of pebbles.
      responses:
        jump, enter, climb: It would not be much of an adventure, even without the grating.
    - model: plaque
      aliases: particulars
      description: >-
        THIS PIT WAS BOTTOMLESS UNTIL 1911. VISITORS ARE ASKED NOT TO DROP ANY MORE PEBBLES IN TO SEE.

echo:
  name: Slow Echo
  article: the
  region: The Lower Cave
  scene: cave
  plan: balcony
  size: large
  rock: malachite
  features: [columns, mist]
  dark: true
  description: >-
    This chamber has the slowest echo in the world. You call "Hello!" and nothing happens. Then, from
    somewhere beyond the stalagmites, a young woman's voice says, "Perpetua, aged twenty-one, and I have lost
    my sandwich." A bench has been provided for those who want to wait.
  brief: Your hello has not come back yet.
  exits: { south: pit }
  responses:
    shout, sing: Off it goes. Somebody will be glad of it in about sixty years.
  props:
    - { model: bench, description: "You would need to bring a good deal to read." }
    - model: stalagmites
      description: Somebody's sneeze is still going round them, from before the war.
  details:
    echo, voice: >-
      Yours will be along in about sixty years. You wish now that you had thought of something better.

squeeze:
  name: Letterbox
  article: the
  region: The Lower Cave
  scene: cave
  plan: crawl
  size: small
  rock: slate
  features: buttons
  dark: true
  description: >-
    The way goes between a boulder and the roof, through a slot that makes you sorry about breakfast. Buttons
    lie thickly on both sides. Beyond, to the east, the first few crystals are glittering.
  brief: You breathe in, and post yourself.
  exits: { west: stair-foot, east: frost }
  props:
    - { model: boulder, aliases: slot, description: "Worn to a high shine by waistcoats." }
    - { model: crystals, description: "A sample, to keep you going." }
  details:
    buttons, button: You check your own. All present, but one is thinking about it.

frost:
  name: Frost Garden
  article: the
  region: The Lower Cave
  scene: crystal
  plan: grotto
  size: medium
  rock: ice
  features: frost
  description: >-
    White stone flowers grow from every inch of the walls, curled and feathered and finer than breath. A great
    crystal stands among them, shining by itself. For once you cannot think of anything funny, and you stay
    for quite a long time.
  brief: The white stone flowers. They are just as good the second time.
  exits: { west: squeeze }
  props:
    - model: great-crystal
      name: great crystal
      description: It is cold, and hums very slightly, on one note.
    - model: crystals
      name: stone flowers
      aliases: [flower, walls]
      description: Each petal took a thousand years. You keep your hands behind your back.
      responses:
        pick, touch: A thousand years a petal. Your hands stay where they are.

warm:
  name: Warm Passage
  article: the
  region: The Lower Cave
  scene: cave
  plan: canyon
  size: medium
  rock: basalt
  features: embers
  dark: true
  description:
    - if: { awarded: dragon-up }
      text: >-
        The passage is cooling, with small ticking noises, like an oven after a cake. The mushrooms have stood
        up straight. Something large has been through, and taken the tops off the stalagmites.
    - >-
      A hot wind blows down this passage, pauses, and blows back up it. The mushrooms lean to and fro, and are
      slightly toasted. Between two stalagmites to the north you can see something that you hope is a hill.
  exits: { south: stair-foot, north: bedroom }
  props:
    - { model: mushrooms, description: "They smell delicious, and are embarrassed about it." }
    - { model: stalagmites, description: "Something with scales has used them to scratch its back." }
  details:
    wind, hill: It smells of burnt toffee. Hills do not, as a rule.

bedroom:
  name: Dragon's Bedroom
  article: the
  region: The Lower Cave
  landmark: true
  scene: cave
  plan: grotto
  size: medium
  rock: limestone
  features: [stream, columns]
  shape: hall
  dark: true
  description:
    - if: { awarded: dragon-up }
      text: >-
        The great chamber seems twice the size with nobody in it. Water races through the channel and away
        under the floor. The notice has been turned to the wall, and past the pillow the way north is open.
    - >-
      The stream has a channel across this great chamber, and somebody has gone to bed in it. Behind him you
      can hear six months of water, waiting. He has a boulder for a pillow, and has put up a notice.
  exits:
    south: warm
    north:
      to: hoard
      if: { awarded: dragon-up }
      refusal: The way north is full of dragon, right to the corners.
  props:
    - model: note
      name: notice
      description:
        - { if: { awarded: dragon-up }, text: "The back says GONE OUT." }
        - HIBERNATING. DO NOT WAKE UNTIL THE FIRST CUCKOO.
    - { model: boulder, name: pillow, aliases: boulder, description: "Granite. He likes a firm one." }
    - model: pool
      name: channel
      aliases: [stream, water]
      description: It is exactly one dragon wide, and must have been lovely and cool.

hoard:
  name: Hoard
  article: the
  region: The Lower Cave
  scene: cave
  plan: grotto
  size: medium
  rock: granite
  features: [hoard, umbrellas]
  dark: true
  description: >-
    This dragon collects left-behind things. There are crates of umbrellas, barrels of odd gloves, and a tall
    clock that somebody must have put down for a moment. It is all beautifully sorted. You hear water lapping
    to the east.
  brief: Umbrellas, gloves and the tall clock.
  exits: { south: bedroom, east: lake }
  props:
    - model: crates
      aliases: umbrellas
      description: He has never been rained on, but he likes the way they open.
      responses:
        take umbrella, open umbrella: You cannot describe it, so it is not yours.
    - model: barrels
      aliases: gloves
      description: No two alike. That is what makes it a collection.
      responses:
        take glove, wear glove: It would leave a gap in the collection.
    - model: longcase-clock
      name: tall clock
      description: The alarm was set for April. There is a claw mark on the button.

lake:
  name: Shore of the Black Lake
  article: the
  aliases: lake
  region: The Lower Cave
  landmark: true
  scene: cave
  plan: shore
  size: medium
  rock: slate
  features: [boat, glowworms]
  dark: true
  description: >-
    The lake that piled up behind the dragon is sliding away east into a tunnel, faster and faster. A coracle
    is tied to the stalagmites there, tugging at its string. It looks like the quick way out, for anyone who
    has finished down here or does not mind coming round again.
  brief: Black water, and the coracle tugging to go east.
  exits:
    west: hoard
    east: { to: ride-1, label: the coracle, mouth: chute }
  props:
    - model: pool
      name: lake
      aliases: [water, tunnel]
      description: A white fish with no eyes goes by, backward, looking as surprised as it can.
    - model: stalagmites
      aliases: string
      description: The knot is one of your aunt's, and comes undone if you ask it properly.

ride-1:
  name: Afloat
  scene: cave
  description: >-
    You step into the coracle, and it leaves. There is a paddle, but it is only for something to hold.
  exits: { forced: ride-2 }

ride-2:
  name: Plughole
  article: the
  scene: cave
  description: >-
    The tunnel goes left, right, and round three times like bathwater. You pass your own shout going the other
    way.
  exits: { forced: ride-3 }

ride-3:
  name: Daylight
  scene: cave
  description: >-
    A speck of green appears, and grows, and you come out of the side of the hill like a pip from an orange.
    The coracle tips you on to the bank and is hauled home on its string.
  exits:
    forced: { to: ford, onUse: { award: ride } }
