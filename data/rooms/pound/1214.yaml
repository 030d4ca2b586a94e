name: West Wall
description: >-
  A walkway runs behind the parapet, with a crossbow rest at every other gap. All of them point at the House.
area: The Pound
map_symbol: x
color: "83"
exits:
  south: 1215
  east: 1213
objects:
  - name: parapet
    aliases: [rests]
    description: Range marks are painted on the stone. The lit window is 900 metres, which is 700 too far.
    hidden: true
mobs:
  - wall_marksman
  - wall_marksman
