name: dripmoss seed
description: A damp crumb of spores in a twist of foil.
value: 48
stackable: true
farming:
  patch: herb
  level: 30
  grow_minutes: 11
  produce: dirty_dripmoss
  quantity: 6-11
  plant_xp: 95
  harvest_xp: 63
  disease_chance: 0.15
