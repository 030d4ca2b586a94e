name: rustleaf seed
description: A brown flake that clings to the trowel.
value: 28
stackable: true
farming:
  patch: herb
  level: 20
  grow_minutes: 9
  produce: dirty_rustleaf
  quantity: 6-10
  plant_xp: 62
  harvest_xp: 44
  disease_chance: 0.15
