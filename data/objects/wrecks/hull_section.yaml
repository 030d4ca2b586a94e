name: hull section
aliases: [wreck]
description: A curved piece of ship with half a name on it. The layers come apart under a prybar.
color: "89"
gather:
  skill: scavenging
  level: 20
  xp: 24
  tool_type: prybar
  success: {base: 0.47, per_level: 0.004, cap: 0.62}
  deplete_timer: 100
  respawn_ticks: 10
  nest_chance: 20
  nest_item: relay
  drops:
    - {item: hull_scrap}
