name: nightcap seed
description: Sow it with your hand over it. It dislikes being seen.
value: 176
stackable: true
farming:
  patch: herb
  level: 60
  grow_minutes: 17
  produce: dirty_nightcap
  quantity: 8-14
  plant_xp: 270
  harvest_xp: 139
  disease_chance: 0.15
