name: fines box
description: A tin box with a slot, under the sergeant's eye.
guard_mob: bailiff_sergeant
steal:
  level: 65
  xp: 210
  success: {base: 0.6, per_level: 0.01, cap: 0.95}
  respawn_ticks: 12
  damage: 4-8
  drops:
    - {table: pockets_60, weight: 9}
    - {item: share_certificate}
