name: Crow's Nest
description: >-
  Half a fuel tank is lashed to the top of a mast. The next foothold is a long way off and slowly turning.
area: The Wings
map_symbol: A
color: "2D"
exits:
  down: 1510
objects:
  - long_gap
  - name: tank
    aliases: [mast]
    description: Somebody has left a paperback, open at the last page but one.
    hidden: true
