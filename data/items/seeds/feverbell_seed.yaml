name: feverbell seed
description: A pod that is always a degree or two above the weather.
value: 76
stackable: true
farming:
  patch: herb
  level: 40
  grow_minutes: 13
  produce: dirty_feverbell
  quantity: 7-12
  plant_xp: 138
  harvest_xp: 82
  disease_chance: 0.15
