name: Cracked Shield
description: >-
  A wall of concrete four metres thick has a split in it, and a blade of blue light stands across the room.
  Lead bricks wait on a pallet.
area: The Boiler
map_symbol: "!"
color: "E2"
hazard: radiation
exits:
  south: 1423
  east: 1419
objects:
  - name: split
    aliases: [light]
    description: The gang steps over it. This does no good, but it would feel rude not to.
    hidden: true
mobs:
  - shield_crack
  - shield_crack
