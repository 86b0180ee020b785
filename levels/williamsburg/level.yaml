# The places are real, and lie as they do in the restored town today. The people and their troubles are invented.
format: 1
title: The Printer's Devil
intro: >-
  In Colonial Williamsburg it is the eighteenth century every day until five. This afternoon the Declaration
  of Independence is to be read from the Courthouse steps, as it was in July 1776, and you have been lent a
  pair of breeches and made the printer's apprentice. It is your first morning. The printer has already sent
  to ask where you are.
goal:
  - if: { awarded: reading }
    text: See the rest of the town if you like, then go east from the Capitol to supper.
  - if: { awarded: printed }
    text: Bring the broadside, and a drummer, to the crier at the Courthouse.
  - if: { deposited: [paper, ink, type] }
    text: Pull the press, and print the Declaration.
  - if: { visited: pressroom }
    text: Bring Mrs Quoin her paper, ink and type.
    count: [{ deposited: paper }, { deposited: ink }, { deposited: type }]
  - Report to the Printing Office, east along the main street, and get the Declaration printed and read.
start: wren
facing: east
time: dawn

journeys:
  mile:
    visit:
      - wren
      - merchants-square
      - bruton
      - geddy
      - courthouse
      - prentis
      - printing-office
      - raleigh
      - apothecary
      - capitol
    points: 10
    title: walking Duke of Gloucester Street from end to end
  government:
    visit: [palace, courthouse, capitol, gaol]
    points: 5
    title: seeing where laws were made, signed, applied and regretted
  trades:
    visit: [geddy, cabinetmaker, armoury, apothecary, pressroom]
    points: 5
    title: calling on five trades
  other-half:
    visit: [bray-school, randolph]
    points: 10
    title: learning about the other half of the town

awards:
  printed: { points: 20, title: printing the Declaration }
  drummer-ready: { points: 10, title: reuniting a drummer with her drum }
  smith-fed: { points: 5, title: feeding the blacksmith }
  reading: { points: 30, title: having the Declaration read }

endings:
  supper: >-
    At Mrs Campbell's tavern they have kept you a chair, between the printer and the drum. There is spoon
    bread, and a fiddle, and a napkin the size of a sail. You have ink on both ears, and it will not come off
    until Thursday. Nobody at the table would dream of washing it.

ranks:
  Visitor: 0
  Printer's Devil: 25
  Apprentice: 55
  Journeyman: 85
  Printer to the Commonwealth: 100

synonyms:
  jail: gaol

hints:
  - if: [{ awarded: reading }, { not: { deposited: primer } }]
    needs: primer
    text: Supper is east of the Capitol. If you have time, the primer from the College is for the Bray School.
  - if: [{ awarded: reading }, { not: { deposited: lozenges } }]
    needs: lozenges
    text: Supper is east of the Capitol. If you have time, the apothecary's lozenges are for the crier.
  - if: { awarded: reading }
    text: Supper is east of the Capitol. For every last point, visit every side street.
  - if: { not: { visited: pressroom } }
    text: The Printing Office is on the main street, two stops east of the Courthouse. Go in.
  - if: { has: paper }
    text: Give the paper to Mrs Quoin, inside the Printing Office.
  - if: { not: { deposited: paper } }
    needs: paper
    text: The paper is at Prentis Store, just west of the Printing Office. Give it to Mrs Quoin.
  - if: { has: cake }
    text: Give the ginger cake to the blacksmith, south of the Printing Office. He has the ink.
  - if: { not: { awarded: smith-fed } }
    needs: cake
    text: >-
      The blacksmith, south of the Printing Office, has the ink and has missed his breakfast. Go in at the
      Raleigh Tavern.
  - if: { not: { deposited: ink } }
    needs: ink
    text: Give the ink to Mrs Quoin.
  - if: [{ not: { awarded: find:type } }, { open: strongbox }]
    text: The type is in the strongbox at the Gaol, north of the Capitol.
  - if: [{ not: { awarded: find:type } }, { has: key }]
    text: That key opens the strongbox at the Gaol, north of the Capitol.
  - if: { not: { awarded: find:type } }
    needs: key
    text: >-
      The type was delivered to the Gaol, north of the Capitol, and locked up. The key was borrowed for an
      experiment at the Wythe House, on Palace Green.
  - if: { not: { deposited: type } }
    needs: type
    text: Give the bag of type to Mrs Quoin.
  - if: { not: { awarded: printed } }
    text: Everything is ready. Pull the press, inside the Printing Office.
  - if: [{ not: { awarded: drummer-ready } }, { has: drum }]
    text: Give the drum to the drummer at the Magazine, south of the Courthouse.
  - if: { not: { awarded: drummer-ready } }
    needs: drum
    text: >-
      The drummer is at the Magazine, south of the Courthouse. Her drum is in the maze behind the Palace.
  - needs: broadside
    text: Bring the drummer and the broadside to the Courthouse, and give the broadside to the crier.

walkthrough: |
  take primer
  east
  east
  south
  give primer to Mrs Gladwell
  north
  east
  north
  take key
  north
  north
  take drum
  south
  south
  east
  east
  south
  take paper
  east
  east
  in
  take cake
  out
  east
  take lozenges
  east
  north
  open strongbox
  take type
  south
  west
  west
  west
  south
  give cake to blacksmith
  north
  in
  give paper to Mrs Quoin
  give ink to Mrs Quoin
  give type to Mrs Quoin
  pull press
  out
  west
  west
  south
  give drum to Patience
  north
  give lozenges to crier
  give broadside to crier
  east
  east
  east
  east
  east
  east
