name: Deckwright's
description: >-
  Circuit boards are cut, stitched and bound in leather here. A soldering iron heats in a candle flame.
area: Foundry Row
map_symbol: d
color: "27"
landmarks: [deckwright]
exits:
  north: 824
  west: 820
objects:
  - deck_bench
  - charging_post
  - name: boards
    description: >-
      Nobody knows what the parts do. The deckwright copies a working one exactly, including the thumbprint.
    hidden: true
mobs:
  - deckwright
