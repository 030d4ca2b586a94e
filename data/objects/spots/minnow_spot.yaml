name: minnow spot
aliases: [fishing spot]
description: The surface fizzes with tiny fish. With a hand net, {command}fish minnow{/}.
color: "4B"
gather:
  skill: fishing
  level: 1
  xp: 17.5
  tool_type: net
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  drops:
    - {item: raw_minnow}
