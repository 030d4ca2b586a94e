name: glowroot seed
description: A row of these marks its own place after dark.
value: 380
stackable: true
farming:
  patch: herb
  level: 80
  grow_minutes: 21
  produce: dirty_glowroot
  quantity: 9-16
  plant_xp: 470
  harvest_xp: 213
  disease_chance: 0.15
