name: birch sapling
description: A white switch in a helmet full of soil, ready for a tree patch.
value: 40
farming:
  patch: tree
  level: 15
  grow_minutes: 30
  produce: birch_log
  quantity: 10-16
  plant_xp: 150
  harvest_xp: 65
  disease_chance: 0.15
