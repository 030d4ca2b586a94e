name: Compost Bays
description: >-
  Three steaming heaps sit in bays marked THIS YEAR, LAST YEAR and DON'T. It is the warmest place in the
  district, and a cat has claimed it.
area: The Allotments
map_symbol: ","
color: "5E"
exits:
  south: 102
  east: 103
objects:
  - id: hedge_gap_out
  - id: compost_bin
  - name: cat
    description: Grey, circular and asleep. According to the Steward's books it has died eleven times.
    hidden: true
