name: eel spot
aliases: [fishing spot]
description: What looks like a bundle of hose keeps rearranging itself. Try a rod and bait.
color: "4B"
gather:
  skill: fishing
  level: 40
  xp: 54
  tool_type: rod
  bait: bait
  success: {base: 0.43, per_level: 0.004, cap: 0.58}
  drops:
    - {item: raw_eel}
