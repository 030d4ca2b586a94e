name: Carp Shallows
description: Warm water spreads over a drowned car park. Fat carp cruise the bays, keeping to the arrows.
area: The Cistern
map_symbol: "~"
color: "27"
exits:
  north: 208
  west: 219
objects:
  - id: carp_spot
  - {id: carp_spot, wander_rooms: [209, 211], wander_interval: 150}
  - name: bays
    aliases: [arrows]
    description: The largest carp is always in the one marked DIRECTOR.
    hidden: true
