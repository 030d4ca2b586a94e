name: Arcade
description: Every game on the rock is here.
exits: {west: 1}
