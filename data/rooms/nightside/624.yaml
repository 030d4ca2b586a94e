name: The Observatory
description: >-
  A drum of a room, lagged with mattresses and nearly warm. One chair faces a loudspeaker, and the floor round
  it is worn into a dish.
area: Nightside
map_symbol: "h"
color: "99"
landmarks: [observatory]
exits:
  south: 623
  east: 621
objects:
  - name: mattresses
    aliases: [log]
    description: >-
      A log hangs from a nail. Every line for 212 years says NOTHING, in eleven successive handwritings.
    hidden: true
