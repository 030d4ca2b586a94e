name: lanternfish spot
aliases: [fishing spot]
description: Lights move about far down, like a town. They rise only to a rod with glow bait.
color: "4B"
gather:
  skill: fishing
  level: 80
  xp: 122
  tool_type: rod
  bait: glow_bait
  success: {base: 0.37, per_level: 0.004, cap: 0.52}
  drops:
    - {item: raw_lanternfish}
