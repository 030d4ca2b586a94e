name: The Club
description: >-
  Leather armchairs face a window with a view of everyone else. Membership passes by inheritance, as do some
  of the naps.
area: The Terraces
map_symbol: "#"
color: "FF"
exits:
  south: 726
  west: 721
objects:
  - name: armchairs
    description: >-
      One has a card on it: RESERVED FOR THE CHAIR. It is plumped every night.
    hidden: true
mobs:
  - clubman
  - clubman
