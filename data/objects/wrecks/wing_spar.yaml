name: wing spar
aliases: [wreck]
description: A broken rib of the Wings, trailing foil. The Wrights have chalked it as past mending.
color: "89"
gather:
  skill: scavenging
  level: 80
  xp: 97
  tool_type: prybar
  success: {base: 0.37, per_level: 0.004, cap: 0.52}
  deplete_timer: 160
  respawn_ticks: 16
  nest_chance: 20
  nest_item: core
  drops:
    - {item: wing_scrap}
