# West to east along the middle of the county, then the north, then the south.

bridge:
  name: Wrightsville Bridge
  article: the
  aliases: bridge
  region: The River
  landmark: true
  scene: stream
  plan: bridge
  scenery: piers
  description:
    - if: { deposited: quilt }
      text: >-
        The long bridge strides away west over the Susquehanna, arch after arch, toward Wrightsville and
        supper. The river has turned the colour of apple butter. A bronze lamp is thinking about coming on,
        and even the signpost looks satisfied.
    - >-
      You stand at the Lancaster end of the long bridge, which takes more than a mile of concrete arches to
      get over the Susquehanna. A row of old stone piers wades along beside it, carrying nothing. By a bronze
      lamp, a signpost points east into Columbia.
  brief: The long bridge, and a great deal of river.
  exits:
    east: columbia
    west:
      to: home
      if: { all: [{ deposited: quilt }, { it: nell, in: bridge }, { it: toby, in: bridge }] }
      label: the way home
      mouth: daylight
      refusal: >-
        That is the way home, and Grandmother expects two cousins with one quilt safely delivered. She counts.
  props:
    - model: long-bridge
      name: long bridge
      aliases: [arches, arch]
      description: >-
        Twenty-eight arches cross the water, all alike. It opened in 1930, and cars paid a quarter.
    - model: lamp-post
      name: bronze lamp
      description: It has lit a great many people home, and a great many more mayflies.
    - model: signpost
      description: >-
        EAST, it says, for Columbia, Mountville, Wheatland and Penn Square. Someone has added KEEP GOING in
        chalk.
  details:
    river, susquehanna, water:
      description: Wide, shallow and in no hurry. It has come from New York State and is expected in Maryland.
      responses:
        swim: It is a mile to the other side, and there is a perfectly good bridge.
    piers, stone piers: >-
      They held up a covered bridge until 1863, when it was burned to keep an army on the other side. It
      worked.

columbia:
  name: Columbia
  region: The River
  scene: street
  plan: square
  size: small
  scenery: [terraces, railway, washing]
  description: >-
    Brick streets climb from the railway tracks by the river. Columbia once hoped to be the capital of the
    United States, and has taken the disappointment well. It has a market house, a bench for watching trains,
    and a whole museum of clocks. A washing line flaps in a stiff south wind, with one gap in it.
  brief: Brick streets, railway tracks and a stiff breeze.
  exits: { west: bridge, north: chickies-rock, east: mountville, south: washington-boro }
  props:
    - model: market-house
      name: market house
      description: Red brick, with a town lock-up in the cellar, so that nobody had far to go.
    - model: shop
      name: museum of clocks
      aliases: [clocks, clock museum]
      description: >-
        Thousands of clocks and watches live here. Nobody in Columbia has any excuse for being late.
    - model: bench
      description: Worn smooth by people who only sat down until the next train had gone by.
  details:
    washing line, line, washing, gap, pegs: >-
      Two pegs are holding a few gold threads. Whatever hung there has gone north without them.
    tracks, railway, railway tracks, river: The tracks follow the river, which knew the way first.
    streets, brick streets: They all lead down to the water, where John Wright once ran a ferry.

mountville:
  name: Mountville
  region: The Lincoln Highway
  scene: road
  plan: lane
  scenery: [highway, flowers]
  description: >-
    The Lincoln Highway runs straight through Mountville on its way from San Francisco to New York, and
    Mountville sits on the porch and lets it. A maple shades a brick house with a mailbox at the gate.
  brief: Porches, and the highway going by.
  exits: { west: columbia, east: wheatland }
  props:
    - model: brick-house
      variant: porch
      name: brick house
      aliases: [porch, porches, gate]
      description: The porch has two rocking chairs, one for each direction of traffic.
      responses:
        sit: You take the eastbound chair, and rock for a car or two.
    - model: tree
      name: maple
      description: It is the tallest thing for some way. The mount in Mountville is a modest one.
    - model: mailbox
      description: >-
        The flag is up. Inside is a seventh apology, addressed to the quilt museum, just in case.
      responses:
        open: It is somebody else's apology. You leave it for the postman.
  details:
    highway, road, lincoln highway: >-
      The first road for cars to cross the whole country. You need only the part from the bridge to Gap.

