name: Family Mode
description: >-
  Reserved for Marrables. Adds 15% to all five fighting levels, and hitpoints come back five times as fast.
category: combo
level: 99
drain: 45
boosts: {attack: 15, strength: 15, defense: 15, ranged: 15, science: 15}
regeneration: 5
