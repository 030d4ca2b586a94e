name: carp spot
aliases: [fishing spot]
description: Round mouths open and shut at the surface, waiting for a rod and bait.
color: "4B"
gather:
  skill: fishing
  level: 10
  xp: 26
  tool_type: rod
  bait: bait
  success: {base: 0.48, per_level: 0.004, cap: 0.63}
  drops:
    - {item: raw_carp}
