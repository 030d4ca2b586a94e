name: trout spot
aliases: [fishing spot]
description: Quick shapes hold still in the fastest water. It takes a rod and bait.
color: "4B"
gather:
  skill: fishing
  level: 20
  xp: 32
  tool_type: rod
  bait: bait
  success: {base: 0.47, per_level: 0.004, cap: 0.62}
  drops:
    - {item: raw_trout}