wheatland:
  name: Wheatland
  region: Lancaster City
  landmark: true
  scene: field
  plan: park
  scenery: [spires, flowers]
  description: >-
    A brick mansion stands well back among its lawns. This was the home of James Buchanan, the fifteenth
    President, who was heartily glad to get back to it. Red roses climb a trellis by a garden seat, and the
    spires of the city show to the east.
  brief: The President's lawns, smelling of roses.
  exits: { west: mountville, east: penn-square }
  props:
    - model: mansion
      variant: manor
      name: brick mansion
      aliases: house
      description: Built in 1828 and named for the view, which has since grown houses.
    - model: roses
      name: trellis
      description: >-
        It is covered in the red rose of Lancaster, which the city borrowed from England and has not returned.
      responses:
        pick, climb: The gardener's hat stops moving. Only a snipped rose is for taking.
    - { model: bench, name: garden seat, description: "A good place to sit and not be President." }
  details:
    lawns, lawn, grass: They have been mown by somebody with strong opinions.
    spires, city: Lancaster, five minutes off and looking its best.
    gardener: A hat, moving slowly along behind a hedge.

penn-square:
  name: Penn Square
  region: Lancaster City
  landmark: true
  scene: street
  plan: square
  scenery: terraces
  description:
    - if: { deposited: quilt }
      text: >-
        Word has got round Penn Square, and a queue is forming from the quilt museum to the monument. People
        are coming out of Central Market with their shopping to join it. One has climbed the street lamp for a
        better view.
    - >-
      King Street crosses Queen Street at the foot of a tall granite monument. Lancaster was the nation's
      capital for one day in 1777, and mentions it only now and then. The towers of Central Market rise to the
      northwest, and past a street lamp you can go in to the quilt museum.
  brief: The middle of the county, with the monument in the middle of that.
  exits:
    west: wheatland
    north: station
    east: smoketown
    south: rock-ford
    northwest: { to: market, label: Central Market }
    in: { to: museum, label: the quilt museum }
  props:
    - model: statue
      name: monument
      description: It remembers the county's soldiers and sailors. The traffic goes round it respectfully.
      responses:
        salute: You salute. A bus waits until you have finished.
        climb: The traffic would not go round you so respectfully.
    - model: market-house
      name: Central Market
      article: ""
      aliases: towers
      description: Red brick, two towers, built in 1889. The market itself was already old by then.
    - model: lamp-post
      name: street lamp
      description: A notice tied to it says QUILT SHOW TONIGHT, and underneath, smaller, WE HOPE.
  details:
    king street, queen street, streets: >-
      King runs east and west, and Queen north and south. They meet here daily and get on well.
    quilt museum, museum, bank: It used to be a bank, and feels that it now keeps something really valuable.

market:
  name: Central Market
  aliases: market
  region: Lancaster City
  scene: hall
  description: >-
    Under a high timber roof, sixty people are selling things that they grew, baked or pickled themselves. You
    can smell celery, smoke and warm sugar. The nearest stall is flanked by crates of apples and shelves of
    preserves.
  brief: Celery, smoke and warm sugar.
  exits: { "southeast, out": penn-square }
  props:
    - model: market-stall
      name: stall
      description: PICKERING'S, says the board. SEVEN SWEETS AND SEVEN SOURS, STOCKS PERMITTING.
      responses:
        buy: Your money went on Toby's bus fare, most of it in the wrong direction.
    - model: crates
      name: crates of apples
      article: some
      description: Each apple has been turned to show its good side.
      responses:
        eat, take, buy: Take one, and all the rest would have to be turned again.
    - model: jar-shelf
      name: shelves of preserves
      article: some
      aliases: shelf
      description: Apple butter, pepper cabbage, and eggs pickled a startling pink.
      responses:
        eat, take, buy, open: The pink eggs look back at you. Perhaps another day.
  details:
    roof, timber roof: A forest of beams, with one sparrow who has never paid for a meal.
    people, celery, sugar: >-
      Everyone is busy, and everything smells as if you ought to have had more breakfast.

