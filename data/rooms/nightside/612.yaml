name: The Holes
description: >-
  Anglers sit round holes in the ice, stirring them to keep them open. The fish are so clear that a catch is
  confirmed by weighing.
area: Nightside
map_symbol: "~"
color: "99"
landmarks: [icefish]
exits:
  north: 611
  west: 613
objects:
  - id: icefish_spot
  - {id: icefish_spot, wander_rooms: [612, 611], wander_interval: 150}
  - name: holes
    aliases: [anglers]
    description: It is bad manners to ask if the bucket is empty.
    hidden: true
