name: Market Quarry
description: >-
  The paving gives out and the asteroid shows through, streaked green with copper and grey with tin. A rack
  by the path holds pickaxes for anyone who needs one.
area: Central Market
map_symbol: "*"
color: "AD"
landmarks: [quarry, mining]
exits:
  south: 11
  east: 5
  west: 12
objects:
  - id: copper_rock
  - id: copper_rock
  - id: tin_rock
  - id: tin_rock
  - name: rack
    description: >-
      A card is nailed to it: GET PICKAXE, then MINE COPPER or MINE TIN. One of each makes bronze. No need
      to bring it back, nobody does.
    hidden: true
spawns:
  - {id: borrowed_pickaxe, quantity: 1, respawn_ticks: 3}
