# The ground floor

lodge:
  name: Attendant's Lodge
  position: { x: 0, y: 3 }
  article: the
  scene: house
  plan: square
  size: small
  features: rafters
  description: >-
    This is the one room in the museum where nothing is interesting, and Wilf works hard to keep it so. There
    is a fire, an armchair and a table. The Entrance Hall is to the east.
  brief: Warm, brown and not at all educational.
  exits: { east: foyer }
  props:
    - model: fireplace
      name: fire
      description: It is burning last year's guidebooks, which give a steady, informative heat.
      responses:
        put: Wilf moves his foot in the way. "Nothing goes near that fire that's got a number on it."
    - model: armchair
      description: It has been Wilf-shaped for so long that nobody else can get into it.
      responses:
        sit: You try, but you have the wrong knees.
  details:
    museum: It starts at the door, and Wilf sees that it stays there.
    corner: The coat has worn a place there.

foyer:
  name: Entrance Hall
  position: { x: 1, y: 3 }
  article: the
  aliases: foyer
  landmark: true
  scene: hall
  plan: cross
  size: medium
  features: []
  description: >-
    Moonlight lies about on the marble floor. A fountain has been turned down to a whisper for the night, and
    a banner hangs over it with the museum's motto. The lodge is west, the Tea Room east, and from the north
    comes a draught with a catch in it.
  brief: Marble, moonlight and a whispering fountain.
  exits:
    west: lodge
    east: tea-room
    north: hall
    south: { refusal: "The front doors are locked until ten, to keep the exhibits from wandering." }
  props:
    - model: fountain
      aliases: [water, penny, pennies]
      description: People throw pennies in it, and it passes on their wishes to the Trustees.
      responses:
        search, take penny, take pennies: Those are wishes. You would have to grant them.
        drink: It tastes of small change.
    - model: banner
      aliases: motto
      description: NOLI TANGERE, it says, which is Latin for what all the other notices say.
      responses:
        touch: Well, you have done it now.
  details:
    floor, marble: Black and white squares. The statues play on it, on Sundays.
    museum: Fourteen rooms, and the rest of it in crates.
    moonlight: It gets in without a ticket.
    draught: It comes and goes, about as often as somebody very large might breathe.
    front doors, doors: Oak, twelve feet high, and never both opened at once. Not since 1887.

tea-room:
  name: Tea Room
  position: { x: 2, y: 3 }
  article: the
  aliases: cafe
  scene: house
  plan: ell
  size: medium
  features: banquet
  description: >-
    The tables are laid for the morning, with the cups upside down and asleep under the menu. A tall green
    till keeps an eye on the counter, and a shelf of jam goes back, in layers, to the reign of Queen Victoria.
    The only way out is west.
  brief: Cups, jam and a smell of warm dishcloth.
  exits: { west: foyer }
  props:
    - model: jar-shelf
      name: shelf of jam
      aliases: [jam, layers]
      description: A geologist once came in for a scone, and stayed three years.
      responses:
        eat, take: It is the only collection here that is complete.
    - model: vending-machine
      name: till
      description: It was left in charge one lunchtime in 1931, and has never been told otherwise.
      responses:
        open: It shows you NO SALE, in a marked manner.
  details:
    menu: TEA, 2d. BUNS, 3d. ROCK CAKE, FREE TO ANYONE WHO CAN GET IT AWAY.
    tables, cups:
      description: One of the cups is snoring, very slightly, into its saucer.
      responses:
        take, turn: Let sleeping cups lie.

