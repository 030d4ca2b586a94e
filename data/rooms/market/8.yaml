name: Hacking Lab
description: >-
  A former ticket office, kept dark for the sake of the screens. Cables come in through every window, and
  the walls are chalked with maps of a network of twenty nodes.
area: Central Market
map_symbol: "H"
color: "27"
landmarks: [lab, hacking]
exits:
  east: 9
  west: 6
objects:
  - id: terminal_basic
  - id: netrunner
  - name: maps
    aliases: [chalk, walls]
    description: >-
      Twenty circles, each joined to three others, drawn over and over. In one corner someone has written:
      it keeps leaving the same numbers.
    hidden: true
  - name: screens
    description: Thirty are stacked here and one works. The others are for morale.
    hidden: true
