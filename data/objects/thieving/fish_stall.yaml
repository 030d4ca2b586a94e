name: fish stall
description: The catch lies on a sloping door. Now and then one slides off without help.
color: "B3"
steal:
  level: 20
  xp: 29.5
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 4
  damage: 1-3
  stun_ticks: 5
  fail_message: A crayfish on the slab turns out to be on duty.
  drops:
    - {item: raw_carp, weight: 5}
    - {item: raw_trout, weight: 5}
    - {item: smoked_trout, weight: 2}
    - {item: raw_crayfish, weight: 2}
    - {item: bait, weight: 3, quantity: 5-15}
