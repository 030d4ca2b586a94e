name: barley seed
description: The part of last year's beer that was held back.
value: 8
stackable: true
farming:
  patch: vegetable
  level: 12
  grow_minutes: 7
  produce: barley
  quantity: 4-8
  plant_xp: 41
  harvest_xp: 39
  disease_chance: 0.15
