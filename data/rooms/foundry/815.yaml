name: Sawmill
description: >-
  A toothed disc from a rock cutter spins in a bench, driven by a belt that comes through the wall. Planks
  lean in stacks by kind.
area: Foundry Row
map_symbol: s
color: "B4"
landmarks: [sawmill]
exits:
  south: 801
  east: 814
objects:
  - sawmill
  - name: disc
    aliases: [belt]
    description: >-
      A board reads DAYS SINCE LAST ACCIDENT. The sawyer shows you how many on his fingers, which limits it to
      seven.
    hidden: true
