name: drive wreck
description: An engine lying on its side. Scavengers walk up the nozzle to work.
color: "89"
gather:
  skill: scavenging
  level: 60
  xp: 68
  tool_type: prybar
  success: {base: 0.4, per_level: 0.004, cap: 0.55}
  deplete_timer: 140
  respawn_ticks: 14
  nest_chance: 20
  nest_item: processor
  drops:
    - {item: drive_scrap}
