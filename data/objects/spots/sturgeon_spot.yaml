name: sturgeon spot
aliases: [fishing spot]
description: A row of plates breaks the surface and goes on breaking it. This is harpoon work.
color: "4B"
gather:
  skill: fishing
  level: 60
  xp: 82
  tool_type: harpoon
  success: {base: 0.4, per_level: 0.004, cap: 0.55}
  drops:
    - {item: raw_sturgeon}
