name: survey probe
aliases: [wreck]
description: All dishes and booms, and packed as tight as an egg with sealed grey boxes.
color: "89"
gather:
  skill: scavenging
  level: 50
  xp: 55
  tool_type: prybar
  success: {base: 0.42, per_level: 0.004, cap: 0.57}
  deplete_timer: 130
  respawn_ticks: 13
  nest_chance: 20
  nest_item: gyro
  drops:
    - {item: avionic_scrap}
