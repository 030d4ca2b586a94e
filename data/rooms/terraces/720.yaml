name: Fifth Terrace
description: >-
  Villas stand apart behind hedges of green bottle brush. It is so quiet that you can hear the air being
  delivered.
area: The Terraces
map_symbol: "+"
color: "FF"
exits:
  north: 722
  south: 718
  west: 724
objects:
  - id: wall_safe
  - name: hedges
    description: Clipped weekly, although they do not grow. They are getting rather low.
    hidden: true
