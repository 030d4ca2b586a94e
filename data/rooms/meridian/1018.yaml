name: Parcels Bay
description: >-
  Chutes empty on to a floor knee deep in brown paper. The machines that sort here will put a label on
  anything that holds still.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  north: 1019
  south: 1007
  west: 1010
objects:
  - stalled_trolley
  - name: chutes
    aliases: [paper]
    description: A porter was once sent to Nightside, second class. He says that the padding was adequate.
    hidden: true
mobs:
  - label_machine
  - label_machine
