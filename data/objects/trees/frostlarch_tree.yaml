name: frostlarch tree
description: A black, knuckled tree that lives on starlight and takes its time.
color: "6E"
gather:
  skill: woodcutting
  level: 80
  xp: 126
  tool_type: axe
  success: {base: 0.37, per_level: 0.004, cap: 0.52}
  deplete_timer: 170
  respawn_ticks: 22
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: frostlarch_log}
