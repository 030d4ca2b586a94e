name: seized goods
description: >-
  A tarpaulin over a heap of other people's valuables. The mastiffs would have to be out of the way first.
guard_mob: pound_mastiff
steal:
  level: 40
  xp: 110
  success: {base: 0.6, per_level: 0.01, cap: 0.95}
  respawn_ticks: 12
  damage: 2-5
  drops:
    - {table: pockets_40, weight: 3}
    - {table: loot_40}
