name: Under the Liner
description: >-
  The Duchess of Ceres lies on her belly, three hundred metres long. A boarding net hangs down her side, and
  apprentices race along the top for bets.
area: Breakers' Field
map_symbol: "^"
color: "89"
landmarks: [liner]
exits:
  north: 520
  south: 521
  east: 513
  west: 524
  up: 525
objects:
  - name: liner
    aliases: [duchess]
    description: >-
      She is being dismantled from the stern at about a metre a year. Tickets for the bow are still valid.
    hidden: true
