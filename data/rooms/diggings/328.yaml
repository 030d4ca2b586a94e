name: White Vein
description: >-
  A thread of platinum wanders across the roof. A cold draught whistles from a seam in the south wall.
area: The Diggings
map_symbol: "*"
color: "FF"
exits:
  south:
    room: 334
    condition: {player_flag: found_geode}
    blocked_message: The south wall is solid, though a thin draught comes from a seam in it.
  east: 329
  west: 327
objects:
  - id: platinum_rock
  - id: platinum_rock
  - name: seam
    aliases: [draught]
    description: >-
      Something glitters inside. You lean on the slab beside it, and it pivots far enough to let you
      through.
    hidden: true
    on_look: {set_player_flags: {found_geode: true}}
