name: potato seed
description: A wizened potato with ambitions. {command}plant{/} it in a vegetable patch.
value: 2
stackable: true
farming:
  patch: vegetable
  level: 1
  grow_minutes: 3
  produce: potato
  quantity: 4-7
  plant_xp: 13.5
  harvest_xp: 14
