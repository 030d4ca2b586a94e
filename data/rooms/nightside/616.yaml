name: Iridium Scar
description: >-
  Something struck here before there was a roof, and left a bright smear half a kilometre long. Picks ring on
  it and come away shorter.
area: Nightside
map_symbol: "*"
color: "99"
landmarks: [iridium]
exits:
  north: 617
  south: 615
objects:
  - id: iridium_rock
  - id: iridium_rock
  - id: iridium_rock
  - name: smear
    description: >-
      The miners have a saying about it, but their teeth chatter too much for it to have been written down.
    hidden: true
