name: Monitor Ridge
description: >-
  The highest tip has a flat top, scored with tail marks. Long heads turn to follow anything that moves on the
  road below.
area: The Slags
map_symbol: x
color: "83"
exits:
  south: 1120
  west: 1118
objects:
  - fallen_bucket
  - name: marks
    aliases: [top]
    description: >-
      The lizards were brought to eat the rats. A memo about what to bring to eat the lizards was never
      answered.
    hidden: true
mobs:
  - ridge_monitor
  - ridge_monitor
