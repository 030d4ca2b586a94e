name: Smoking Flat
description: >-
  Threads of smoke rise from a plain of cinders. Lizards lie over the cracks, one to each, like lids.
area: The Slags
map_symbol: x
color: "83"
exits:
  south: 1126
  east: 1106
  west: 1104
objects:
  - name: cracks
    aliases: [smoke]
    description: >-
      The fire underneath was started by a night watchman in the year 40. His family still get letters about
      it.
    hidden: true
mobs:
  - cinder_skink
  - cinder_skink
  - cinder_skink
