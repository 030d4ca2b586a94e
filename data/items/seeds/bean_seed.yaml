name: bean seed
description: A speckled bean, of no use in exchange for livestock.
value: 28
stackable: true
farming:
  patch: vegetable
  level: 30
  grow_minutes: 14
  produce: bean
  quantity: 5-9
  plant_xp: 121
  harvest_xp: 98
  disease_chance: 0.15