hall:
  name: Great Hall
  position: { x: 1, y: 2 }
  article: the
  landmark: true
  scene: hall
  plan: round
  size: large
  features: []
  description: >-
    The Great Hall goes up and up, to a skylight full of stars. Stairs climb to a gallery, and a long banister
    comes swooping back, just missing a bench. Ancient Egypt is west, the Machines are north, and to the east
    is the iron door of the Armoury.
  brief: The Great Hall, under its skylight.
  exits:
    south: foyer
    west: tomb
    north: machines
    east: { to: armoury, door: armoury-door }
    up: gallery
  onTurn:
    if: { not: { awarded: hatched } }
    chance: 20
    random: true
    tell:
      - Doris sighs, and your hair changes sides.
      - Doris hums two bars of a lullaby, and remembers, and stops.
      - Doris shifts her feet, with a sound like a xylophone being moved.
  props:
    - model: bench
      description: It is for people who have just tried to see the top of Doris.
  details:
    skylight, stars, rafters: It is just about the size of a dinosaur's head. That may not be an accident.
    hall, floor: It was built round Doris, by people who kept stepping back.
    gallery: It runs round the top of the stairs, and has a lever in it.
    banister:
      description: It ends at about the height of your pockets, aimed at the iron door like a cannon.
      responses:
        slide, ride, climb: It only works from the top.

tomb:
  name: Egyptian Tomb
  position: { x: 0, y: 2 }
  article: the
  aliases: [egypt, ancient egypt]
  scene: cave
  rock: sandstone
  plan: square
  size: medium
  dark: true
  features: [paintings, sand, columns]
  description: >-
    Lady Fanshawe brought the tomb home in four hundred crates, and had the dark sent on afterward. Between
    the columns, painted gazelles are all hurrying off toward the same thing. A golden sarcophagus stands
    against the wall, with its lid ajar.
  brief: Sand, gold and gazelles.
  exits: { east: hall }
  props:
    - model: sarcophagus
      aliases: [lid, gold, coffin]
      description: The face on the lid is calm and wise, and has had breakfast.
      responses:
        open, enter: It is her bedroom, and she has not tidied.
        knock: '"We are out," says the Princess.'
    - model: crates
      description: The last few were never unpacked. They are marked SAND, and are full of apples.
      responses:
        open: They are exhibits. You must not even think about crumble.
  details:
    gazelles, paintings, wall: Gazelle, gazelle, gazelle, bun. The bun looks quite recent.
    tomb, dark: It is the original dark, and has never been cleaned.
    columns: They are carved like bundles of reeds, by people who were sick of reeds falling down.
    sand:
      description: It gets into everything, including the nineteenth century.
      responses:
        dig: It is an inch deep, and then it is linoleum.

armoury:
  name: Armoury
  position: { x: 2, y: 2 }
  article: the
  scene: cellar
  plan: cross
  size: medium
  features: []
  description: >-
    Everything in here was made for hitting people, and has had a long time to think about it. The swords are
    arranged in a sunflower. A tapestry shows a battle that was rained off, and an anvil waits in case anyone
    needs taking in at the waist.
  brief: A great deal of iron, all of it retired.
  exits: { west: hall }
  props:
    - model: banner
      colour: red
      name: tapestry
      aliases: battle
      description: Both armies are under the same tree, sharing a pie.
    - model: anvil
      description: The label says PILLOW. It has had no complaints.
      responses:
        take: You would need a great many sandwiches.
  details:
    swords, sunflower, iron:
      description: They have not been so happy since they were ore.
      responses:
        take: It would spoil the sunflower.

