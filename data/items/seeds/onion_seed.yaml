name: onion seed
description: Black specks in a screw of paper that makes the eyes smart.
value: 8
stackable: true
farming:
  patch: vegetable
  level: 10
  grow_minutes: 6
  produce: onion
  quantity: 4-7
  plant_xp: 34
  harvest_xp: 35
  disease_chance: 0.15
