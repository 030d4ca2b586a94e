name: The Hives
description: >-
  Filing cabinets stand in the clover with bees going in and out of the drawers. The keeper has left a veil
  on a nail.
area: The Allotments
map_symbol: ","
color: "DC"
exits:
  north: 118
  west: 116
objects:
  - id: beehive
  - name: cabinets
    aliases: [drawers]
    description: The bees have filled A to M. They show no interest in the rest of the alphabet.
    hidden: true
  - name: veil
    description: Made from a microphone cover. A tally of stings runs round the brim twice.
    hidden: true
