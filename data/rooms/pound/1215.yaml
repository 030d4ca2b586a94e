name: Searchlight Tower
description: >-
  A dish of mirror stands on a turntable, with a candle at its focus. The crew make up for it by shouting.
area: The Pound
map_symbol: x
color: "83"
exits:
  north: 1214
  south: 1216
objects:
  - name: dish
    aliases: [candle]
    description: On a clear night it can pick out a man at four paces.
    hidden: true
mobs:
  - wall_marksman
