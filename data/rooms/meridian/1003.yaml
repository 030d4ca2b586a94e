name: Booking Hall
description: >-
  Nine ticket windows are boarded up and the tenth says POSITION CLOSED. A mosaic covers the whole of the
  north arch.
area: Meridian Station
map_symbol: "+"
color: "6E"
landmarks: [station]
exits:
  north: 1008
  south: 1001
  east: 1006
  west: 1004
objects:
  - terminal_tickets
  - name: mosaic
    aliases: [arch]
    description: >-
      An old man ties feathers to a boy's arms. The boy's name is in gold, a metre high. The old man's is down
      by the skirting, behind a bin: DAEDALUS, WHO DID THE SUMS.
    hidden: true
