name: flax seed
description: Glossy, flat and impossible to pick up off a floor.
value: 8
stackable: true
farming:
  patch: vegetable
  level: 22
  grow_minutes: 10
  produce: flax
  quantity: 5-8
  plant_xp: 72
  harvest_xp: 63
  disease_chance: 0.15
