name: frostlarch sapling
description: Ankle high and forty years old. In warm soil it makes up for lost time.
value: 1880
farming:
  patch: tree
  level: 85
  grow_minutes: 240
  produce: frostlarch_log
  quantity: 10-16
  plant_xp: 4680
  harvest_xp: 2040
  disease_chance: 0.15
