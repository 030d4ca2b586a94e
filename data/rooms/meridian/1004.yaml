name: The Exchange
description: >-
  Offers to buy and sell clatter round on the old departures board. Brokers stand under it with their heads
  back, like hens drinking.
area: Meridian Station
map_symbol: E
color: "E2"
landmarks: [exchange]
exits:
  south: 1015
  east: 1003
  west: 1005
objects:
  - exchange_counter
  - name: board
    aliases: [departures]
    description: >-
      The flaps carry only the names of stops, so there is a code. Iron ore is Cistern Halt, and a collapse in
      prices is Replacement Bus.
    hidden: true
mobs:
  - exchange_runner
