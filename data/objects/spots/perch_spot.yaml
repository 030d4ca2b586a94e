name: perch spot
aliases: [fishing spot]
description: Striped backs hang in the shade. They will take bait from a rod.
color: "4B"
gather:
  skill: fishing
  level: 5
  xp: 21.5
  tool_type: rod
  bait: bait
  success: {base: 0.49, per_level: 0.01, cap: 0.74}
  drops:
    - {item: raw_perch}
