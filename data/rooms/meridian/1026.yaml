name: Lever Frame
description: >-
  Three iron levers stand in the ground floor of the signal box, polished by a cloth and never by use. Steps
  go up to the signal room.
area: Meridian Station
map_symbol: "#"
color: "6E"
exits:
  east: 1027
  west: 1025
  up: 1028
objects:
  - tunnel_lever
  - crossover_lever
  - siding_lever
  - name: diagram
    description: >-
      LOOP TO PLATFORM TWO: tunnel forward, crossover forward, siding back. A footnote gives the locking. The
      crossover moves only while the siding is forward, and the tunnel only while the crossover is back.
    hidden: true
