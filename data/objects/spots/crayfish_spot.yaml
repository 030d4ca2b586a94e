name: crayfish spot
aliases: [fishing spot]
description: Feelers stick out from under every stone. A crayfish pot would fill.
color: "4B"
gather:
  skill: fishing
  level: 30
  xp: 44
  tool_type: pot
  success: {base: 0.45, per_level: 0.004, cap: 0.6}
  drops:
    - {item: raw_crayfish}
