name: Cloakroom
description: >-
  An attendant made of walnut takes anything and gives a brass disc for it. This is the bank; the others are
  its branches.
area: The House
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  east: 1604
  west: 1608
objects:
  - bank_booth
  - name: discs
    aliases: [pegs]
    description: >-
      There is a peg for every person on Icarus, with the name already on. There are a good many more after
      that.
    hidden: true
