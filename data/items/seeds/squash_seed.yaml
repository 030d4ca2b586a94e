name: squash seed
description: One is plenty. Neighbours of people who sow two stop answering the door.
value: 96
stackable: true
farming:
  patch: vegetable
  level: 50
  grow_minutes: 22
  produce: squash
  quantity: 6-11
  plant_xp: 289
  harvest_xp: 192
  disease_chance: 0.15
