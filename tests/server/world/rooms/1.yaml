name: Test Market
description: Stalls lean on one another.
exits: {west: 2, east: 3, north: 4}
spawns:
  - {id: pickaxe, quantity: 1, respawn_ticks: 100000}
  - {id: wire, quantity: 1, respawn_ticks: 100000}
