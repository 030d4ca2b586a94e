name: Melted Village
description: >-
  A street of cabins has slumped into smooth humps, with the door handles still on. The lockers underneath
  kept rather well.
area: The Glass
map_symbol: "%"
color: "89"
pvp: true
exits:
  east: 1326
  west: 1324
objects:
  - choir_coffer
  - name: cabins
    aliases: [humps]
    description: A doormat says WELCOME through a hand's depth of glass.
    hidden: true
