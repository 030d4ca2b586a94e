name: broker
description: >-
  She is enormously rich in cargoes that will never come, and carries some cash. It takes Thieving level 50.
color: "DE"
attackable: false
steal:
  level: 50
  xp: 84
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 3
  drops: [{table: pockets_50}]
  fail_message: The broker closes your position with a ledger.
