name: Dyers' Gutter
description: The lane is a different colour each day, depending on the drain. Today it is mostly purple.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 812
  east: 832
  west: 831
  down: 917
objects:
  - name: drain
    description: A rat looks out. It is also purple.
    hidden: true
spawns: [{id: bowl, quantity: 1, respawn_ticks: 300}]
