name: Chimney Pots
description: >-
  Pots stand in a row along the ridge, just too high to step over. You can tell what everyone is having for
  supper.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  south: 731
  west: 729
objects:
  - id: chimney_stack
  - name: pots
    description: Carp, carp, carp, beans, carp.
    hidden: true
