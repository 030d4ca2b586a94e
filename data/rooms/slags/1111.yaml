name: Kennel Gully
description: >-
  Burrows riddle both banks, and the bones outside are sorted by size. The dogs were bred to guard a car park
  and still think in bays.
area: The Slags
map_symbol: x
color: "83"
exits:
  south: 1102
  east: 1112
objects:
  - name: burrows
    aliases: [bones]
    description: A scrap of harness says PLEASE DO NOT PET ME, I AM WORKING.
    hidden: true
mobs:
  - slag_hound
  - slag_hound
  - slag_hound
