name: saffron seed
description: A corm in a hairy coat, numbered by hand. Only a hothouse will do.
value: 840
stackable: true
farming:
  patch: hothouse
  level: 90
  grow_minutes: 48
  produce: saffron
  quantity: 8-14
  plant_xp: 1266
  harvest_xp: 652
  disease_chance: 0.15
