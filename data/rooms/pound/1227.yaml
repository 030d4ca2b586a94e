name: Signals Office
description: >-
  Headphones hang over a bank of dead radios. The watch is kept regardless, in case head office calls.
area: The Pound
map_symbol: x
color: "83"
exits:
  east: 1223
  west: 1226
objects:
  - name: radios
    aliases: [headphones]
    description: The log runs to 212 volumes. Volume 130 has a cough in it.
    hidden: true
mobs:
  - snoop_drone