museum:
  name: Quilt Museum
  article: the
  aliases: museum
  region: Lancaster City
  landmark: true
  scene: hall
  description:
    - if: { deposited: quilt }
      text: >-
        The old banking hall seems to have warmed up by several degrees. Even the antique quilt on the wall
        looks pleased with its new neighbour. The ticket counter is open for business.
    - >-
      Your steps ring in what was once a banking hall. An antique quilt glows on the wall, in plain wool and
      colours like a thunderstorm at sunset. On the ticket counter is a tall pile of tickets that nobody has
      dared to sell.
  brief: The hushed banking hall.
  exits: { out: penn-square }
  props:
    - model: quilt
      name: antique quilt
      aliases: [wool, stitches]
      description: >-
        An Amish woman made it a century ago, to keep somebody warm. It is not signed. The stitches are so
        small that you have to take them on trust.
      responses:
        touch, take: Miss Thimbleby makes a very small noise. You put your hands in your pockets.
    - model: counter
      name: ticket counter
      aliases: [tickets, pile]
      description: The tickets say ADMIT ONE. Miss Thimbleby is not admitting anything yet.
      responses:
        buy, take ticket: The people who fetch the quilt get in free.
  details:
    hall, banking hall, wall, ceiling: Built in 1912 to make people lower their voices. It still works.

smoketown:
  name: Smoketown
  region: The Farm Country
  scene: road
  plan: lane
  scenery: corn
  description: >-
    The city gives up, and the fields begin. A grey buggy waits beside the Old Philadelphia Pike, where horses
    have worn a shallow groove down each side of the road. There is corn to the horizon, one mailbox, and no
    smoke at all.
  brief: The old pike, between city and corn.
  exits: { west: penn-square, east: bird-in-hand }
  props:
    - model: mailbox
      description: It says STOLTZFUS. So do the next five.
      responses:
        open: You are not a Stoltzfus.
    - model: buggy
      name: grey buggy
      description: >-
        Grey is the colour for Amish carriages in this county. It goes about eight miles an hour, so that home
        and neighbours stay close together.
      responses:
        ride, enter, climb, sit: It is somebody's way home, and the horse knows that you are not somebody.
    - model: cornfield
      name: corn
      aliases: [fields, field]
      description: Taller than you are, and whispering about it.
  details:
    groove, road, pike: Two hundred years of going to market.
    smoke: You look again. None.

bird-in-hand:
  name: Bird-in-Hand
  region: The Farm Country
  landmark: true
  scene: street
  plan: street
  size: small
  description: >-
    The village is named for its inn sign, which could be read by waggoners who could not read. A bake stall
    has been placed upwind of the crossroads on purpose, with a table beside it. Mascot Mill is north, a farm
    lane runs east, and Ronks lies south.
  brief: The inn sign, and the smell of baking.
  exits: { west: smoketown, north: mascot, east: farm, south: ronks }
  props:
    - model: signpost
      name: inn sign
      aliases: village
      description: It shows a hand with a bird in it. The other two are presumably in the bush.
    - model: market-stall
      name: bake stall
      description: Whoopie pies, sticky buns and a queue.
      responses:
        buy, eat: You would be in the queue until after the show.
    - model: table
      description: >-
        This is where parcels wait for somebody who is going that way. The whole county runs on it.
  details:
    crossroads, lane, farm lane: Three buggies have arrived at once, and each is waiting for the other two.

farm:
  name: Lapwing Farm
  aliases: farm
  region: The Farm Country
  scene: field
  plan: yard
  scenery: [washing, vegetables]
  description:
    - if: { awarded: horse-home }
      text: >-
        The white barn has its horse back, and the whole Amish farm seems to have let out its breath. The
        windmill ticks round above the hay bales. Somebody indoors is singing, slowly, in German.
    - >-
      A lane ends in the swept yard of an Amish farm. A windmill pumps the water, and shirts in blue and green
      ride a line all the way up to the white barn. Beside the hay bales, a stable door hangs open with nobody
      behind it.
  brief: The swept yard, under the ticking windmill.
  exits: { west: bird-in-hand }
  props:
    - model: barn
      name: white barn
      aliases: [stable, stable door]
      description: >-
        The neighbours raised it in a day. They would do it again, and the family would do the same for them.
    - { model: windmill, description: "No wires run to this farm. The wind comes by itself." }
    - { model: hay-bales, name: hay bales, description: "Stacked as squarely as books." }
  details:
    shirts, line, washing: They are hung in order of size, and there are nine sizes.
    yard, lane: You find that you have wiped your feet.
    peas, beans, step: There are a great many still to do, and nobody minds.

