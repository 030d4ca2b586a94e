name: Gun Room
description: >-
  Racks of sporting pieces line a room with a tiled floor. There was never any game, so the loaders have had
  to use their judgement.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1607
objects:
  - name: racks
    aliases: [pieces]
    description: The game book lists clay, clay, clay, a chandelier and clay.
    hidden: true
mobs:
  - gun_loader
  - gun_loader
