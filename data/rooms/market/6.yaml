name: East Arcade
description:
  - text: >-
      Vendors sell fuses by the cupful from the steps of a dead escalator, under a string of lit bulbs. A bundle
      of cables as thick as a leg runs east along the gutter to the Hacking Lab.
    condition: {flag: arcade_lit}
  - text: >-
      Vendors sell fuses by the cupful from the steps of a dead escalator. A bundle of cables as thick as a leg
      runs east along the gutter to the Hacking Lab.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 4
  south: 18
  east: 8
  west: 1
objects:
  - light_cord
  - name: escalator
    aliases: [steps]
    description: It climbs six metres and stops at nothing. Traders on the top step pay less rent.
    hidden: true
  - name: cables
    description: >-
      Spliced, taped and spliced again. The Compact has been trying for years to find out whose meter they
      are on.
    hidden: true
mobs:
  - shopper
  - shopper
