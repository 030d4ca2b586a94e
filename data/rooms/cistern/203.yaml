name: Tackle Shop
description: >-
  Rods bristle from the hatch of a beached submersible. Inside are nets, traps, and a chest of bait that
  moves slightly.
area: The Cistern
map_symbol: "$"
color: "D6"
landmarks: [tackle]
exits:
  south: 204
  east: 202
  west: 210
objects:
  - name: submersible
    aliases: [hatch]
    description: >-
      Built to inspect the bottom. It did so once, and the owner's family has stayed ashore ever since.
    hidden: true
mobs:
  - tackle_dealer
