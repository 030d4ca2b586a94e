name: practice lock
description: A cash tin screwed to a post. The school puts small change in it for anyone with a lockpick.
color: "B3"
steal:
  level: 5
  xp: 31
  tool_type: lockpick
  ticks: 4
  success: {base: 0.6, per_level: 0.005, cap: 0.9}
  respawn_ticks: 5
  damage: 1
  stun_ticks: 5
  fail_message: A mousetrap inside the tin marks your work.
  drops:
    - {item: credits, weight: 8, quantity: 3-9}
    - {item: brass_button, weight: 2}
