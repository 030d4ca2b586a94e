name: Larch Edge
description: >-
  The first frostlarches stand here, black and furred with rime. They live on starlight and a warm pipe, and
  put on a ring every nine years.
area: Nightside
map_symbol: "T"
color: "99"
landmarks: [frostlarch]
exits:
  north: 606
  south: 604
  west: 607
objects:
  - id: frostlarch_tree
  - id: frostlarch_tree
  - name: pipe
    aliases: [rime]
    description: The roots have gripped the pipe like hands round a mug.
    hidden: true
