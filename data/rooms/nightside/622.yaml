name: Helion Crater
description: >-
  The floor of this bowl has been soaking up the solar wind since before there were people. The ore fizzes
  when struck and squeaks the voice.
area: Nightside
map_symbol: "*"
color: "99"
landmarks: [helion]
exits:
  south: 621
  east: 626
objects:
  - id: helion_rock
  - name: bowl
    aliases: [floor]
    description: The hardest miners on Icarus work here, and all sound like mice.
    hidden: true
hazard: cold
