name: tomato seed
description: Recovered from the filter beds. Nobody asks further.
value: 16
stackable: true
farming:
  patch: vegetable
  level: 20
  grow_minutes: 10
  produce: tomato
  quantity: 5-8
  plant_xp: 69
  harvest_xp: 60
  disease_chance: 0.15
