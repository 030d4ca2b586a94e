name: catfish spot
aliases: [fishing spot]
description: A slow boil of mud shows where something is hoovering. It takes a rod and bait.
color: "4B"
gather:
  skill: fishing
  level: 50
  xp: 71
  tool_type: rod
  bait: bait
  success: {base: 0.42, per_level: 0.004, cap: 0.57}
  drops:
    - {item: raw_catfish}
