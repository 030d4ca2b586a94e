name: The Footplate
description: >-
  A round door ten metres high leaks white light at the hinges. The floor before it has been swept by
  something with a very long reach.
area: The Boiler
map_symbol: X
color: "C4"
multi_combat: true
exits:
  north: 1428
objects:
  - coal_bunker
  - name: door
    aliases: [hinges]
    description: A brass plate gives the duty in full. KEEP IT IN UNTIL CALLED FOR.
    hidden: true
mobs:
  - stoker
