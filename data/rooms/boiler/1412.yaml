name: Relay Aisle
description: >-
  Cabinets click to each other along a narrow passage. Blue sparks jump the gap at about the height of an ear.
area: The Boiler
map_symbol: x
color: "83"
exits:
  east: 1413
  west: 1411
objects:
  - name: cabinets
    aliases: [sparks]
    description: A moth is taped inside one door, with a note saying FOUND IT.
    hidden: true
mobs:
  - flashover
  - flashover
