name: coffee seed
description: A green bean from the boardroom pot plant. It needs a hothouse.
value: 170
stackable: true
farming:
  patch: hothouse
  level: 60
  grow_minutes: 28
  produce: coffee
  quantity: 7-12
  plant_xp: 444
  harvest_xp: 265
  disease_chance: 0.15
