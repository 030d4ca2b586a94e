name: Concourse
description: >-
  Iron ribs carry a glass roof over an acre of worn tile. A ladder goes up one of the ribs, past several
  generations of pigeons.
area: Meridian Station
map_symbol: "+"
color: "6E"
landmarks: [meridian]
exits:
  north: 1011
  south: 1003
  east: 1010
  west: 1009
  up: 1029
objects:
  - name: tile
    aliases: [ribs]
    description: >-
      A brass strip in the floor marks longitude nought. Children stand astride it and claim to be in two
      places.
    hidden: true
mobs:
  - {id: station_pigeon, wander_rooms: [1008, 1011, 1009], wander_interval: 40}
  - {id: commuter, wander_rooms: [1008, 1009, 1011], wander_interval: 40}