chickies-rock:
  name: Chickies Rock
  region: The River
  landmark: true
  scene: forest
  plan: hilltop
  scenery: [cliff, river]
  description: >-
    The path comes out on top of a cliff, with the Susquehanna spread out below like a dropped ribbon. A hawk
    goes by at the level of your knees. A hawthorn grips the edge beside a pale boulder, and combs the wind
    for whatever it is carrying.
  brief: The windy top of the cliff.
  exits: { south: columbia, north: mount-joy }
  props:
    - model: cliff
      aliases: [rock, edge]
      description: It was a sea beach half a billion years ago, and has come up in the world.
      responses:
        climb, jump: You are at the top already, and mean to stay there.
    - { model: tree, name: hawthorn, description: "So far this year it has caught two kites and a hat." }
    - model: boulder
      name: pale boulder
      description: Quartzite, bored through by worms so long ago that it has stopped minding.
  details:
    susquehanna, river: From here the long bridge looks like a row of stitches.
    hawk: It gives you a look, as one who got here the proper way.
    path: It keeps a sensible distance from the edge, and so do you.

mount-joy:
  name: Mount Joy
  region: The North
  scene: street
  plan: street
  scenery: terraces
  description: >-
    Mount Joy is nearly flat, but cheerful. An old brewery stands on the corner, keeping a good deal of itself
    underground, and barrels are stacked by the wall. The road turns east here, for Root's Market and Manheim.
  brief: The corner by the old brewery.
  exits: { south: chickies-rock, east: roots }
  props:
    - model: brick-house
      name: old brewery
      aliases: [wall, corner]
      description: >-
        Its cellars go down several storeys into the rock, which was how you kept things cold before
        refrigerators.
    - model: barrels
      description: You knock on one. It is empty, and says so at length.
      responses:
        knock: Empty, it says. Empty, empty, empty.

roots:
  name: Root's Market
  aliases: roots
  region: The North
  scene: field
  plan: yard
  size: small
  scenery: stalls
  description: >-
    It began as a poultry auction in somebody's field, and got out of hand. Every Tuesday the stalls stretch
    further than you can see, selling socks, cider and live rabbits. A stack of crates is clucking, beside
    some hay bales. Manheim is north.
  brief: Stalls, and the clucking crates.
  exits: { west: mount-joy, north: manheim }
  props:
    - model: market-stall
      name: stalls
      aliases: [stall, socks, cider, rabbits]
      description: You very nearly buy a rabbit. It is that kind of place.
      responses:
        buy: You came for six squares, and must not go home with socks.
        buy rabbit: You would have to explain it to Grandmother.
        pet rabbit: It is very soft. You remind yourself about Grandmother.
    - model: crates
      name: stack of crates
      aliases: [hens, poultry]
      description: A hen looks out, sees what she fetched, and is offended.
    - model: hay-bales
      name: hay bales
      description: Either for sale or for sitting on. People are doing both.

manheim:
  name: Manheim
  region: The North
  landmark: true
  scene: street
  plan: square
  size: small
  scenery: [churchyard, flowers]
  description:
    - if: { awarded: rent }
      text: >-
        The red brick church has the easy look of a building with its rent paid. The sundial marks the start
        of another year's credit, and the plaque shines. Lititz is east.
    - >-
      Manheim was laid out by a glassmaker who liked to be called Baron. He let the Lutherans have the ground
      for their red brick church at a yearly rent, which is set out on a plaque beside the sundial. Lititz is
      east.
  brief: The church that pays its rent in roses.
  exits: { south: roots, east: lititz-springs }
  props:
    - model: church
      name: red brick church
      aliases: ground
      description: Zion Lutheran. It has the most reasonable landlord in Pennsylvania.
    - model: plaque
      aliases: rent
      description: >-
        It says that in 1772 Henry William Stiegel asked five shillings, and after that one red rose each June.
    - { model: sundial, description: "It says that it is nearly too late, but it always says that." }
  details:
    flower bed, bed, beetles: Stalks, and some very contented beetles.
    baron, glassmaker: He was not a baron, but it was very good glass.

