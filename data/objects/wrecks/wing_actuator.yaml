name: wing actuator
aliases: [wreck]
description: A seized joint the height of a house. Everything in it is the best that money could buy.
color: "89"
gather:
  skill: scavenging
  level: 90
  xp: 118
  tool_type: prybar
  success: {base: 0.35, per_level: 0.004, cap: 0.5}
  deplete_timer: 170
  respawn_ticks: 17
  nest_chance: 20
  nest_item: core
  drops:
    - {item: wing_scrap}
