name: sootwort seed
description: Indistinguishable from soot until it comes up.
value: 16
stackable: true
farming:
  patch: herb
  level: 10
  grow_minutes: 7
  produce: dirty_sootwort
  quantity: 5-9
  plant_xp: 39
  harvest_xp: 32
  disease_chance: 0.15
