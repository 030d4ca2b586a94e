name: Dog Lines
description: >-
  Kennels face each other across a strip of raked gravel. Each dog has a rank, and several outrank their
  handlers.
area: The Pound
map_symbol: x
color: "83"
exits:
  north: 1212
  south: 1208
  east: 1207
objects:
  - name: kennels
    aliases: [gravel]
    description: The end kennel has a flagpole.
    hidden: true
mobs:
  - pound_mastiff
  - pound_mastiff
