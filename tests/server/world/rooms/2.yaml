name: Test Quarry
description: A shallow pit.
exits: {east: 1}
objects:
  - id: copper_rock
