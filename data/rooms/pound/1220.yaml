name: Records
description: >-
  Card drawers go up into the dark on every side. A ladder on rails leans by the index, and a reading lamp is
  chained to the ladder.
area: The Pound
map_symbol: "#"
color: "67"
exits:
  east: 1221
  west: 1217
objects:
  - name: index
    aliases: [drawers, cards]
    description: >-
      ORDERS, EXECUTIVE, LAST: see Evidence, where it is in one of three lockers. A second card adds that, for
      security, only one of the three locker labels is true.
    hidden: true
    on_look: {set_player_flags: {read_pound_index: true}}
mobs:
  - {id: bailiff, wander_rooms: [1220, 1221, 1222], wander_interval: 40}
