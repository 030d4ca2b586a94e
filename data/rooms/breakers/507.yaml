name: Runway Two
description: >-
  A white line as wide as a room leads west between the wrecks. People walk on it, since it is the only thing
  here without an edge.
area: Breakers' Field
map_symbol: "+"
color: "89"
exits:
  north: 508
  south: 510
  east: 502
  west: 513
objects:
  - name: line
    description: >-
      The landing lights are set along it. Somebody goes out and wipes them every evening, just in case.
    hidden: true