lititz-springs:
  name: Lititz Springs
  region: The North
  scene: stream
  plan: park
  scenery: [stream, ducks, flowers]
  description: >-
    Cold water wells out of the rock into a stone basin, and sets off through the park between tidy walls.
    Ducks patrol it. There is a willow, a fountain, and a smell of chocolate that the town has never quite got
    out of its curtains.
  brief: Cold water and ducks.
  exits: { west: manheim, east: lititz }
  props:
    - model: fountain
      description: >-
        Every Fourth of July thousands of candles are lit along the water, and the fountain has to be careful.
    - model: basin
      name: stone basin
      aliases: [water, spring, rock]
      description: So clear that the trout appear to be flying.
      responses:
        drink: It is so cold that you can count your teeth.
    - { model: tree, name: willow, description: "It is trailing its fingers in the water." }
  details:
    ducks, duck:
      description: They search you with their eyes, and find no bread.
      responses:
        feed: You have no bread. They had told you so.
        talk: They will talk when there is bread on the table.
    park, walls: Moravians laid out the town, and even the stream keeps to its lane.
    chocolate, smell: It is only a smell. You check twice.

lititz:
  name: Lititz
  region: The North
  landmark: true
  scene: street
  plan: street
  description: >-
    On Main Street stands the stone house where Julius Sturgis opened America's first pretzel bakery, in 1861.
    Sacks of flour are going in at the door, and a counter has been set out for what comes back. The road to
    the city runs south.
  brief: Main Street, smelling of hot salt.
  exits: { west: lititz-springs, south: landis-valley }
  props:
    - model: shop
      variant: stone
      name: pretzel bakery
      aliases: [stone house, house, door]
      description: They say that the hard pretzel was invented by someone forgetting a soft one.
    - model: sacks
      name: sacks of flour
      article: some
      description: They have no idea what they are about to be put through.
    - { model: counter, description: "It is gritty with salt." }

landis-valley:
  name: Landis Valley
  region: The North
  scene: field
  plan: square
  description: >-
    Two brothers named Landis never threw anything away, and in the end it had to be called a museum. It fills
    a whole village, schoolhouse and all. An anvil and a spinning wheel have been put out to air. A lane drops
    east toward a covered bridge.
  brief: The village where nothing was thrown away.
  exits: { north: lititz, south: station, east: hunsecker }
  props:
    - model: schoolhouse
      aliases: village
      description: One room, eight grades, and one stove, which the big ones got to first.
    - { model: anvil, description: "It has a museum number painted on it, and would rather be working." }
    - model: spinning-wheel
      name: spinning wheel
      description: For flax. It took about a year to get from a seed to a shirt.
      responses:
        turn: It purrs for a moment, and remembers that it is an exhibit.
  details:
    museum: Everything in it has a number, including the things for writing the numbers.
    brothers, landis: >-
      Henry and George. They said that it would all come in useful, and to the surprise of their relations it
      did.

station:
  name: Lancaster Station
  region: Lancaster City
  scene: hall
  description: >-
    The way north goes through the station, which is as grand as a bank and much more draughty. There is a
    long bench for people who are early, and a tall clock for people who are late. A board lists the trains.
    Penn Square is south.
  brief: The draughty waiting room.
  exits: { south: penn-square, north: landis-valley }
  props:
    - model: bench
      name: long bench
      description: >-
        The Pennsylvania Railroad put it here in 1929, expecting to last for ever. The bench has.
    - model: longcase-clock
      name: tall clock
      description: A pigeon on top of it is waiting for the 4.10.
    - model: plaque
      name: board
      aliases: trains
      description: Philadelphia one way and Harrisburg the other. Neither has a quilt square.
      responses:
        ride train, enter train, take train: Neither train goes anywhere that has a quilt square.

hunsecker:
  name: Hunsecker's Mill Bridge
  aliases: covered bridge
  region: The Farm Country
  landmark: true
  scene: stream
  plan: bridge
  description: >-
    A covered bridge crosses the Conestoga in one long wooden breath, the longest single span in the county.
    Hoofs inside it sound like a barrel going downstairs. A sycamore leans over the water, with a flood mark
    surprisingly far up.
  brief: The long covered bridge over the Conestoga.
  exits: { west: landis-valley, east: leola }
  props:
    - model: covered-bridge
      name: covered bridge
      aliases: span
      description: >-
        A hundred and eighty feet, on two great timber arches. A flood carried it off in 1972, and the
        neighbours insisted on another just like it.
      responses:
        enter: You walk in, stamp for the sake of the noise, and walk out again. Leola is east.
    - model: tree
      name: sycamore
      aliases: [flood mark, mark]
      description: The mark says 1972. You would have needed a ladder, and then a boat.
  details:
    conestoga, water, river: It gave its name to the great covered wagons, and is not much faster.