machines:
  name: Hall of Machines
  position: { x: 1, y: 1 }
  article: the
  landmark: true
  scene: clockwork
  plan: octagon
  size: large
  features: []
  description:
    - if: { on: mains }
      text: >-
        Every wheel in the room is going round, and not one of them knows why. A great clock beats time for
        the gears, and the gauges are showing off to the boiler. Frost creeps in from the west, something
        glitters to the east, and the north smells of leaves. Steps go down to the stores.
    - >-
      Every wheel in the room is waiting for the electricity. A great clock keeps the gears company, and over
      the boiler the gauges have all fainted. Frost creeps in from the west, something glitters to the east,
      and the north smells of leaves. Steps go down to the stores, where the main switch is.
  brief:
    - { if: { on: mains }, text: "Wheels within wheels, all busy round the boiler." }
    - Wheels within wheels, all waiting, and a cold boiler.
  exits:
    south: hall
    west:
      to: ice-age
      if: { worn: coat }
      refusal: "You get as far as your eyebrows, which freeze. Not without a coat on."
    east: minerals
    north: palms
    down: stores
  props:
    - model: great-clock
      name: great clock
      description: It tells the time in nine cities, two of which have since moved.
      responses:
        wind: The key is the size of a gate, and is labelled GATE.
    - model: gears
      aliases: [wheel, wheels]
      description: This is Mr Tibbs's Engine for Saving Labour. It takes eleven men to oil it.
      responses:
        turn: You save a little labour. It is not clear whose.
    - model: gauges
      description: One of them measures the pressure on the others.
      responses:
        tap: The needle jumps, and pretends that it was awake.
  details:
    frost: It has got as far as the mat.
    leaves: You can smell them growing, off to the north.

stores:
  name: Stores
  position: { x: 1, y: 1, floor: -1 }
  article: the
  scene: cellar
  plan: gallery
  size: medium
  features: []
  dark: { not: { on: mains } }
  description: >-
    Nine tenths of the museum is down here, waiting its turn. The crates go back into the distance, and the
    sacks have settled down and had smaller sacks. On a shelf are the labels that were left over.
  brief: Crates, sacks and the rest of everything.
  exits: { up: machines }
  props:
    - model: crates
      description: One is marked NOT TO BE OPENED, and the one beside it NOR THIS.
      responses:
        open: Something inside says "Engaged."
    - model: sacks
      description: They hold the Fanshawe Bequest of Other Sacks.
      responses:
        open, search: Sacks.
    - model: jar-shelf
      name: shelf
      aliases: labels
      description: UNICORN (PART). THE NORTH POLE. GERALD. It is worrying to think what they came off.
      responses:
        take: You might end up as Gerald.
  details:
    wall, museum: The wall is on loan from a castle, and is not sure when it is due back.

ice-age:
  name: Ice Age
  position: { x: 0, y: 1 }
  article: the
  scene: cave
  rock: ice
  plan: grotto
  size: large
  features: [frost, dripstone, mist]
  description: >-
    It was meant to be plaster, but nobody told it. Icicles hang from the roof, and your breath goes off to
    join the mist. A glacier is coming in at the far end, at an inch a year, pushing a boulder.
  brief: Twenty thousand years ago, and no warmer.
  exits: { east: machines }
  props:
    - model: boulder
      description: It started out in Geology, and is expected in the Tea Room by the end of the century.
      responses:
        push: The glacier has it in hand.
  details:
    icicles, roof, ice:
      description: They are tuned to the scale of C, all but one.
      responses:
        lick: You have been warned about that, and it was good advice.
        tap: Ting. That was the one.
    plaster: There is a patch of it left, behind the boulder, with goose pimples.
    glacier: The attendants move the rope back every New Year's Day.
    mist, breath: Some of it is yours, and some is the Stone Age's.

minerals:
  name: Mineral Gallery
  position: { x: 2, y: 1 }
  article: the
  aliases: minerals
  scene: crystal
  rock: amethyst
  plan: round
  size: medium
  features: [gems, glowworms]
  description: >-
    The minerals do not come alive at midnight, but they do sit up straighter. Crystals crowd the walls,
    violet and green, handing the same bit of light round and round. A fossil has got in among them and is
    keeping quiet.
  brief: One bit of light, going round and round.
  exits: { west: machines }
  props:
    - model: crystals
      aliases: [minerals, walls, light]
      description: They grow a hair's breadth in a lifetime, and their mothers still say how they have shot up.
      responses:
        take: It would take them ten thousand years to get over it.
        lick: The third from the left is salt.
    - model: fossil
      description: A curled-up shell, labelled SWISS ROLL.
      responses:
        eat: You are beginning to see how these mistakes are made.

