name: frozen tug
aliases: [wreck]
description: A yard tug, locked in ice to the portholes. The cold has kept its drive like new.
color: "89"
gather:
  skill: scavenging
  level: 70
  xp: 84
  tool_type: prybar
  success: {base: 0.38, per_level: 0.004, cap: 0.53}
  deplete_timer: 150
  respawn_ticks: 15
  nest_chance: 20
  nest_item: processor
  drops:
    - {item: drive_scrap}