leola:
  name: Leola
  region: The Farm Country
  scene: road
  plan: lane
  scenery: wheat
  description: >-
    Four roads meet here, and a buggy is deciding between them. Leola was made by joining the front of Leacock
    to the back of Glenola, and nothing was wasted. A signpost stands outside a carriage shop, where somebody
    is painting a wheel very slowly.
  brief: The crossroads by the carriage shop.
  exits: { west: hunsecker, north: ephrata, east: new-holland, south: mascot }
  props:
    - { model: buggy, description: "It is brand new. The horse keeps looking round at it." }
    - model: shop
      variant: oxblood
      name: carriage shop
      aliases: wheel
      description: You may have any colour, so long as your church has it too.
    - model: signpost
      aliases: roads
      description: North, Ephrata. East, New Holland. South, Mascot Mill. West, the covered bridge.

ephrata:
  name: Ephrata Cloister
  region: The North
  landmark: true
  scene: field
  plan: meadow
  scenery: flowers
  description: >-
    A tall grey hall with tiny windows stands in a quiet meadow. The brothers and sisters who came here in
    1732 rose at midnight to pray, printed great books, and sang like nobody else on earth. Outside a small
    cabin is a narrow bench.
  brief: The steep grey roofs of the Cloister.
  exits: { south: leola }
  props:
    - model: farmhouse
      variant: cloister
      name: tall grey hall
      aliases: [windows, roofs, cloister]
      description: The sisters' house. Its doorways are so low that everybody comes in humble.
    - model: cabin
      name: small cabin
      description: It was meant for being alone in, but people kept coming to see how it was done.
    - model: bench
      name: narrow bench
      aliases: [block, pillow]
      description: It is a bed. The block of wood is the pillow. Midnight may have come as a relief.
      responses:
        sit, sleep: You try the pillow. You are suddenly not at all tired.
  details:
    meadow: Even the crickets keep their voices down.
    gate: It is narrow, on principle.

new-holland:
  name: New Holland
  region: The Farm Country
  scene: street
  plan: square
  scenery: dirt
  description: >-
    It is sale day at the stables, and an auctioneer in the big barn is saying one very long word. Mules,
    ponies and great gold plough horses wait in the paddock. The farrier has gone to lunch and left his anvil
    in charge.
  brief: The sale stables, at full gabble.
  exits: { west: leola }
  responses:
    wave, nod, bid: You stop yourself just in time. That would have been a mule.
  props:
    - model: barn
      name: big barn
      aliases: [stables, auctioneer]
      description: You keep your hands at your sides. It would be easy to buy a mule.
    - model: pasture
      name: paddock
      aliases: [mules, ponies, horses]
      description: They are looking the buyers over, and do not think much of their teeth.
      responses:
        pet, feed: A mule inspects your hand, and does not make an offer.
        buy, ride: You very nearly nod, and the auctioneer very nearly notices.
    - { model: anvil, description: "Still warm." }

mascot:
  name: Mascot Mill
  aliases: millrace
  region: The Farm Country
  landmark: true
  scene: stream
  plan: meadow
  scenery: [stream, pond]
  description:
    - if: { awarded: mill-run }
      text: >-
        The stone mill stands over Mill Creek with flour on its sills, looking ten years younger. Foam is
        still turning in the race below the willow.
    - >-
      A stone mill stands where Mill Creek has been earning its name since about 1740. The pond behind the
      willow is brim full, but the race that should carry its water to the works is only damp.
  brief: The stone mill by the creek.
  exits:
    north: leola
    south: bird-in-hand
    in: { to: mill-floor, label: the mill door }
  props:
    - model: mill
      name: stone mill
      aliases: sills
      description: >-
        Three generations of one family ran it, and left everything where the fourth could find it.
    - { model: tree, name: willow, description: "Dusted with flour on one side, like a bun." }
  details:
    race, creek, pond, water, foam: >-
      The water gets from the pond to the mill by the race, when the gate lets it.

