name: Lapidary
description: >-
  A quiet room where gems are ground on the platter of a disk drive. The floor is swept twice a day and the
  sweepings are locked up.
area: Foundry Row
map_symbol: j
color: "33"
landmarks: [jeweller]
exits:
  north: 818
  south: 804
  east: 820
objects:
  - gem_wheel
  - name: platter
    description: It once held the complete works of everybody. It puts a lovely edge on a garnet.
    hidden: true
mobs:
  - lapidary
