name: Pit
description: It is shallow.
exits: {south: 2}
objects: [copper_rock]
mobs: [rat]
