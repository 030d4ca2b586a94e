name: sideboard
description: Laden with the second-best silver. It can be robbed when no footman is standing.
guard_mob: footman
steal:
  level: 85
  xp: 360
  success: {base: 0.6, per_level: 0.01, cap: 0.95}
  respawn_ticks: 12
  damage: 5-10
  drops:
    - {table: pockets_80, weight: 30}
    - {item: silver_spoon, weight: 9}
    - {item: family_silver}
