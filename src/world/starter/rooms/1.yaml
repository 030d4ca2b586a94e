# A room's id is its file name. New characters start here (game_constants.start_room).
# Save a change while the server runs, then type `look`.
name: Landing Bay
description: >-
  Scorched deck plates run out to a sealed outer door. Someone has chalked an arrow on the
  wall, pointing {exit}east{/}.
map_symbol: L
color: "27"
exits:
  east: 2
