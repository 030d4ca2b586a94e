name: Lane
description: It leads to the pit.
exits: {east: 1, north: 4}
