name: Cat House
description: >-
  A row of cages stands with every door open. The panthers come back to sleep in them, and shut the doors if
  it is draughty.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  south: 419
  east: 421
objects:
  - name: cages
    aliases: [doors]
    description: The locks were electric and failed safe. It does not say for whom.
    hidden: true
mobs:
  - panther
  - panther
  - panther
