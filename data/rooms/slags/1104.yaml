name: The Wallows
description: >-
  Warm mud lies in the hollows between the tips. The boar that use it come out glazed, and harden in the wind.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1116
  east: 1105
  west: 1103
objects:
  - name: mud
    aliases: [hollows]
    description: A complete cast of a pig stands on the bank, where its owner backed out.
    hidden: true
mobs:
  - glazed_boar
  - glazed_boar
