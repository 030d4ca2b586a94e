name: blue sorrel seed
description: Three-cornered, and stains the palm like ink.
value: 116
stackable: true
farming:
  patch: herb
  level: 50
  grow_minutes: 15
  produce: dirty_blue_sorrel
  quantity: 7-13
  plant_xp: 197
  harvest_xp: 112
  disease_chance: 0.15
