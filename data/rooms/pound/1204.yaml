name: Front Desk
description: >-
  A high desk faces a low bench. Rubber stamps hang behind it on a wheel, and the carpet is worn through where
  people shift their feet.
area: The Pound
map_symbol: "#"
color: "67"
landmarks: [registrar]
exits:
  north: 1210
  south: 1201
  east: 1206
  west: 1205
objects:
  - name: stamps
    aliases: [wheel]
    description: REFUSED, DECLINED, NOTED and, under a cobweb, YES.
    hidden: true
mobs:
  - pound_clerk
  - registrar
