name: Coke Yard
description: >-
  Black heaps rise higher than the walls. Something has been eating the fuel, and leaving small, hot
  droppings.
area: Foundry Row
map_symbol: x
color: "83"
exits:
  north: 827
  west: 829
objects:
  - name: droppings
    description: Still glowing. The yardman collects them for his pipe.
    hidden: true
mobs:
  - coke_beetle
  - coke_beetle
  - coke_beetle
