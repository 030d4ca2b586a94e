name: melon seed
description: Spat out at a directors' picnic, some generations back. It needs a hothouse.
value: 300
stackable: true
farming:
  patch: hothouse
  level: 70
  grow_minutes: 34
  produce: melon
  quantity: 7-12
  plant_xp: 642
  harvest_xp: 383
  disease_chance: 0.15
