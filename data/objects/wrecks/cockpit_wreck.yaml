name: cockpit wreck
description: The nose of a shuttle, with both seats still adjusted. The instruments are behind the dash.
color: "89"
gather:
  skill: scavenging
  level: 40
  xp: 43
  tool_type: prybar
  success: {base: 0.43, per_level: 0.004, cap: 0.58}
  deplete_timer: 120
  respawn_ticks: 12
  nest_chance: 20
  nest_item: gyro
  drops:
    - {item: avionic_scrap}
