name: ironbark sapling
description: Staked with a nail, which it has started to eat.
value: 420
farming:
  patch: tree
  level: 55
  grow_minutes: 120
  produce: ironbark_log
  quantity: 10-16
  plant_xp: 1392
  harvest_xp: 607
  disease_chance: 0.15
