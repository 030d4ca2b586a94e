name: choir coffer
description: The Choir give up their goods before Noon, into this. The lock is hot, but takes a lockpick.
color: "B3"
steal:
  level: 80
  xp: 213
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 9
  damage: 1-8
  stun_ticks: 5
  fail_message: You lean on the lid, and sizzle.
  drops:
    - {item: credits, weight: 8, quantity: 180-420}
    - {item: gold_bar, weight: 3}
    - {table: gems_high, weight: 2}
    - {item: data_crystal, weight: 2}
    - {table: seeds_high, weight: 2}
