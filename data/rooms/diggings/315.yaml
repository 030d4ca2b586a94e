name: Ringing Gallery
description: >-
  Pillars of nickel hold up the roof, and each gives a different note. The day shift can play most of a
  hymn.
area: The Diggings
map_symbol: "*"
color: "6D"
exits:
  south: 313
  east: 314
objects:
  - id: ore_chute_back
  - id: nickel_rock
  - id: nickel_rock
  - name: pillars
    description: The B flat has been mined out. There was a strike over it.
    hidden: true
