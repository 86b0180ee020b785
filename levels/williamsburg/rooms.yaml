# Duke of Gloucester Street, from west to east

wren:
  name: Wren Building
  article: the
  aliases: college
  region: Duke of Gloucester Street
  landmark: true
  scene: field
  plan: park
  size: large
  description: >-
    The College of William and Mary has been at this end of town since before there was a town. Its brick hall
    has burned three times, and each time gone back to lessons. A statue of a governor looks east from under
    an elm, down a mile of perfectly straight street.
  brief: The College yard, at the west end of everything.
  exits: { east: merchants-square }
  props:
    - model: mansion
      variant: college
      name: brick hall
      aliases: [college, building]
      description: Begun in 1695. Sir Christopher Wren may have designed it, and has never denied it.
    - model: statue
      aliases: governor
      description: >-
        Lord Botetourt, who was so well liked that they kept his statue even after they had got rid of his
        king.
      responses:
        salute, bow: Lord Botetourt takes it as his due, but nicely.
    - model: tree
      name: elm
      description: >-
        It has been leaned against by three future Presidents, all of whom should have been studying.
  details:
    street: >-
      Duke of Gloucester Street, ninety-nine feet wide, with the Capitol at the far end like a full stop.
    step: Worn hollow by people who were late.

merchants-square:
  name: Merchants Square
  region: Duke of Gloucester Street
  scene: street
  plan: square
  size: small
  scenery: terraces
  description: >-
    This is where the present day comes to get its breath. A shop sells three-cornered hats to people in
    shorts, and somebody has left a powdered wig on a bench. A signpost marks where the
    cars have to stop.
  brief: The last of the present day.
  exits: { west: wren, east: bruton }
  props:
    - model: shop
      aliases: hats
      description: It also has peanuts, in quantities that suggest a siege.
      responses:
        buy, wear hat, take hat: An apprentice is paid in experience, and the shop does not accept it.
    - model: bench
      aliases: wig
      description: The wig's owner will be back for it. He is due at the Revolution in ten minutes.
      responses:
        wear wig, take wig: It comes down over your eyes, and you sneeze. You put it back.
    - model: signpost
      description: >-
        Straight on for the Courthouse, the Printing Office and the Capitol. The Palace is left at the Green.

bruton:
  name: Bruton Parish Church
  aliases: [church, bruton church]
  region: Duke of Gloucester Street
  landmark: true
  scene: street
  plan: street
  scenery: churchyard
  description: >-
    The brick church has been in use since 1715, and is not pretending to be anything. A magnolia leans over
    the churchyard wall, where a sundial keeps the old time. A quiet lane goes south to a small white school.
  brief: The brick church, behind its wall.
  exits: { west: merchants-square, east: geddy, south: bray-school }
  props:
    - model: church
      name: brick church
      aliases: pews
      description: >-
        The pews have doors, to keep out draughts. The students were put in the gallery, and carved their
        names in it.
    - model: tree
      name: magnolia
      description: Its flowers are the size of soup plates, and smell of lemon.
      responses:
        smell: Lemon, by the soup plate.
    - { model: sundial, description: "It is about two hundred and fifty years slow." }
  details:
    wall, churchyard: Some of the tombs came all the way from England, and are shaped like tables.

geddy:
  name: Geddy House
  article: the
  aliases: foundry
  region: Duke of Gloucester Street
  scene: street
  plan: street
  description: >-
    A white house stands on the corner, where Palace Green opens to the north. The Geddys worked in silver,
    brass and pewter, and the foundry in the yard is still at it. A slate over the workbench lists the
    morning's deliveries.
  brief: The corner of Palace Green, smelling of hot metal.
  exits: { west: bruton, east: courthouse, north: wythe }
  props:
    - model: farmhouse
      name: white house
      aliases: [foundry, yard]
      description: Half home and half shop, so that nobody was ever late for work or early for dinner.
    - { model: workbench, description: "Spoons, buckles, and a little mould in the shape of the letter e." }
    - model: drawing
      name: slate
      aliases: deliveries
      description: >-
        SPOONS TO TAVERN. TYPE TO GAOL. HANDCUFFS TO PRINTER. Somebody has drawn two arrows, and written OH
        DEAR.

