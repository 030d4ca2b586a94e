name: rubber sapling
description: It springs upright however it is packed.
value: 144
farming:
  patch: tree
  level: 35
  grow_minutes: 60
  produce: rubber_log
  quantity: 10-16
  plant_xp: 462
  harvest_xp: 201
  disease_chance: 0.15
