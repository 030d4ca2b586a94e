name: Yard
area: Test Bench
description: Crates lean on one another.
exits: {west: 2, east: 3}
spawns: [{id: pickaxe, quantity: 1}]
