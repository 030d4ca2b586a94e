name: Peelings Chute
description: >-
  Everything the market sweeps away comes down here in a slow green landslide. The rats are sleek and have
  favourite stalls.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 908
  south: 903
  east: 901
objects:
  - name: landslide
    description: >-
      Today's layer is onion. There is a purse in it, already emptied by something with small hands.
    hidden: true
mobs:
  - drain_rat
  - drain_rat
