# The places are real, and each road runs in the nearest of the four directions to its true one.
# The people, their errands and Lapwing Farm are invented.
format: 1
title: The Lancaster Quilt
intro: >-
  Six households in Lancaster County each promised one square for the quilt museum's new quilt. The show opens
  this evening, and the museum has so far received six apologies. You are Nell, walking in from the west. Your
  cousin Toby got off the bus at the wrong end of the county, and you can "switch" to him whenever you like.
goal:
  - if: { deposited: quilt }
    text: Finish any errands you like, then walk home together, west over the Wrightsville Bridge.
  - if: { awarded: find:quilt }
    text: Bring the quilt, and both cousins, to the museum at Penn Square.
  - if:
      all: &squares
        - { awarded: find:gold-square }
        - { awarded: rent }
        - { awarded: mill-run }
        - { awarded: horse-home }
        - { awarded: train-away }
        - { awarded: find:grey-square }
    text: Assemble the six squares, and bring the quilt to the museum at Penn Square.
  - if: { any: *squares }
    text: Gather the squares for the museum's quilt.
    count: *squares
  - Gather the six squares, assemble the quilt, and bring it to the museum at Penn Square.
start: bridge
facing: east
time: dusk

journeys:
  lincoln-highway:
    visit: [bridge, columbia, mountville, penn-square, ronks, paradise, gap]
    points: 10
    title: following the Lincoln Highway across the county
  river:
    visit: [chickies-rock, bridge, washington-boro]
    points: 5
    title: seeing the Susquehanna from above, across and beside
  old-houses:
    visit: [wheatland, rock-ford, herr-house, ephrata]
    points: 10
    title: calling at four old houses
  railways:
    visit: [columbia, station, strasburg, paradise]
    points: 5
    title: inspecting the county's railways

awards:
  rent: { points: 10, title: paying a year's rent with a rose }
  horse-home: { points: 10, title: walking Molasses home }
  train-away: { points: 10, title: getting the train away nearly on time }
  mill-run: { points: 20, title: running the mill together }

endings:
  home: >-
    You cross the river side by side, with the sun going down ahead of you and the lamps coming on behind. In
    the museum, people are already leaning as close to the quilt as Miss Thimbleby will let them. Grandmother
    has supper on the table in Wrightsville, and asks whether you did anything today. "Some sewing," says
    Toby.

ranks:
  Sunday Driver: 0
  Day Tripper: 25
  Good Neighbour: 55
  Pillar of the County: 85
  Wonderful Good: 100

synonyms:
  sew: assemble
  stitch: assemble

hints:
  - if: { deposited: all }
    text: >-
      Every errand is done. Your postcard lists the journeys, and home is west over the bridge, with both
      cousins.
  - if: { deposited: quilt }
    text: >-
      You may go home over the bridge, together. Or be neighbourly first. Not every parcel has been delivered
      from Washington Boro, Lititz, Ephrata, New Holland and Bird-in-Hand.
  - if: { awarded: find:quilt }
    needs: quilt
    text: >-
      Take the quilt in at Penn Square and give it to Miss Thimbleby. It takes two to spread, so ask your
      cousin to follow you.
  - if: { all: [{ it: lantern, in: $player }, { visited: strasburg }] }
    text: The conductor at Strasburg would be very glad of that lantern.
  - if: { has: rose }
    text: A red rose pays the rent at Manheim. From Columbia go north to Mount Joy, then east, then north.
  - if: { following: horse }
    text: Molasses lives at the farm just east of Bird-in-Hand, which is north of Ronks.
  - if: { not: { awarded: find:gold-square } }
    text: The gold square blew off a washing line in Columbia, and the wind was blowing north.
  - if: { not: { awarded: rent } }
    needs: rose
    text: >-
      The sexton at Manheim has the red square, and needs a red rose. They grow at Wheatland, just west of
      Penn Square.
  - if: { machine: horse, is: led }
    text: Molasses is waiting where you left him. Ask him to follow you to the farm, east of Bird-in-Hand.
  - if: { not: { awarded: horse-home } }
    needs: apple
    text: >-
      Lovina, east of Bird-in-Hand, has lost her horse. He is in Paradise, and would follow anyone who gave
      him an apple from Ronks.
  - if: { not: { awarded: mill-run } }
    text: >-
      The green square is in Mascot Mill, north of Bird-in-Hand. Bring both cousins. Turn the gate wheel,
      leave one cousin beside it (ask them to stay), and have the other go in and work the hoist.
  - if: { has: lantern }
    text: The conductor at Strasburg has the blue square, and would be very glad of that lantern.
  - if: { not: { awarded: train-away } }
    needs: lantern
    text: The conductor at Strasburg has the blue square. He left his lantern in Columbia.
  - if: { not: { awarded: find:grey-square } }
    text: The grey square was put somewhere safe at the Herr House, west of Strasburg. Open the chest.
  - needs: [gold-square, red-square, green-square, violet-square, blue-square, grey-square]
    text: >-
      All six squares have turned up. Bring them to one place, with both cousins if both have some, and
      "assemble quilt".

walkthrough: |
  read postcard
  east
  take lantern
  south
  take tomatoes
  north
  east
  east
  take rose
  west
  west
  north
  take gold square
  north
  east
  north
  give rose to sexton
  east
  east
  take pretzel
  south
  south
  north
  east
  east
  north
  take jar
  south
  east
  take horseshoe
  west
  south
  switch to Toby
  west
  west
  take apple
  east
  give apple to horse
  west
  north
  take pie
  east
  west
  north
  turn wheel
  switch to Nell
  in
  give pretzel to miller
  work hoist
  take green square
  out
  take pie
  Toby, follow me
  south
  east
  give horseshoe to Lovina
  west
  south
  south
  give lantern to conductor
  west
  open chest
  take grey square
  assemble quilt
  west
  north
  north
  northwest
  give tomatoes to Mrs Pickering
  give jar to Mrs Pickering
  southeast
  in
  give pie to Miss Thimbleby
  give quilt to Miss Thimbleby
  out
  west
  west
  west
  west
  west
