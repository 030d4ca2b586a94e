name: practice lock
description: A cash tin screwed to a post. The school puts small change in it for anyone with a lockpick.
color: "B3"
steal:
  level: 5
  xp: 30
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 5
  damage: 1
  stun_ticks: 5
  fail_message: A mousetrap inside the tin marks your work.
  drops:
    - {item: credits, weight: 8, quantity: 3-9}
    - {item: brass_button, weight: 2}
