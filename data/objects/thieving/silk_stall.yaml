name: silk stall
description: Bolts of parachute hang to the ground, with room for a person behind them.
color: "B3"
steal:
  level: 35
  xp: 46
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 4
  damage: 1-4
  stun_ticks: 5
  fail_message: The whole bolt unrolls, and the pole follows it on to your head.
  drops:
    - {item: silk, weight: 3}
    - {item: linen, weight: 3}
    - {item: felt, weight: 3}
    - {item: thread, weight: 2, quantity: 5-15}
