name: Executive Mode
description: Reserved for the board. Adds 15% to all five fighting levels.
category: combo
level: 92
drain: 40
boosts: {attack: 15, strength: 15, defense: 15, ranged: 15, science: 15}
