name: luggage locker
description: The owner meant to be back by Wednesday. A lockpick would end the wait.
color: "B3"
steal:
  level: 15
  xp: 43
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 5
  damage: 1-3
  stun_ticks: 5
  fail_message: The door springs open an inch, into your eye, and shuts again.
  drops:
    - {item: credits, weight: 8, quantity: 8-24}
    - {item: ration_token, weight: 3}
    - {item: linen, weight: 2}
    - {item: travel_cloak, weight: 1}
    - {item: silver_spoon, weight: 1}
