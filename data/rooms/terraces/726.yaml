name: Winter Garden
description: >-
  Palms in tubs stand under a dome of frosted glass. A pianola plays to them, with about a third of its
  notes.
area: The Terraces
map_symbol: ","
color: "71"
exits:
  north: 723
  east: 727
objects:
  - id: hothouse_patch
  - name: pianola
    description: >-
      The roll is the backup of something. Hackers come and sit with their eyes shut, taking it down.
    hidden: true
