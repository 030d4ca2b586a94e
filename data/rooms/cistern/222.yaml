name: Catfish Raft
description: >-
  A raft is moored over the place where the kitchens used to drain. The rods here are as thick as broom
  handles and the anglers are tied on.
area: The Cistern
map_symbol: "~"
color: "1B"
exits:
  south: 221
objects:
  - id: mooring_rope_out
  - id: catfish_spot
  - id: catfish_spot
  - name: raft
    description: A bite has been taken out of one corner and framed with white paint.
    hidden: true
