name: Boat Deck
description: >-
  Empty davits curve overhead. The lifeboats were the first things to be taken, and are now a street in the
  Cistern.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  south: 530
  east: 526
  down: 519
objects:
  - id: davit_arm
  - name: davits
    description: WOMEN, CHILDREN AND GRADES 7 AND ABOVE.
    hidden: true