courthouse:
  name: Courthouse
  article: the
  aliases: market square
  region: Duke of Gloucester Street
  landmark: true
  scene: field
  plan: square
  scenery: stalls
  description:
    - if: { awarded: reading }
      text: >-
        Market Square is full of people who have not quite gone away. They stand round the Courthouse steps
        and the market stall, arguing about what it meant, and who it meant. Somebody has hung a hat on the
        pillory.
    - >-
      The Courthouse stands in the middle of Market Square, with a porch that sticks out over nothing.
      Visitors are scattered all over the grass, buying things at a market stall and putting their fathers in
      the pillory. It would take a drum to collect them.
  brief: Market Square, and the Courthouse steps.
  exits: { west: geddy, east: prentis, north: randolph, south: magazine }
  props:
    - model: market-house
      name: Courthouse
      article: the
      aliases: [porch, steps]
      description: >-
        Built in 1770. The porch was meant to have columns, and has been waiting for them ever since without
        complaint.
    - model: pillory
      aliases: stocks
      description: It is the only punishment in history with a queue.
      responses:
        enter, use, try, sit: You put your head and hands through. Three strangers take your picture.
    - model: market-stall
      name: market stall
      description: Baskets, straw hats, and whistles that parents will regret.
      responses:
        buy: These breeches came without any money in them.
  details:
    visitors, people, fathers, grass: >-
      They have come from all over the world, and are all looking for the same rest room.

prentis:
  name: Prentis Store
  aliases: [prentis, store]
  region: Duke of Gloucester Street
  scene: street
  plan: street
  size: small
  description: >-
    A neat brick store turns its gable to the street. It sold whatever came off the last ship, and the crates
    and barrels outside suggest that one has just come in. A side street goes north toward the cabinetmaker.
  brief: The brick store, behind its crates.
  exits: { west: courthouse, east: printing-office, north: cabinetmaker }
  props:
    - model: brick-house
      name: brick store
      aliases: gable
      description: >-
        It has stood here since about 1740, and spent part of that time as a filling station, which it does
        not discuss.
    - { model: crates, description: "One is marked TEA, and has been turned to face the wall." }
    - { model: barrels, description: "Nails, sugar and shoes. You hope that they are in separate ones." }

printing-office:
  name: Printing Office
  article: the
  aliases: [print shop, printshop, "printer's shop", printing shop, post office]
  region: Duke of Gloucester Street
  landmark: true
  scene: street
  plan: street
  description:
    - if: { awarded: printed }
      text: >-
        The little shop has a smug look, and a smell of wet ink. People are stopping at the postbox to read
        the notice. Across the street to the south, a hammer is keeping time.
    - >-
      Here is the little shop that printed the Virginia Gazette, and was the post office too. There is a
      postbox, and a notice on the door. From inside comes the sound of somebody counting to ten. Across the
      street to the south is a forge.
  brief: The printer's door.
  exits:
    west: prentis
    east: raleigh
    south: armoury
    in: pressroom
  props:
    - model: shop
      variant: white
      name: little shop
      aliases: gazette
      description: >-
        At one time the town had three newspapers, and all three were called the Virginia Gazette.
    - model: postbox
      description: A letter to London took two months, by which time one had usually calmed down.
      responses:
        open: The post is private, even in the eighteenth century.
    - model: note
      name: notice
      description:
        - if: { awarded: printed }
          text: WE HAVE EVERY LETTER WE NEED, THESE EXCELLENT E'S ESPECIALLY.
        - APPR NTIC  WANT D. URG NTLY.
  details:
    door:
      description: It has a black thumbprint at every height.
      responses:
        knock: The counting stops. "It is open," says somebody. "Come in."

pressroom:
  name: Pressroom
  article: the
  region: Duke of Gloucester Street
  scene: house
  description: >-
    Damp pages hang from the rafters like washing. A sloping desk holds the type, in dozens of little
    compartments, with the capitals in the upper case and the others in the lower. Somebody has left a pair of
    handcuffs on the table.
  brief: Damp pages and the smell of ink.
  exits: { out: printing-office }
  props:
    - model: desk
      name: sloping desk
      aliases: [compartments, case, capitals]
      description:
        - if: { deposited: type }
          text: The biggest compartment is heaped with e's, and the others look relieved.
        - The biggest compartment is for the letter e. It has a dead fly in it.
    - model: table
      aliases: [handcuffs, cuffs]
      description: >-
        The handcuffs came this morning, from the foundry. Presumably somebody at the Gaol is just as puzzled.
      responses:
        wear handcuffs, take handcuffs, wear cuffs, take cuffs: The key was not delivered with them. You leave them alone.
  details:
    pages, rafters: Almanacs, mostly. They predict weather.

