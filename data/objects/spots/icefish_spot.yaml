name: icefish spot
aliases: [fishing spot]
description: The water in this gap seems empty, but it has eyes in it. A rod and bait will prove it.
color: "4B"
gather:
  skill: fishing
  level: 70
  xp: 107
  tool_type: rod
  bait: bait
  success: {base: 0.38, per_level: 0.004, cap: 0.53}
  drops:
    - {item: raw_icefish}
