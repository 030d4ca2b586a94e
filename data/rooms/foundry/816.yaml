name: Joiners' Passage
description: >-
  Shavings lie ankle deep between the workshops. Half-built chairs hang on pegs outside, out of the way of the
  carts.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  east: 818
  west: 817
objects:
  - name: chairs
    description: >-
      All have straps and a cup holder. The pattern came from the only chair the first joiner had seen.
    hidden: true
