name: gem rock
description: A split bubble in the rock, lined with points. There is no telling which kind will come away.
color: "C6"
gather:
  skill: mining
  level: 35
  xp: 104
  tool_type: pickaxe
  success: {base: 0.22, per_level: 0.002, cap: 0.35}
  start_message: You start tapping round the edge of the bubble, gently.
  respawn_ticks: 10
  drops:
    - {item: uncut_quartz, weight: 20}
    - {item: uncut_olivine, weight: 20}
    - {item: uncut_opal, weight: 18}
    - {item: uncut_garnet, weight: 14, depletes: true}
    - {item: uncut_topaz, weight: 12, level: 40, depletes: true}
    - {item: uncut_spinel, weight: 9, level: 50, depletes: true}
    - {item: uncut_sapphire, weight: 7, level: 60, depletes: true}
    - {item: uncut_diamond, weight: 5, level: 70, depletes: true}
    - {item: uncut_moissanite, weight: 3, level: 80, depletes: true}
    - {item: uncut_noonstone, weight: 2, level: 90, depletes: true}