palms:
  name: Palm Court
  position: { x: 1, y: 0 }
  article: the
  scene: garden
  plan: court
  size: medium
  features: []
  description: >-
    The museum keeps its plants in a courtyard, so that they can see where the weather comes from. There has
    never been a palm. Roses have climbed the walls to look for one, and a hedge has been clipped into the
    shape of a guess.
  brief: A Palm Court in all but the palm.
  exits: { south: machines }
  props:
    - model: roses
      aliases: [plants, walls]
      description: They are labelled ROSES. It was bound to happen once.
      responses:
        smell: By any other label they would smell as sweet.
        take: They have thorns, and have read the notices.
    - model: topiary
      name: hedge
      aliases: guess
      description: The gardener had only had a palm described to him over the telephone. It has come out as a rabbit.
      responses:
        climb: It would come apart under questioning.
  details:
    palm, museum: There is a space in the air, about forty feet high, that everything else has been leaving for it.
    courtyard, weather, sky: Four walls and a square of night, with the moon in one corner like a stamp.

# Upstairs

gallery:
  name: Upper Gallery
  position: { x: 1, y: 2, floor: 1 }
  article: the
  scene: hall
  plan: balcony
  size: medium
  features: []
  description: >-
    From up here you can look Doris in the eye, or where it went. The floor of the Great Hall shines a long
    way below. The study is to the west, and the Planetarium to the east.
  brief: The top of the stairs, and of the banister.
  exits:
    down: hall
    west: { to: study, door: study-door }
    east: planetarium
  details:
    wall: It has a row of dents, at the height of a person coming off a banister backward.
    doris, dinosaur, eye: The top of her head has not been dusted since the ladder was reclassified.
    floor, great hall: It has been waxed every night for a century. You could go a long way on that.

study:
  name: Lady Fanshawe's Study
  position: { x: 0, y: 2, floor: 1 }
  scene: library
  plan: square
  size: small
  features: [maps, pages]
  description: >-
    Nothing has been moved since she went out to look at a volcano, saying that she would be back for tea. The
    bookcase is full of her diaries, and the globe is worn bald in the places that she liked.
  brief: Her ladyship is still out.
  exits: { east: gallery }
  props:
    - model: bookcase
      aliases: diaries
      description: "You open one. 'Tuesday. Bought a glacier. Rain later.'"
      responses:
        take: She may want them when she gets back.
    - model: globe
      description: There is a pin for everywhere that she went. It looks like a hedgehog with an axis.
      responses:
        turn: It goes round with a noise like a musical box, as the pins catch.
  details:
    wall: It is papered with maps, on which she has made corrections.

planetarium:
  name: Planetarium
  position: { x: 2, y: 2, floor: 1 }
  article: the
  scene: library
  plan: round
  size: large
  features: []
  dark: { not: { on: projector } }
  description:
    - if: { on: projector }
      text: >-
        The dome has gone, and there are stars all the way down to the seats. Every so often a shooting star
        goes over, on a wire. You could make a wish, if you were quick.
    - >-
      By torchlight the universe is a plaster dome with a damp patch. The seats are all leaning back, waiting
      for the stars to be switched on.
  exits: { west: gallery }
  actions:
    "wish, make a wish, make wish":
      - if: { not: { on: projector } }
        tell: You wish that somebody would switch the stars on.
        else:
          if: { awarded: wished }
          tell: You have one on order already.
          else:
            chance: 60
            do:
              - tell: You catch a shooting star right in the middle, and wish. It squeaks, which means yes.
              - award: wished
            else:
              random: true
              tell:
                - You are just too late. There will be another along in a moment.
                - You wish on what turns out to be a moth. Try again.
  props:
    - model: armchair
      name: seats
      aliases: seat
      description: They tip back so far that most visitors remember the universe as very restful.
      responses:
        sit: You lean back, and for a moment you are falling gently up.
  details:
    dome, plaster, stars, universe, star, shooting star, wire, damp patch:
      - if: { on: projector }
        text: "There are nine thousand stars, and one of them is a hole where the rain gets in."
      - The damp patch has been named after an astronomer.
