name: Stationery Store
description: >-
  The true armoury of the Pound is kept behind a steel grille. Carbon paper is issued by the sheet and must be
  handed back.
area: The Pound
map_symbol: "#"
color: "67"
exits:
  east: 1210
  west: 1214
objects:
  - stim_stall
  - name: grille
    aliases: [paper]
    description: >-
      At the present rate the pink forms will last another nine years. There is a contingency plan, on a pink
      form.
    hidden: true
mobs:
  - pound_clerk
