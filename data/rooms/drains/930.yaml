name: The Narrowing
description: >-
  The tunnel closes to a greasy slot. Lumps break from the walls and roll after you, uphill if need be.
area: The Drains
environment: tunnel
map_symbol: x
color: "5E"
exits:
  south: 931
  west: 929
objects:
  - name: slot
    aliases: [lumps]
    description: A ganger's helmet is set in the wall, lamp still on.
    hidden: true
mobs:
  - fat_lump
  - fat_lump
