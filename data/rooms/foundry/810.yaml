name: The Kilns
description: Three brick beehives glow at the mouth. Pots and bottles cool on racks, ticking.
area: Foundry Row
map_symbol: k
color: "A6"
landmarks: [kiln]
exits:
  north: 808
  east: 811
objects:
  - kiln
  - name: racks
    aliases: [bottles]
    description: >-
      The seconds are on the bottom shelf. Several look like people in the Row, and were not accidents.
    hidden: true
