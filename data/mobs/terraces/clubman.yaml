name: clubman
description: Asleep under a newspaper that his grandfather started. His pockets take Thieving level 70.
color: "DE"
attackable: false
steal:
  level: 70
  xp: 140
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 4
  drops: [{table: pockets_70}]
  fail_message: The clubman lashes out in a dream about the help.
