name: pepper seed
description: Wash your hands after sowing, and before anything else.
value: 52
stackable: true
farming:
  patch: vegetable
  level: 40
  grow_minutes: 18
  produce: pepper
  quantity: 6-10
  plant_xp: 191
  harvest_xp: 135
  disease_chance: 0.15
