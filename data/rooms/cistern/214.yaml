name: Crayfish Rocks
description: >-
  Broken concrete lies tumbled at the waterline, with feelers sticking out of every gap. Floats made of
  light bulbs mark the traps.
area: The Cistern
map_symbol: "~"
color: "25"
exits:
  south: 215
  east: 213
objects:
  - id: crayfish_spot
  - id: crayfish_spot
  - name: floats
    aliases: [bulbs]
    description: One of them is lit. Its owner has been offered a great deal for that trap.
    hidden: true
