name: The Confluence
description: >-
  Three channels meet in a slow whirlpool. Things go round in it for years, and some have started to hunt.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
multi_combat: true
exits:
  south: 907
  east: 919
  west: 905
objects:
  - name: flotsam
    description: A doll, a ladle and a hat pass in that order. On the next turn the doll is wearing the hat.
    hidden: true
mobs:
  - whirl_eel
  - whirl_eel
