name: gem stall
description: Stones on black felt, under a glass lid with a tired catch.
color: "B3"
steal:
  level: 55
  xp: 77
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 5
  damage: 1-6
  stun_ticks: 5
  fail_message: The lid drops on your fingers.
  drops:
    - {table: gems_low, weight: 8}
    - {table: gems_mid, weight: 5}
    - {table: gems_high, weight: 1}
