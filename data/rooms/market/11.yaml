name: Quarry Floor
description: >-
  Terraces of cut rock step down to a puddle and a winch. Beside the winch, a ladder drops into the
  Diggings.
area: Central Market
map_symbol: "*"
color: "AD"
exits:
  north: 10
  east: 22
  down: 301
objects:
  - id: clay_rock
  - id: copper_rock
  - id: tin_rock
  - name: winch
    description: The rope is marked off in tens of metres. The marks stop at three hundred; the rope goes on.
    hidden: true
  - name: puddle
    description: Bright green, with a boot in it.
    hidden: true
