name: Bell Furnace
description: >-
  An engine bell stands mouth-up on a brick hearth, roaring quietly. Ore goes in at the top; the anvil is
  next door to the east.
area: Central Market
map_symbol: "F"
color: "CA"
landmarks: [furnace]
exits:
  north: 6
  east: 19
  west: 7
objects:
  - id: furnace
  - name: bell
    aliases: [engine]
    description: >-
      Rated for three thousand degrees and the outer planets. Chalked on the side: 1 COPPER + 1 TIN =
      BRONZE. STOP ASKING.
    hidden: true