raleigh:
  name: Raleigh Tavern
  article: the
  aliases: [tavern, raleigh, inn, pub]
  region: Duke of Gloucester Street
  landmark: true
  scene: street
  plan: street
  size: large
  description: >-
    Whenever the Governor sent the lawmakers home, they walked as far as this long white tavern and carried
    on. A carriage waits at the door, by a bench for those who are waiting for the carriage. Something inside
    smells powerfully of ginger.
  brief: The long white tavern, smelling of ginger.
  exits:
    west: printing-office
    east: apothecary
    in: apollo
  props:
    - model: farmhouse
      name: long white tavern
      aliases: bust
      description: >-
        A bust of Sir Walter Raleigh is over the door. He never came to Virginia, but he talked about it a
        great deal.
    - model: buggy
      name: carriage
      description: It has no springs to speak of, and its passengers speak of little else.
      responses:
        ride, enter, climb, sit: It is spoken for by the people on the bench, who have all looked up.
    - { model: bench, description: "Much of American history was overheard from here." }

apollo:
  name: Apollo Room
  article: the
  region: Duke of Gloucester Street
  scene: house
  description: >-
    This is the room for balls, banquets and treason. A gilt motto runs over the fireplace, and the long table
    has been thumped by some very famous fists. One armchair has been pushed back, as if somebody had just had
    an idea.
  brief: The long table, under the gilt motto.
  exits: { out: raleigh }
  responses:
    dance: You dance a minuet by yourself, and do better than Jefferson.
  props:
    - model: fireplace
      aliases: [motto, gilt motto]
      description: The motto is in Latin, and says that jollity is the child of wisdom and good living.
    - model: table
      name: long table
      description: >-
        Young Jefferson danced in this room, and wrote next day that he had never been so wretched. It was
        about a girl.
      responses:
        knock: You thump it. For a moment you feel like refusing to pay a tax.
    - { model: armchair, description: "Still warm." }
  details:
    plate: Pewter, with a dent where somebody made a point.

apothecary:
  name: Apothecary Shop
  article: the
  aliases: [apothecary, chemist, pharmacy]
  region: Duke of Gloucester Street
  scene: street
  plan: street
  size: small
  scenery: flowers
  description: >-
    Doctors Pasteur and Galt kept this narrow shop, and would cure you if they possibly could. Bunches of
    herbs hang by the door, and the shelves in the window are full of blue and white jars. You feel better at
    once, in case they notice you.
  brief: Herbs, and blue and white jars.
  exits: { west: raleigh, east: capitol }
  props:
    - model: shop
      name: narrow shop
      aliases: [window, door]
      description: There is a skeleton in the back. It was not a customer.
    - model: herbs
      description: Camomile for the nerves, mint for the stomach, and horehound for the throat.
    - model: jar-shelf
      name: shelves
      article: some
      aliases: jars
      description: One jar has holes in the lid. You do not ask.
      responses:
        open, take: Something in the jar with the holes turns over. You feel perfectly well.

capitol:
  name: Capitol
  article: the
  region: Duke of Gloucester Street
  landmark: true
  scene: street
  plan: park
  scenery: []
  description: >-
    The street ends at the Capitol, which is two round-ended buildings holding hands. One side was for the
    people's men and the other for the King's, with a room over the middle for arguing. A flag hangs by the
    gate lamp. The Gaol is conveniently north.
  brief: The Capitol, at the east end of everything.
  exits:
    west: apothecary
    north: gaol
    east:
      to: supper
      if: { awarded: reading }
      label: the way to supper
      mouth: daylight
      refusal: That way is Christiana Campbell's tavern, and supper. Apprentices eat after the reading.
  props:
    - model: mansion
      name: Capitol
      article: the
      aliases: buildings
      description: >-
        It was built without chimneys, for fear of fire. People complained of the damp, so chimneys were
        added, and it burned down.
    - model: banner
      name: flag
      description: >-
        In May 1776 Virginia voted here to ask for independence, and somebody had to go up and change it.
      responses:
        salute: You salute. The flag, which is new to this, waves back.
    - { model: lamp-post, name: gate lamp, description: "It is kept well away from the building." }

# North of the street

