name: Sweeps' Yard
description: >-
  Brushes and ladders fill a yard behind the lowest houses. A drainpipe with well-worn brackets leads up to
  the roofs.
area: The Terraces
map_symbol: "^"
color: "75"
landmarks: [roofs]
exits:
  east: 701
  west: 703
  up: 728
objects:
  - name: drainpipe
    aliases: [brackets]
    description: >-
      Chalked beside it: ONCE ROUND WITHOUT TOUCHING THE STREET. BEGINNERS WELCOME. MIND MRS OYELARAN'S
      SKYLIGHT.
    hidden: true
mobs:
  - master_sweep
