name: Ballistic Solver
description: Draws the whole arc before you loose. Adds 15% to Ranged.
category: boost
level: 44
drain: 20
boosts: {ranged: 15}
