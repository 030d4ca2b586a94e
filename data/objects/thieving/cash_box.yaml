name: cash box
description: Black japanned steel, with a better opinion of its lock than a lockpick has.
color: "B3"
steal:
  level: 30
  xp: 67
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 6
  damage: 1-4
  stun_ticks: 5
  fail_message: The pick slips and goes under your thumbnail.
  drops:
    - {item: credits, weight: 10, quantity: 25-70}
    - {item: ration_token, weight: 3, quantity: 2}
    - {item: silver_spoon, weight: 2}
