name: Trial Cell
description: >-
  A glass box the size of a lift holds one bed of black soil. Nozzles, lamps and coils point at it from every
  side, like an interview.
area: The Arboretum
map_symbol: ","
color: "1C"
exits:
  west: 414
objects:
  - name: nozzles
    aliases: [coils]
    description: The last setting anyone wrote down is EARTH, SURREY, A BANK HOLIDAY.
    hidden: true