wythe:
  name: Wythe House
  article: the
  aliases: [palace green, green]
  region: Palace Green
  scene: field
  plan: square
  description: >-
    Halfway up Palace Green, behind a catalpa tree, is the brick house of George Wythe, who taught Jefferson
    law and was curious about everything else. A table of scientific apparatus has been set out on the grass,
    with a globe, and a kite that has been in the tree.
  brief: Halfway up the Green, among the apparatus.
  exits: { south: geddy, north: palace, east: randolph }
  props:
    - model: brick-house
      name: brick house
      description: It is so symmetrical that you want to fold it. His name rhymes with Smith.
    - { model: tree, name: catalpa tree, description: "It grows long beans, and one kite tail." }
    - model: table
      aliases: [apparatus, kite]
      description: A card says DR FRANKLIN'S EXPERIMENT. CANCELLED OWING TO FINE WEATHER.
      responses:
        fly kite, take kite: It has only just come down from the tree, and has lost its nerve.
    - { model: globe, description: "A good deal of it has been left blank, to be on the safe side." }

palace:
  name: Governor's Palace
  article: the
  aliases: palace
  region: Palace Green
  landmark: true
  scene: street
  plan: park
  size: small
  scenery: gateposts
  description: >-
    It was only meant to be a house, but the people who were paying for it began calling it the Palace. A lion
    and a unicorn guard the gate, beside a tall lamp and a clipped yew. The last royal governor left one night
    in 1775, by the back. The gardens are north.
  brief: The Palace gate, between the lion and the unicorn.
  exits: { south: wythe, north: maze }
  props:
    - model: mansion
      name: Palace
      article: the
      aliases: house
      description: >-
        The front hall is decorated with hundreds of swords and muskets, to put callers at their ease.
    - model: lamp-post
      name: tall lamp
      description: It was lit for the King's birthday, and then for a while it was not.
    - model: topiary
      name: clipped yew
      description: It was supposed to be a crown. The gardener has republican leanings.
  details:
    lion, unicorn, gate:
      description: They are stone, and nobody has had the heart to tell them.
      responses:
        pet, ride, climb: They are on duty.
    gardens, garden: Ten acres, all of it combed.

maze:
  name: Palace Maze
  article: the
  aliases: [maze, palace gardens, gardens, garden]
  region: Palace Green
  scene: forest
  plan: park
  size: small
  scenery: maze
  description: >-
    You take every wrong turning in the holly maze, and having used them up, arrive at the middle. There is a
    bench here, a hedge rabbit, and a small fountain. The way out, now that you look, is straight back to the
    south.
  brief: The middle of the maze. It was quicker this time.
  exits: { south: palace }
  props:
    - model: fountain
      name: small fountain
      description: It is thought to have been put here so that the lost should not also be thirsty.
    - { model: bench, description: "Somebody small has been sitting here, kicking it." }
    - { model: topiary, name: hedge rabbit, description: "It knows the way, but is rooted to the spot." }
  details:
    holly, hedge: Chosen to discourage short cuts.

randolph:
  name: Randolph House
  article: the
  region: Nicholson Street
  scene: street
  plan: yard
  size: small
  scenery: vegetables
  description: >-
    Peyton Randolph, first president of the Continental Congress, lived in this dark red house. So did
    twenty-seven people whom he held in slavery, and who cooked his dinners and heard all the talk about
    liberty. In the yard by their kitchen is a well, and a board with their names.
  brief: The dark red house, and the yard behind it.
  exits: { west: wythe, south: courthouse, east: cabinetmaker }
  props:
    - model: farmhouse
      variant: oxblood
      name: dark red house
      description: A covered way joins it to the kitchen, so that the food stayed dry.
    - model: cabin
      name: kitchen
      aliases: yard
      description: >-
        People worked here from before dawn, and slept upstairs. About half of everyone in Williamsburg was
        enslaved.
    - model: well
      description: Every drop that the house used was carried from here by somebody.
      responses:
        climb, enter, swim, shout, wish: It does not seem the place for that.
    - model: plaque
      name: board
      aliases: names
      description: >-
        Eve, George, Betty, Billy, and all the rest. Several of them did not wait for liberty to be offered,
        and went to look for it.

