name: ghost ray spot
aliases: [fishing spot]
description: A paleness the size of a bedsheet slides by underneath. Bring a harpoon.
color: "4B"
gather:
  skill: fishing
  level: 90
  xp: 163
  tool_type: harpoon
  success: {base: 0.35, per_level: 0.004, cap: 0.5}
  drops:
    - {item: raw_ghost_ray}
