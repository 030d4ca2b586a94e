name: Barrow Cross
description: >-
  Three paths meet at a wheelbarrow that lost its wheel and became a landmark. Marigolds grow in it now.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  north: 113
  south: 105
  east: 107
objects:
  - name: wheelbarrow
    aliases: [barrow]
    description: >-
      Directions are painted on its sides: sheds and mill north, goats west, market south and east.
    hidden: true
