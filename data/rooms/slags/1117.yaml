name: Rust Orchard
description: >-
  Reinforcing rods stand out of the ground in clumps, branched and flaking. Weeds have taken them for trees
  and climbed them.
area: The Slags
map_symbol: "+"
color: "F4"
exits:
  south: 1116
  east: 1118
objects:
  - iron_rock
  - carbon_rock
  - carbon_rock
  - name: rods
    aliases: [weeds]
    description: One has been grafted, by an optimist.
    hidden: true