mill-floor:
  name: Milling Floor
  article: the
  aliases: mill floor
  region: The Farm Country
  scene: house
  description: >-
    Belts and wooden chutes run everywhere, and everything is furred with flour. Sacks lean together by the
    miller's desk. High overhead is a trapdoor to the loft, with no ladder.
  brief: Belts, chutes and flour.
  exits: { out: mascot }
  props:
    - { model: sacks, description: "Corn meal, wheat flour, and one that turns out to be the cat's." }
    - model: desk
      name: miller's desk
      description: >-
        The top line of the day book says MEND GATE RATCHET. So does the top line of every page.
  details:
    belts, chutes, flour: All of it runs by water, or does not run at all.
    trapdoor, loft, ladder: Only the hoist goes up there. The ladder was lent to someone in the spring.

washington-boro:
  name: Washington Boro
  region: The River
  scene: stream
  plan: shore
  scenery: [islands, vegetables]
  description: >-
    The road runs right down beside the Susquehanna, which is so wide here that it has islands to rest on.
    This was once a great town of the Susquehannock people. Now the warm bank grows famous tomatoes, and there
    is a roadside stand in front of the farmhouse to prove it.
  brief: The riverbank, where the tomatoes grow.
  exits: { north: columbia }
  props:
    - model: market-stall
      name: roadside stand
      description: There is a tin for the money and nobody to watch it. It always comes out right.
      responses:
        buy: You have nothing for the tin, and it always comes out right.
    - model: farmhouse
      description: Every windowsill has a row of tomatoes on it, finishing their education.
  details:
    susquehanna, river, islands, bank: A heron stands on the nearest island, pretending to be a stick.
    town, susquehannock: >-
      Longhouses stood here inside a stockade four hundred years ago, with cornfields all round. The river and
      its people are known by the same name.

rock-ford:
  name: Rock Ford
  region: Lancaster City
  scene: forest
  plan: clearing
  scenery: ferns
  description: >-
    Just south of the city the woods close in, and there among them is a brick house with a porch all round.
    General Edward Hand retired here from Washington's army to be a doctor again and grow plums. A plum tree
    and a beehive carry on the work.
  brief: The general's house in the woods.
  exits: { north: penn-square, south: willow-street }
  props:
    - model: brick-house
      variant: porch
      name: brick house
      aliases: porch
      description: Built about 1794, with every window exactly opposite another, as if on parade.
    - model: apple-tree
      name: plum tree
      aliases: plums
      description: The plums are all just out of reach. Somebody your height has been here first.
      responses:
        pick, eat, shake: You jump. The plums remain just out of reach.
    - model: beehive
      aliases: [bees, hive]
      description: Discipline is excellent.
      responses:
        salute: The sentry bee returns it.
        tell: You make your report. It goes up through the proper channels.
  details:
    woods: They slope down to the Conestoga, where people waded across before there was a bridge.

willow-street:
  name: Willow Street
  region: The South
  scene: road
  plan: lane
  description: >-
    Willow Street is a village, though it is also a street, and it gets a good deal of muddled post. A willow
    has been provided. Past a red barn the road turns east, toward the oldest house in the county.
  brief: The village that is also a street.
  exits: { north: rock-ford, east: herr-house }
  props:
    - { model: tree, name: willow, description: "It has a lot to live up to, and droops." }
    - model: barn
      name: red barn
      description: Its upper floor juts out over the lower, so that the cows have a porch.
  details:
    village, street, road: >-
      Letters come addressed to Willow Street, Willow Street, and the postman is very tired of the joke.

herr-house:
  name: Herr House
  article: the
  aliases: hans herr house
  region: The South
  landmark: true
  scene: field
  plan: meadow
  size: small
  scenery: orchard
  description: >-
    A sandstone house with a roof like a closed book stands at the edge of an orchard. Mennonite settlers
    built it in 1719, and lived in it all week and worshipped in it on Sundays. Strasburg is east, beyond the
    last apple tree.
  brief: The steep little house of 1719.
  exits: { west: willow-street, east: strasburg }
  props:
    - model: cabin
      name: sandstone house
      aliases: [roof, door]
      description: >-
        The date is cut over the door. They had crossed an ocean to be left in peace, and built as though they
        meant to stay.
    - model: apple-tree
      name: apple tree
      aliases: orchard
      description: An old kind called Smokehouse, not ripe for a month yet.
      responses:
        pick, eat: Not for a month yet. Your mouth shrinks at the thought.

