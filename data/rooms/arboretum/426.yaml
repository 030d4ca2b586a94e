name: The Long Bough
description: >-
  A cedar limb runs out level for forty metres, getting thinner. It has opinions about the last five.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  east: 427
  west: 425
objects:
  - id: thin_end
  - name: limb
    description: Runners have cut their initials along it. They get shorter towards the end.
    hidden: true
