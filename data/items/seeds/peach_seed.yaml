name: peach seed
description: A wrinkled stone from the Seed Vault, bred to fruit in a hothouse within the hour.
value: 420
stackable: true
farming:
  patch: hothouse
  level: 80
  grow_minutes: 40
  produce: peach
  quantity: 8-13
  plant_xp: 895
  harvest_xp: 483
  disease_chance: 0.15
