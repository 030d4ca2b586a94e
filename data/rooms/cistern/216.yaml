name: Mud Flats
description: >-
  The water has left here within living memory. Crabs the size of footstools pick over the cracked mud,
  wearing whatever they found.
area: The Cistern
map_symbol: "x"
color: "5F"
exits:
  north: 215
  east: 217
objects:
  - name: mud
    description: A mooring ring is set in the wall, well above your head.
    hidden: true
mobs:
  - mud_crab
  - mud_crab
  - mud_crab
  - mud_crab
