name: copper rock
description: >-
  A boulder streaked green, and bright as a kettle where it is chipped. Any pickaxe will do; {command}mine
  copper{/}.
color: "AD"
gather:
  skill: mining
  level: 1
  tool_type: pickaxe
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  respawn_ticks: 4
  drops:
    - {item: copper_ore, xp: 17.5, depletes: true}
