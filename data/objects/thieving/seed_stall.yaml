name: seed stall
description: Twists of paper in an egg tray, each small enough to go up a sleeve.
color: "B3"
steal:
  level: 10
  xp: 21.5
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 3
  damage: 1-2
  stun_ticks: 5
  fail_message: The tray tips, and a dibber catches you behind the ear.
  drops:
    - {table: seeds_low, weight: 12}
    - {table: seeds_mid, weight: 1}
    - {item: compost, weight: 2}
