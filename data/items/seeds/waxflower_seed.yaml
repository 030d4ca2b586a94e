name: waxflower seed
description: It came down inside a drip from the Wings, and nobody planted it up there.
value: 560
stackable: true
farming:
  patch: herb
  level: 90
  grow_minutes: 23
  produce: dirty_waxflower
  quantity: 9-17
  plant_xp: 607
  harvest_xp: 264
  disease_chance: 0.15
