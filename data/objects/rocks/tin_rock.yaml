name: tin rock
description: A grey boulder, freckled with dark crystals. Any pickaxe will do; {command}mine tin{/}.
color: "FA"
gather:
  skill: mining
  level: 1
  tool_type: pickaxe
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  respawn_ticks: 4
  drops:
    - {item: tin_ore, xp: 17.5, depletes: true}
