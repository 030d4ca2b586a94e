name: Purple Ladder
description: >-
  Rungs climb to a drain in Foundry Row, through a steady drizzle of dye. Everything here is the colour of a
  bruise.
area: The Drains
environment: tunnel
map_symbol: "<"
color: "65"
exits:
  south: 918
  west: 916
  up: 813
objects:
  - name: rungs
    description: >-
      Handprints in eleven colours. The Bailiffs once solved a burglary with them, and still talk about it.
    hidden: true
