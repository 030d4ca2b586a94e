name: dead motor
aliases: [wreck]
description: A motor as big as a cow, with its windings showing. A prybar will get them out.
color: "89"
gather:
  skill: scavenging
  level: 10
  xp: 19.5
  tool_type: prybar
  success: {base: 0.48, per_level: 0.004, cap: 0.63}
  deplete_timer: 90
  respawn_ticks: 9
  nest_chance: 20
  nest_item: relay
  drops:
    - {item: wiring_scrap}
