name: frostlace seed
description: Six-pointed. No two are alike, which makes them hard to grade.
value: 260
stackable: true
farming:
  patch: herb
  level: 70
  grow_minutes: 19
  produce: dirty_frostlace
  quantity: 8-15
  plant_xp: 359
  harvest_xp: 177
  disease_chance: 0.15
