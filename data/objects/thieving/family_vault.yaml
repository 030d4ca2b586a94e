name: family vault
description: A white door with nine levers, dusted daily. Only a fine lockpick will reach them all.
color: "B3"
steal:
  level: 90
  xp: 255
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 9
  damage: 1-9
  stun_ticks: 5
  fail_message: "\"Not that door, please,\" says a pleasant voice, and the handle bites."
  condition: {has_item: fine_lockpick}
  blocked_message: The levers lie too deep for anything but a fine lockpick, smithed from invar.
  drops:
    - {item: credits, weight: 8, quantity: 260-600}
    - {item: share_certificate, weight: 4}
    - {item: platinum_bar, weight: 2}
    - {table: gems_high, weight: 2}
    - {item: family_silver, weight: 1}
