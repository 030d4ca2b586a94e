name: Estate Office
description: >-
  Deeds are sold here, over a desk with a model village on it. The agent describes everything as convenient
  for the air.
area: The Terraces
map_symbol: "$"
color: "D6"
landmarks: [estate]
exits:
  north: 711
  south: 703
objects:
  - name: village
    aliases: [desk]
    description: The little trees are sponge. The little people have been glued facing away from the crack.
    hidden: true
mobs:
  - estate_agent
