name: ductmint seed
description: Fine as dust, and found in every air filter. It wants a herb patch.
value: 8
stackable: true
farming:
  patch: herb
  level: 1
  grow_minutes: 5
  produce: dirty_ductmint
  quantity: 5-8
  plant_xp: 22.5
  harvest_xp: 19.5
