name: cargo lander
aliases: [wreck]
description: It came down on three of its four legs. The easy panels have gone, and the good ones have not.
color: "89"
gather:
  skill: scavenging
  level: 30
  xp: 34
  tool_type: prybar
  success: {base: 0.45, per_level: 0.004, cap: 0.6}
  deplete_timer: 110
  respawn_ticks: 11
  nest_chance: 20
  nest_item: servo
  drops:
    - {item: hull_scrap}
