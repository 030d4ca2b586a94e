name: scrap heap
aliases: [wreck]
description: >-
  Brackets, casings and dead appliances, loose enough for bare hands. {command}scavenge{/} it, then take the
  scrap to a rig.
color: "89"
gather:
  skill: scavenging
  level: 1
  xp: 15
  ticks: 5
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  nest_chance: 20
  nest_item: burnt_fuse
  drops:
    - {item: rusty_scrap}
