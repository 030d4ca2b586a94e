name: Ledger Walk
description: >-
  The paving here is old circuit board, worn smooth and green. The depot is west and the bank east, and a
  noticeboard stands where customers of both must walk round it.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 20
  south: 1
  east: 4
  west: 3
objects:
  - name: noticeboard
    aliases: [board, notices]
    description: >-
      LOST: goat, answers to nothing. WANTED: anyone who can read a wiring diagram. And, from the Compact:
      the white stuff on the awnings is only wax, and there is no cause for alarm.
    hidden: true
mobs:
  - {id: shopper, wander_rooms: [2, 1, 5, 6], wander_interval: 60}
