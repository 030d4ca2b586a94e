name: Cooling Tower
description: >-
  A concrete tower stands open to the sky, dripping inside. A whisper at the wall comes back as a shout from
  behind.
area: The Slags
map_symbol: "+"
color: "F4"
exits:
  south: 1128
  west: 1126
objects:
  - campfire
  - name: wall
    aliases: [tower]
    description: Generations have come here to say something rude, and been told it.
    hidden: true
