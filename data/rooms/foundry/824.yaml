name: Pattern Store
description: >-
  Wooden models of every part of the Wings hang in the dark, numbered. There are gaps where the cold winters
  were.
area: Foundry Row
map_symbol: "#"
color: "AD"
exits:
  south: 823
  east: 825
objects:
  - name: models
    description: >-
      Part 4471, a wax valve, has been handled until it shines. The tag says WE NEED NINE THOUSAND.
    hidden: true
