name: pine tree
description: A scrubby pine, leaning away from the vents. Any axe will do; {command}chop pine{/}.
color: "6B"
gather:
  skill: woodcutting
  level: 1
  xp: 17.5
  tool_type: axe
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  respawn_ticks: 6
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: pine_log, weight: 4}
    - {item: pine_log, weight: 1, depletes: true}