cabinetmaker:
  name: Cabinetmaker's Shop
  article: the
  aliases: cabinetmaker
  region: Nicholson Street
  scene: stream
  plan: hollow
  scenery: stream
  description: >-
    Anthony Hay ran out of land, and built the rest of his workshop over a brook. Shavings drop from the
    workbench and sail away. A tall clock has been stood outside to dry, and indoors someone is trying one
    note of a harpsichord again and again.
  brief: The workshop over the brook.
  exits: { west: randolph, south: prentis }
  props:
    - model: cabin
      name: workshop
      aliases: harpsichord
      description: It stands on brick legs, like someone paddling.
      responses:
        play harpsichord: Only one note is finished, and somebody is using it.
        listen: It is a very good note. It will be better with the others.
    - model: workbench
      description: There is a desk on it with nine secret drawers. The maker has found seven.
    - model: longcase-clock
      name: tall clock
      description: Only the case is made here. It is empty, and very restful.
  details:
    brook, shavings: Walnut, going to sea.

gaol:
  name: Public Gaol
  article: the
  aliases: [gaol, jail, prison]
  region: Nicholson Street
  scene: street
  plan: street
  size: small
  description: >-
    It is spelled Gaol and pronounced jail, and is no better either way. Blackbeard's crew were kept behind
    these brick walls, and did not recommend it. There is a pile of straw for the guests, and a note from the
    gaoler on the door.
  brief: Thick walls and straw.
  exits: { south: capitol }
  props:
    - model: brick-house
      variant: gaol
      name: brick walls
      article: some
      aliases: [door, cell]
      description: The gaoler's family lived in the other half, and had the same view.
    - model: hay-bales
      name: pile of straw
      description: It is changed every century, whether it needs it or not.
      responses:
        sit, sleep: You try it, and resolve to lead a blameless life.
    - model: note
      description: >-
        SUSPICIOUS BAG RECEIVED. HAVE LOCKED IT UP. KEY LENT TO THE WYTHE HOUSE, FOR A KITE. GONE TO LUNCH.
  details:
    gaoler, yard: The gaoler is at lunch. The yard is twenty feet square, and he is not missing much.

# South of the street

bray-school:
  name: Bray School
  article: the
  aliases: school
  region: Francis Street
  landmark: true
  scene: field
  plan: meadow
  size: small
  scenery: flowers
  description: >-
    In this small white house, from 1760, Black children both enslaved and free were taught to read. It stood
    unrecognised on the College grounds for years, until its timbers were dated and it was carried here whole.
    A bench is set under a tree, near the ground where one of America's first Black churches met.
  brief: The small white school.
  exits: { north: bruton }
  props:
    - model: schoolhouse
      name: small white house
      aliases: timbers
      description: >-
        Hundreds of children went in at that door. Some of their families still live in the town.
    - { model: bench, description: "It is low, for people of six or seven." }
    - model: tree
      description: The church began under trees like this one, before it was allowed a roof.
  details:
    church, ground: The First Baptist congregation dates itself from 1776, and is still meeting.

magazine:
  name: Magazine
  article: the
  region: Francis Street
  landmark: true
  scene: field
  plan: meadow
  description: >-
    The colony kept its gunpowder in this eight-sided tower, until the Governor had it taken away in the night
    and was surprised at the fuss. Barrels are stacked by the wall. The cooking fire is a very long way from
    them.
  brief: The eight-sided tower.
  exits: { north: courthouse }
  props:
    - model: magazine
      name: eight-sided tower
      aliases: wall
      description: >-
        Built in 1715. It has since been a market, a church, a dancing school and a stable, and found them all
        quieter.
    - model: barrels
      aliases: gunpowder
      description: They are marked POWDER, and contain the guards' sandwiches.
      responses:
        open: The guards would defend those sandwiches to the last man.
    - model: campfire
      name: cooking fire
      description: It is being watched by three people with buckets.

armoury:
  name: Public Armoury
  article: the
  aliases: [armoury, armory, forge, smithy, blacksmith]
  region: Francis Street
  scene: street
  plan: square
  size: small
  scenery: dirt
  description: >-
    James Anderson's forge mended muskets for the whole of Virginia, and now makes nails for the whole of the
    town. The anvil rings, the hearth breathes, and everything that is not red hot is black.
  brief: Soot and sparks.
  exits: { north: printing-office }
  props:
    - { model: smithy, name: forge, description: "Long, low and full of chimneys." }
    - model: anvil
      aliases: nails
      description: >-
        A good smith makes a nail in under a minute, and is asked forty times a day whether it is hot.
      responses:
        touch: Yes, it is hot.
        knock, ring: Ting. Mr Clinker waits politely for the rest.
    - model: fireplace
      name: hearth
      description: It is hot.
      responses:
        touch: It is still hot.