strasburg:
  name: Strasburg
  region: The South
  landmark: true
  scene: street
  plan: street
  scenery: railway
  description:
    - if: { awarded: train-away }
      text: >-
        The steam engine has been to Paradise and back, which takes forty-five minutes, and is having a drink.
        Contented passengers sit on the luggage outside the little station, picking cinders out of their hair.
        The platform lamp gleams.
    - >-
      A steam engine stands at the little station, breathing heavily. This railroad has been running since
      1832, but it is not running now. Passengers look out of the windows at the luggage, the platform lamp,
      and each other.
  brief: The little station, smelling of coal smoke.
  exits: { west: herr-house, north: ronks }
  props:
    - model: locomotive
      name: steam engine
      aliases: [train, railroad, windows]
      description: >-
        Black, polished and hot. Its whole line is four and a half miles long, and it gives them everything it
        has.
      responses:
        ride, enter, climb, sit: >-
          You get one foot on the step. But it only goes to Paradise, and you have a quilt to see to.
    - model: shop
      name: little station
      description: >-
        It was brought here in pieces from another town, and is the only station that has travelled further
        than its trains.
    - { model: crates, name: luggage, article: some, description: "Mostly picnics." }
    - model: lamp-post
      name: platform lamp
      description: It is bolted down. The conductor has checked.
  details:
    passengers: They have all brought sandwiches, and are at different stages of them.

ronks:
  name: Ronks
  region: The Lincoln Highway
  scene: road
  plan: lane
  scenery: [ducks, corn]
  description: >-
    Ronks sounds like something a goose would say, and there is a goose here saying it. A fruit stand faces a
    one-room schoolhouse across the road. Bird-in-Hand is north and Strasburg south, and hoofprints wander off
    east toward Paradise.
  brief: The fruit stand, the schoolhouse and the goose.
  exits: { north: bird-in-hand, south: strasburg, east: paradise }
  props:
    - model: market-stall
      name: fruit stand
      description: NO SUNDAY SALES, says the board. WINDFALLS FREE.
    - model: schoolhouse
      description: Scooters are parked along the fence. It is recess, and the teacher is pitching.
  details:
    goose:
      description: Ronks, it says.
      responses:
        talk: Ronks, it explains.
        pet, feed, take: The goose lowers its neck. You remember something that you had to do.
    hoofprints, prints: >-
      They come from the north and go east, stopping at everything green. One shoe is missing.

paradise:
  name: Paradise
  region: The Lincoln Highway
  scene: field
  plan: meadow
  scenery: [stream, railway, flowers]
  description: >-
    Paradise turns out to be on Route 30. It has a creek, a railway siding where the Strasburg train turns
    round, and a pasture of the deepest clover you ever saw. There is a shade tree, with no snake in it.
  brief: Paradise, much as you left it.
  exits: { west: ronks, east: gap }
  props:
    - model: pasture
      aliases: clover
      description: Somebody has eaten a path through it, about one horse wide.
    - { model: tree, name: shade tree, aliases: snake, description: "You check again. Only a wren." }
  details:
    siding, railway, railway siding: The end of the line, which is what you would expect.
    creek: The Pequea. It is said Peck-way, even here.

gap:
  name: Gap
  region: The Lincoln Highway
  landmark: true
  scene: road
  plan: hilltop
  scenery: [hills, highway]
  description: >-
    The highway comes in through a gap in the hills, and the whole county lies below you, its fields pieced
    together in green and gold as though it had thought of quilts first. The town clock stands over a bus
    stop, where the bus is now a small dot.
  brief: The town clock, at the county's eastern door.
  exits:
    west: paradise
    east: { refusal: "That way is Chester County, which has its own quilts." }
  props:
    - model: church
      name: town clock
      aliases: tower
      description: >-
        It has had a tower to itself since 1892. It says that you should have stayed on the bus.
    - model: signpost
      name: bus stop
      aliases: [bus, dot]
      description: The next one is tomorrow. Paradise is west, and walkable.
      responses:
        ride bus, enter bus, take bus: It is a very small dot by now.
    - model: cornfield
      name: fields
      article: some
      aliases: county
      description: Corn, hay and wheat, sewn together with fences.
  details:
    hills, highway: The hills leave just enough room for the road, like people on a sofa.
